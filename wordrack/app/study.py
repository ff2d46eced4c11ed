"""What a user can do with study cards: make and change decks, take a quiz, export and import.

Each function opens the user's study database and closes it again. `rules` and `lexicon` are the
names that the user gave, if any. Without them, each deck is asked by its own rules and list.
"""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from threading import Event

from wordrack.app.saves.folder import game_path
from wordrack.app.saves.listing import list_games
from wordrack.app.setup import (
    OfferedLists,
    Setup,
    choose_alphabet,
    choose_rules,
    choose_setup,
    setup_of_deck,
    setup_of_record,
)
from wordrack.app.statistics import find_game_files
from wordrack.core.progress import Progress
from wordrack.core.rules import Rules, read_rules_line
from wordrack.engine.plays import load_word_graph
from wordrack.errors import WordrackError, advise_installing
from wordrack.formats.gcg.gcg import read_gcg_file
from wordrack.game.record import Record
from wordrack.storage.files import quote_path
from wordrack.study import decks, endgames, searches, stems
from wordrack.study.card_kinds import Marking, Question
from wordrack.study.database import backup_path, database_path, keep_backup, open_database
from wordrack.study.decks import Addition, NoSuchDeckError, Switch
from wordrack.study.drill import Drill
from wordrack.study.mistakes import Mistakes, mistakes_in_files
from wordrack.study.quiz import AskedCard, Outcome, Quiz
from wordrack.study.searches import Conditions
from wordrack.study.setups import SetupLoader, SetupNames, names_of
from wordrack.study.status import Status, read_status
from wordrack.study.transfer.anki import export_anki
from wordrack.study.transfer.importing import import_file
from wordrack.study.transfer.json_export import Imported, export_json

Player = Sequence[str] | int  # The spellings of a player's name, or a seat counted from 0.
LaidTiles = Mapping[tuple[int, int], str]  # Each tile by its row and column.


def require_scheduler() -> None:
    """Raise an error that says what to install, if the `fsrs` library is missing."""
    if not find_spec("fsrs"):
        raise WordrackError(
            "Quizzes need the fsrs library, which is in the extra `study`. "
            + advise_installing("study")
        )


# Decks


def deck_status(deck: str | None = None, *, back_up: bool = False) -> Status:
    """Return the progress of one deck or of all. `back_up` makes the daily copy if it is due."""
    require_scheduler()
    with open_database() as database:
        if back_up:
            keep_backup(database)
        return read_status(database, time.time(), deck)


def find_switchable_decks(setup: Setup) -> list[str]:
    """Return the decks that are in a setup's language, but are asked by another list."""
    names = names_of(setup)
    with open_database() as database:
        return decks.switchable_decks(database, names.alphabet, names.lexicon)


def switch_deck(deck: str, setup: Setup) -> Switch:
    """Ask a deck by another list from here on, and return what that changes."""
    with open_database() as database:
        return searches.switch_deck(database, deck, setup, setup_of_deck)


def set_deck_removed(deck: str, removed: bool) -> str:
    """Remove a deck or restore it, keeping its progress. Returns its name as it is stored."""
    with open_database() as database:
        return decks.set_removed(database, deck, removed)


# Making cards


def choose_setup_for_deck(
    deck: str, rules: str | None, lexicon: str | None, progress: Progress | None = None
) -> Setup:
    """Return the rules and list for a deck's new cards: its own, unless the user names others."""
    with open_database() as database, suppress(NoSuchDeckError):
        for section in decks.find_sections(database, decks.read_deck_name(database, deck)):
            if not lexicon and rules in (None, section.names.rules):
                return setup_of_deck(section.names, progress)
    return choose_setup(rules, lexicon, changes=False, progress=progress)


def add_search_cards(
    deck: str,
    setup: Setup,
    conditions: Conditions,
    *,
    hooks: bool = False,
    sort: str = searches.DEFAULT_ORDER,
    top: int | None = None,
    progress: Progress | None = None,
) -> Addition:
    """Add anagram or hook cards from a search to a deck, and return how many were new."""
    with open_database() as database:
        return searches.add_search(
            database,
            deck,
            setup,
            conditions,
            load_setup=setup_of_deck,
            hooks=hooks,
            sort=sort,
            top=top,
            progress=progress,
        )


def add_stem_cards(deck: str, setup: Setup, typed: Sequence[str]) -> Addition:
    """Add a card for each of some stems, such as TISANE, and return how many were new."""
    with open_database() as database:
        return stems.add_stems(database, deck, setup, typed)


def add_endgame_cards(
    deck: str, setup: Setup, count: int, progress: Progress | None = None
) -> Addition:
    """Add new endgames that have exactly one winning move, and return how many were found."""
    load_word_graph(setup.lexicon.spelled_in(setup.rules.tiles.alphabet), progress)
    with open_database() as database:
        return endgames.add_endgames(database, deck, setup, count, progress)


def add_mistakes_from_files(
    deck: str,
    sources: Sequence[str],
    player: Player,
    *,
    rules: str | None = None,
    lexicon: str | None = None,
    progress: Progress | None = None,
) -> Addition:
    """Add a player's mistakes in some GCG files and folders, or with none, in the saved games."""
    with open_database() as database:
        decks.read_deck_name(database, deck)  # A bad name is refused before the long review.
    default_rules = choose_rules(None, lexicon)
    found = mistakes_in_files(
        find_game_files(sources),
        player,
        lambda path: read_gcg_file(path, rules=rules, default_rules=default_rules),
        lambda record: setup_of_record(record, lexicon, progress, changes=False),
        progress,
        list_given=bool(lexicon),
    )
    return _add_mistakes(deck, found)


def add_mistakes_from_finished_games(
    deck: str,
    game_id: str | None,
    player: Player,
    lists: OfferedLists,
    *,
    lexicon: str | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Addition:
    """Add a player's mistakes in one finished saved game, or in all of them."""

    def read(path: str) -> Record:
        record = read_gcg_file(path)
        if not record.is_finished:
            raise WordrackError("Its cards would show racks. Finish the game first.")
        return record

    def choose(record: Record) -> Setup:
        if lexicon:
            return lists.for_file(lexicon, None, None, record.rules, changes=False)
        return setup_of_record(record, changes=False)

    ids = [game_id] if game_id else [game.id for game in list_games("finished")]
    found = mistakes_in_files(
        list(map(game_path, ids)),
        player,
        read,
        choose,
        progress,
        list_given=bool(lexicon),
        stop=stop,
    )
    return _add_mistakes(deck, found)


def add_mistakes_from_upload(
    deck: str,
    name: str,
    content: bytes,
    player: Player,
    lists: OfferedLists,
    *,
    rules: Rules | None,
    default_rules: Rules,
    lexicon: str | None = None,
    default_lexicon: str | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Addition:
    """Add a player's mistakes in an uploaded GCG file.

    `rules` and `lexicon` come before the file's own, and the defaults serve if it has none.
    """
    found = mistakes_in_files(
        [name],
        player,
        lambda _: read_gcg_file(name, content, rules=rules, default_rules=default_rules),
        lambda record: lists.for_file(
            lexicon, record.lexicon, default_lexicon, record.rules, changes=False
        ),
        progress,
        list_given=bool(lexicon),
        stop=stop,
    )
    return _add_mistakes(deck, found)


def _add_mistakes(deck: str, found: Mistakes) -> Addition:
    with open_database() as database:
        addition = decks.add_cards(database, deck, found.cards)
    return addition._replace(notices=tuple(found.notices), games=found.games)


# A quiz in one sitting, as in a terminal


@dataclass(frozen=True)
class ListOverride:
    """The rules and list that the user named for one quiz or export, in place of the decks' own.

    Lists are loaded only when a card needs them, so their notices go to `notify` as they arise.
    """

    rules: str | None
    lexicon: str | None
    notify: Callable[[str], None]
    progress: Progress | None = None

    @property
    def alphabet(self) -> str | None:
        """The alphabet of the cards that this applies to. None if the user named nothing."""
        return choose_alphabet(self.rules, self.lexicon)

    def load_setup(self, names: SetupNames) -> Setup:
        """Return a deck's own rules, with the named list if that is in the deck's language."""
        if not (self.lexicon and names.alphabet == self.alphabet):
            return setup_of_deck(names, self.progress)
        setup = choose_setup(
            read_rules_line(names.rules), self.lexicon, changes=False, progress=self.progress
        )
        if setup.notice:
            self.notify(setup.notice)
        return replace(setup, notice=None)


@contextmanager
def open_sitting(
    deck: str | None, override: ListOverride, *, drill: bool = False
) -> Iterator[Quiz]:
    """Yield the quiz or drill of a deck, or the quiz of all. The daily copy follows if due."""
    require_scheduler()
    with open_database() as database:
        kind = Drill if drill else Quiz
        quiz = kind(database, deck, load_setup=override.load_setup, alphabet=override.alphabet)
        if not quiz.sections:
            which = " for these rules and this list" if override.alphabet else ""
            raise WordrackError(f"There are no cards{which}. Add some: wordrack study add twos")
        try:
            yield quiz
        finally:
            keep_backup(database)


# A quiz one step at a time, as on the page


@dataclass(frozen=True)
class Upcoming:
    """The card to ask next, or None if today's are done, and how many are `left` with it."""

    asked: AskedCard | None
    left: int
    notices: list[str]


@dataclass(frozen=True)
class SavedAnswer:
    """A card that has been answered, what became of the answer, and what is asked next."""

    asked: AskedCard
    outcome: Outcome
    upcoming: Upcoming


def find_next_card(
    deck: str | None = None, *, drill: bool = False, after: int | None = None
) -> Upcoming:
    """Return the card to ask, from one deck or from all. `after` is the card last answered.

    A `drill` begins with the deck's first card, or goes on from that one.
    """
    with _open_quiz(deck, drill) as quiz:
        return _upcoming(quiz, after)


def answer_card(
    deck: str | None,
    card_id: int,
    answers: int,
    guesses: Sequence[str],
    *,
    tiles: LaidTiles | None = None,
    give_up: bool = False,
    seconds: float | None = None,
    drill: bool = False,
) -> tuple[Marking, SavedAnswer | None]:
    """Mark all the guesses at a card so far, or the `tiles` that were laid on its board.

    `answers` is how many answers the card had when it was shown. Returns the marking, and the
    saved answer if the guesses finish the card or the user gives up. A `drill` saves nothing.
    """
    with _open_quiz(deck, drill) as quiz:
        asked = quiz.card(card_id, answers)
        marking = _mark(asked.question, guesses, tiles)
        if not (marking.finished or give_up):
            return marking, None
        outcome = quiz.answer(asked, marking, seconds)
        return marking, SavedAnswer(asked, outcome, _upcoming(quiz, after=card_id))


def correct_mark(
    deck: str | None, card_id: int, answers: int, correct: bool, *, drill: bool = False
) -> SavedAnswer:
    """Count the answer just given as right or wrong after all, and return it as it now stands."""
    with _open_quiz(deck, drill) as quiz:
        asked = quiz.card(card_id, answers)
        outcome = quiz.correct_mark(asked, correct)
        return SavedAnswer(asked, outcome, _upcoming(quiz, after=card_id))


@contextmanager
def _open_quiz(deck: str | None, drill: bool) -> Iterator[Quiz]:
    require_scheduler()
    if drill and deck is None:
        raise WordrackError("A drill asks one deck. Name it.")
    with open_database() as database:
        yield (Drill if drill else Quiz)(database, deck, load_setup=setup_of_deck)


def _upcoming(quiz: Quiz, after: int | None = None) -> Upcoming:
    return Upcoming(quiz.next_card(after), quiz.left(), quiz.notices)


def _mark(question: Question, guesses: Sequence[str], tiles: LaidTiles | None) -> Marking:
    if not (tiles and question.position):
        return question.mark(guesses)
    try:
        move = question.position.board.parse(tiles)
    except WordrackError as error:
        return Marking(refused=(str(error),))
    return question.mark([str(move)])


# Files


def export_progress() -> str:
    """Return every card, deck and answer as JSON, which `import_progress` reads."""
    with open_database() as database:
        return "".join(export_json(database))


def export_for_anki(deck: str | None = None, override: ListOverride | None = None) -> str:
    """Return the cards of one deck or of all, as text for Anki's File > Import."""
    load_setup: SetupLoader = override.load_setup if override else setup_of_deck
    with open_database() as database:
        return "".join(export_anki(database, deck, cache(load_setup)))


def refuse_to_overwrite_progress(path: str) -> None:
    """Raise an error if an export to this path would replace the database or its daily copy."""
    if os.path.realpath(path) in map(os.path.realpath, (database_path(), backup_path())):
        raise WordrackError(f"{quote_path(path)} holds your progress. Choose another name.")


def import_progress(
    content: bytes,
    name: str,
    cardbox_setup: Callable[[], Setup],
    *,
    deck: str | None = None,
    own: bool = False,
) -> Imported:
    """Merge in an export, a study database or a Zyzzyva cardbox, and return what was new.

    A cardbox names no list or deck, so it gets `cardbox_setup` and `deck`. Only the user's `own`
    file, never an upload, may name a word list by its path.
    """
    with open_database() as database:
        return import_file(database, content, name, cardbox_setup, deck=deck, own=own)
