"""Cards from the mistakes in one's own games, as a static review finds them.

A phony, or a valid word that was challenged, becomes a "word" card. A missed bingo becomes a
"bingo" card, and any other costly turn a "play" card.
"""

import os
import re
import threading
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from wordrack.core.progress import Progress
from wordrack.core.tiles import sort_tiles
from wordrack.errors import WordrackError, advise, printable, quoted
from wordrack.formats.cgp import write_cgp
from wordrack.formats.gcg.sheets import missing_moves_notice
from wordrack.game.events import Event
from wordrack.game.narration import short_name
from wordrack.game.record import Record, seats_of
from wordrack.reviews.review import (
    COSTLY_LOSS,
    StoppedError,
    TurnReview,
    review_record,
    unnamed_list_notice,
)
from wordrack.reviews.statistics import SkippedFile
from wordrack.study.cards import NewCard, make_card
from wordrack.study.setups import SetupNames, names_of
from wordrack.words.values import read_letters
from wordrack.words.vocabulary import Setup

_MOST_NAMED = 10  # Players, in the error for one who is in no game.
# The end of a card's origin, as `_describe_move` and `_find_mistakes` write it.
_MOVE_IN_ORIGIN = re.compile(
    r": you (?:played (\S+ [^\s,]+)|exchanged ([^\s,]+)|passed)(?:, [^:]*)?\.$"
)


@dataclass
class Mistakes:
    """The cards from some games, and what the user should know about how they were made."""

    list_given: bool = False
    stop: threading.Event | None = None
    cards: list[tuple[SetupNames, NewCard]] = field(default_factory=list)
    games: int = 0
    notices: list[str] = field(default_factory=list)

    def add_game(self, record: Record, setup: Setup, seats: Container[int], title: str) -> None:
        """Review a game, and make cards of what the players in some seats got wrong."""
        turns = review_record(record, setup, threads=1, stop=self.stop).turns
        # The turns that a game was played on from were somebody else's, or have their own cards.
        turns = turns[sum(event.is_turn for event in record.events[: record.given_events or 0]) :]
        for turn, kind, text, story in _find_mistakes(turns, seats):
            origin = printable(f"{title}, turn {turn.number}: {story}.")
            self.cards.append((names_of(setup), make_card(kind, text, setup, origin)))
        self.games += 1
        notices = [setup.notice, missing_moves_notice(record)]
        if not (record.lexicon or self.list_given):
            own = (turn for turn in turns if turn.event.player in seats)
            notices.append(unnamed_list_notice(own, setup.lexicon.name))
        self.notices += [notice for notice in notices if notice and notice not in self.notices]


def mistakes_in_files(
    paths: Sequence[str],
    player: Sequence[str] | int,
    read: Callable[[str], Record],
    choose: Callable[[Record], Setup],
    progress: Progress | None = None,
    *,
    list_given: bool = False,
    stop: threading.Event | None = None,
) -> Mistakes:
    """Return the cards of one player's mistakes. Among several files, a bad one gets a notice.

    `player` is the spellings of a name, or a seat. `read` gives a file's record, and `choose` the
    list that judges it: with `list_given`, one that the user has named. Setting `stop` raises
    StoppedError.
    """
    found, names = Mistakes(list_given, stop), Counter[str]()
    for done, path in enumerate(paths, 1):
        try:
            record = read(path)
            names.update(short_name(each.name) for each in record.players)
            if seats := [player] if isinstance(player, int) else seats_of(record, player):
                found.add_game(record, choose(record), seats, os.path.basename(path))
        except WordrackError as error:
            if len(paths) == 1 or isinstance(error, StoppedError):
                raise
            found.notices.append(str(SkippedFile(path, str(error))))
        if progress:
            progress("Reviewing games", done, len(paths))
    if not found.games:
        raise WordrackError(" ".join([_explain_no_games(player, names), *found.notices[:1]]))
    return found


def _explain_no_games(player: Sequence[str] | int, names: Counter[str]) -> str:
    if not names or isinstance(player, int):
        return "There is no game to make cards from. Give GCG files or a folder of them."
    known = ", ".join(name for name, _ in names.most_common(_MOST_NAMED))
    if not player:
        flag = advise(" (--player)", page="")
        return f"Name the player whose mistakes to study{flag}, such as: {known}."
    return f"No game has the player {' or '.join(map(quoted, player))}. They have: {known}."


def _find_mistakes(
    turns: Sequence[TurnReview], seats: Container[int]
) -> Iterator[tuple[TurnReview, str, str, str]]:
    """Each card's turn, kind and question, and what happened in the game."""
    for turn in turns:
        # A valid play that was challenged off was no fault of its player's.
        if turn.event.player not in seats or (turn.withdrawn and not turn.invalid_words):
            continue
        played = _describe_move(turn.event)
        for word in turn.invalid_words:
            yield turn, "word", _as_tiles(word, turn), played
        if turn.best == turn.event.move or turn.is_best:
            continue  # Passing up a bingo for a better move is no mistake.
        if turn.missed_bingo:
            yield turn, "bingo", _cgp(turn), played
        elif (turn.equity_loss or 0) >= COSTLY_LOSS and not turn.event.is_lost_challenge:
            yield turn, "play", _cgp(turn), f"{played}, which lost {turn.equity_loss:.0f} points"
    for turn, reply in pairwise(turns):
        if reply.event.player in seats and _challenged_valid_play(turn, reply):
            word = turn.position.board.rules.tiles.alphabet.to_notation(
                turn.event.move.word.upper()
            )
            yield turn, "word", word, f"you challenged {turn.event.notation}"


def _describe_move(event: Event) -> str:
    if event.kind == "exchange":
        return f"you exchanged {event.notation.removeprefix('-')}"
    return "you passed" if event.kind == "pass" else f"you played {event.notation}"


def move_in_origin(origin: str) -> str | None:
    """The notation of the move that was made in the game that a card came from, if it says."""
    found = _MOVE_IN_ORIGIN.search(origin)
    return (found[1] or f"-{found[2] or ''}") if found else None


def _challenged_valid_play(turn: TurnReview, reply: TurnReview) -> bool:
    """Whether the player of `reply` challenged the valid play of `turn`.

    A record shows that as a lost turn or as a bonus. With more than two players, a bonus does
    not tell who challenged.
    """
    if turn.event.kind != "play" or turn.invalid_words or turn.unlisted_words:
        return False
    had_bonus = any(event.kind == "challenge_bonus" for event in turn.sequel)
    return reply.event.is_lost_challenge or (had_bonus and len(turn.scores) == 2)


def _as_tiles(word: str, turn: TurnReview) -> str:
    """A word as a card's text. A board writes the two tiles C and H as `C[H]`, a card as `CH`."""
    alphabet = turn.position.board.rules.tiles.alphabet
    return alphabet.to_notation(read_letters(word, alphabet).upper())


def _cgp(turn: TurnReview) -> str:
    """A turn's position as CGP, without what would make two cards of the same position."""
    position = turn.position
    rack = sort_tiles(position.rack, position.board.rules.tiles.alphabet)
    return write_cgp(replace(position, rack=rack, lexicon=None, opponent_rack=""))
