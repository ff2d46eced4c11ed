"""Statistics over game files: finding the files, reviewing each once, and choosing what to show.

A review takes far longer than reading a file, so each game's figures are cached under a hash of
the file's content. They are used again while the word list and the leave values stay the same.
"""

import codecs
import datetime
import hashlib
import json
import os
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, fields, replace
from functools import cache, partial
from typing import Any

from wordrack.app.saves.folder import EXTENSION, GAMES, find_game
from wordrack.app.setup import OfferedLists, Setup, choose_rules, choose_setup
from wordrack.app.word_changes import keeping_played_words
from wordrack.core.progress import Progress
from wordrack.core.rules import Rules, read_rules_line, write_rules_line
from wordrack.engine.leaves import model_for
from wordrack.engine.plays import load_word_graph, missing_data_notices
from wordrack.errors import WordrackError, printable, quoted
from wordrack.formats.gcg.gcg import LARGEST_GCG, read_gcg
from wordrack.formats.gcg.sheets import missing_moves_notice
from wordrack.game.record import Record, name_key
from wordrack.lexicon.installed import NoLexiconError, lexicon_names
from wordrack.reviews.review import (
    StoppedError,
    phony_list_notice,
    review_record,
    unjudged_review,
    unnamed_list_notice,
)
from wordrack.reviews.statistics import (
    Career,
    GameFigures,
    SeatFigures,
    SkippedFile,
    Statistics,
    Totals,
    Unit,
    date_in,
    date_of,
    seat_figures,
)
from wordrack.storage.cache import read_cached, write_cached
from wordrack.storage.files import quote_path, read_file
from wordrack.storage.spreadsheet import csv_text
from wordrack.version import __version__

MOST_GAMES = 50_000
_MOST_SUGGESTED = 8  # The players that are named when the one asked for is not found.
_CACHE_KEY = f"statistics-{__version__}-3"  # Raise the number when its rows change.
_MOST_CACHED = MOST_GAMES
_FEWEST_DISTINCTIVE_TURNS = 2  # Different games may well have the same first turn.
_HASH_DIGITS = 32

# Chooses a game's word list. It takes the game's rules, and its list's name and path if known.
ChooseList = Callable[[Rules, str | None, str | None], Setup]


@dataclass(frozen=True)
class GameFile:
    """A file's name and a way to read it. The time `modified` dates a game that has no date."""

    name: str
    read: Callable[[], bytes]
    modified: float


@dataclass(frozen=True, kw_only=True)
class Judging:
    """How games are read and judged.

    `rules` come before a file's own, and `default_rules` serve a file that has none. `list_given`
    means that the user chose the word list.
    """

    rules: Rules | None
    default_rules: Rules
    choose: ChooseList
    list_given: bool = False
    endgames: bool = False


# What a user can ask for.


def statistics_of_files(
    sources: Iterable[str],
    *,
    rules: str | None,
    lexicon: str | None,
    endgames: bool,
    progress: Progress | None = None,
) -> Statistics:
    """The statistics of the user's own games, as `find_game_files` finds them.

    `rules` and `lexicon` come before each file's own, and may be paths.
    """

    def choose(game_rules: Rules, name: str | None, path: str | None) -> Setup:
        return choose_setup(
            game_rules, lexicon, named_by_file=name, saved_path=path, progress=progress
        )

    files = [_on_disk(path) for path in find_game_files(sources)]
    default_rules = choose_rules(rules, lexicon)
    if lexicon:  # Refuse a wrong name now. Later it would only get every file skipped.
        choose(default_rules, None, None)
    judging = Judging(
        rules=None if rules is None else default_rules,
        default_rules=default_rules,
        choose=choose,
        list_given=bool(lexicon),
        endgames=endgames,
    )
    return gather(files, judging, progress)


def statistics_by_offered_lists(
    uploads: Sequence[GameFile] | None,
    lists: OfferedLists,
    *,
    default_rules: Rules,
    default_lexicon: str | None,
    endgames: bool,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Statistics:
    """The statistics of some uploaded files or, with None, of the saved games.

    The defaults serve a file that names no rules or no word list.
    """

    def choose(game_rules: Rules, name: str | None, path: str | None) -> Setup:
        own_path = path if uploads is None else None  # An upload must not open a file.
        return lists.for_saved_game(name, own_path, default_lexicon, game_rules)

    files = [_on_disk(path) for path in find_game_files([])] if uploads is None else uploads
    judging = Judging(rules=None, default_rules=default_rules, choose=choose, endgames=endgames)
    return gather(files, judging, progress, stop)


def choose_player(
    found: Statistics, spellings: Sequence[str], joined: Sequence[Sequence[str]]
) -> tuple[list[Career], Career | None]:
    """Return all players, and the one with these spellings: by default, whoever has most games."""
    everyone = found.players(joined=[spellings, *joined])
    matching = found.players(spellings, joined) if spellings else everyone
    return everyone, matching[0] if matching else None


def explain_no_players(found: Statistics, *, sources_given: bool) -> str:
    """Return a notice on why there is nobody to show, and what to try."""
    if found.games:
        names = ", ".join(quoted(career.name) for career in found.players()[:_MOST_SUGGESTED])
        return f"No player has that name. Those with most games are {names}."
    if found.skipped:
        return "No game could be read."
    if found.played_on:
        return "No game was played from its start."
    if sources_given:
        return "No game was found. In a folder, the files must end in .gcg."
    return "There are no saved games. Name files or a folder, or enter one: wordrack record"


def players_csv(players: Sequence[Career], unit: Unit | None) -> str:
    """Return CSV with a row for each player or, with a unit of time, for each of their periods."""
    keys = [field.name for field in fields(Totals)]
    if unit is None:
        rows = [[career.name, *astuple(career.totals)] for career in players]
        return csv_text([["name", *keys], *rows])
    rows = [["name", "period", *keys]]
    for career in players:
        name = career.name
        rows += [[name, label, *astuple(totals)] for label, totals in career.periods(unit)]
    return csv_text(rows)


# Finding the files.


def find_game_files(sources: Iterable[str]) -> list[str]:
    """Each file once: those named, and the GCG files anywhere under the folders named.

    With no source, the saved games. Hidden files and deleted games count only if they are named.
    """
    paths = list(map(find_game, sources))
    if missing := next((path for path in paths if not os.path.exists(path)), None):
        raise WordrackError(
            f"There is no file or folder {quote_path(missing)}. Check the name and the folder."
        )
    found: dict[str, str] = {}
    for path in paths or [GAMES.location()]:
        for file in [path] if paths and not os.path.isdir(path) else _gcg_files_under(path):
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _gcg_files_under(folder: str) -> Iterator[str]:
    deleted = os.path.realpath(GAMES.location(deleted=True))
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and os.path.realpath(os.path.join(parent, name)) != deleted
        )
        for name in sorted(names):
            path = os.path.join(parent, name)
            # A pipe among the files would wait for ever. A broken link is named as a bad file.
            is_file = os.path.isfile(path) or not os.path.exists(path)
            if name.lower().endswith(EXTENSION) and name[0] != "." and is_file:
                yield path


def _on_disk(path: str) -> GameFile:
    modified = 0.0
    with suppress(OSError):  # Reading the file will say what is wrong.
        modified = os.path.getmtime(path)
    return GameFile(path, partial(read_file, path, LARGEST_GCG), modified)


# Reviewing them.


def gather(
    files: Sequence[GameFile],
    judging: Judging,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Statistics:
    """The statistics of the files that can be read. If interrupted, it caches those reviewed."""
    if len(files) > MOST_GAMES:
        raise WordrackError(f"There are over {MOST_GAMES:,} games. Take fewer at a time.")
    reviewer, games, skipped = _CachingReviewer(judging, progress, stop), [], []
    first_files: dict[str, str] = {}  # The first file of each game, by its fingerprint.
    repeats, played_on = [], 0
    try:
        for done, file in enumerate(files, 1):
            try:
                figures = reviewer.figures(file.read())
                if figures.fingerprint in first_files:
                    repeats.append((printable(file.name), first_files[figures.fingerprint]))
                else:
                    first_files[figures.fingerprint] = printable(file.name)
                    games.append(
                        figures if figures.date else replace(figures, date=_date_of_file(file))
                    )
            except _PlayedOnError:
                played_on += 1
            except StoppedError:
                raise
            except WordrackError as error:
                skipped.append(SkippedFile(printable(file.name), str(error)))
            if progress:
                progress("Reviewing games", done, len(files))
    finally:
        reviewer.save_cache()
    return Statistics(tuple(games), tuple(skipped), tuple(repeats), played_on)


class _PlayedOnError(WordrackError):
    """A game was played on from a position, so its result and scores are not its players' own."""


class _CachingReviewer:
    """Reviews a game, unless the cache has its figures by the same words and leave values.

    A row of the cache holds the figures, the `setup` that the file asks for (its rules, and its
    list's name and path), and the `basis` that this gave: checksums of the list and of the leave
    values. So a row can be checked without parsing the file again.
    """

    def __init__(
        self, judging: Judging, progress: Progress | None, stop: threading.Event | None
    ) -> None:
        self._judging, self._progress, self._stop = judging, progress, stop
        self._cached = _load_cache()
        self._used: dict[str, Any] = {}
        # Most games share a few setups, so each is worked out once.
        self._choice, self._basis = cache(self._choose), cache(self._describe_basis)
        # A row's key covers all that affects how a file is read. That includes which lists are
        # installed, since a list's name can imply the file's rules.
        rules = [each and write_rules_line(each) for each in (judging.rules, judging.default_rules)]
        self._options = repr([rules, lexicon_names(), judging.list_given, judging.endgames])

    def figures(self, data: bytes) -> GameFigures:
        """The figures of the game in a GCG file's content."""
        key = hashlib.sha256(self._options.encode() + data).hexdigest()[:_HASH_DIGITS]
        row = self._used.get(key) or self._cached.get(key)
        if not row or row["basis"] != self._basis(*row["setup"]):
            row = self._review(data)
        self._used[key] = row
        seats = tuple(SeatFigures(**seat) for seat in row["seats"])
        return GameFigures(
            seats=seats,
            date=row["date"],
            notices=tuple(row["notices"]),
            fingerprint=row["fingerprint"],
        )

    def save_cache(self) -> None:
        """Add any new rows to the cache, dropping the oldest if it is full."""
        if any(self._cached.get(key) is not row for key, row in self._used.items()):
            # Read it again, since another run may have added rows meanwhile.
            older = [item for item in _load_cache().items() if item[0] not in self._used]
            rows = dict([*older, *self._used.items()][-_MOST_CACHED:])
            write_cached(_CACHE_KEY, json.dumps(rows).encode())

    def _review(self, data: bytes) -> dict[str, Any]:
        judging = self._judging
        record = read_gcg(data, rules=judging.rules, default_rules=judging.default_rules)
        if record.given_events is not None:
            raise _PlayedOnError
        if not record.turns:
            raise WordrackError("The game has no moves.")
        list_file = record.settings.lexicon_file if record.settings else None
        setup = write_rules_line(record.rules), record.lexicon, list_file
        if isinstance(choice := self._choice(*setup), NoLexiconError):
            result = unjudged_review(record, "static", choice)
            notices: list[str | None] = [*result.notices]
        else:
            choice = keeping_played_words(choice, record)
            load_word_graph(choice.lexicon, self._progress)
            result = review_record(
                record, choice, endgames=judging.endgames, explains=False, stop=self._stop
            )
            notices = [
                choice.notice,
                *missing_data_notices(choice.lexicon, record.rules, equity=True),
            ]
            if not choice.missing:
                notices.append(phony_list_notice(result.turns, choice.lexicon))
        if not (record.lexicon or judging.list_given):
            notices.append(unnamed_list_notice(result.turns, result.lexicon))
        return {
            "setup": setup,
            "basis": self._basis(*setup),
            "date": date_of(record),
            "fingerprint": _fingerprint(record, data),
            "notices": list(filter(None, [missing_moves_notice(record), *notices])),
            "seats": [vars(seat) for seat in seat_figures(result)],
        }

    def _choose(self, rules: str, name: str | None, path: str | None) -> Setup | NoLexiconError:
        try:
            return self._judging.choose(read_rules_line(rules), name, path)
        except NoLexiconError as error:  # The scores still count.
            return error

    def _describe_basis(self, rules: str, name: str | None, path: str | None) -> str:
        if isinstance(choice := self._choice(rules, name, path), NoLexiconError):
            return ""
        leaves = zlib.crc32(model_for(read_rules_line(rules).tiles).weights)
        return f"{choice.lexicon.name} {choice.lexicon.checksum} {choice.missing} {leaves}"


def _fingerprint(record: Record, data: bytes) -> str:
    """A hash that two files of one game share, whatever their notes, encodings and line ends."""
    game: list[object] = [(e.player, e.kind, str(e.move), e.total) for e in record.events]
    game += [date_of(record), *(name_key(player.name) for player in record.players)]
    if len(record.turns) < _FEWEST_DISTINCTIVE_TURNS:  # Then only a copy is the same game.
        game += data.removeprefix(codecs.BOM_UTF8).split()
    return hashlib.sha256(ascii(game).encode()).hexdigest()[:_HASH_DIGITS]


def _load_cache() -> dict[str, Any]:
    content = read_cached(_CACHE_KEY)
    rows: dict[str, Any] = {} if content is None else json.loads(bytes(content))
    return rows


def _date_of_file(file: GameFile) -> str:
    """The date in a file's name, or else the day on which it was last changed."""
    try:
        modified = datetime.date.fromtimestamp(file.modified)
    except (ValueError, OverflowError, OSError):
        modified = datetime.date.today()
    return date_in(os.path.basename(file.name)) or str(modified)
