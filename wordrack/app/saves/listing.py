"""Listing saved games. A summary of each is cached, so only changed files are read."""

import json
import os
import re
import time
import zlib
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from typing import Any, Literal

from wordrack.app.saves.folder import EXTENSION, GAMES, id_of, is_dated_id, is_id
from wordrack.app.turns import is_untouched
from wordrack.core.rules import name_of
from wordrack.errors import WordrackError, advise
from wordrack.formats.gcg.gcg import read_gcg_file
from wordrack.formats.gcg.sheets import is_sheet, read_sheet
from wordrack.game.narration import short_name
from wordrack.game.record import Record, replay_to_end, require_in_set
from wordrack.game.settings import HUMAN
from wordrack.storage.files import cache_folder, write_file
from wordrack.version import __version__

State = Literal["unfinished", "finished", "damaged", "foreign"]

_FORMAT = f"{__version__} 4"  # Raise the number when `Summary` changes, to discard old caches.


Filter = Literal["unfinished", "finished", "damaged", "deleted"]

_CLOCK_SLACK = 5 * 60  # How many seconds a shared folder's clock may be ahead of this one.


@dataclass(frozen=True)
class Summary:
    """A game as a list shows it. Of a damaged one, only the `error` is known.

    `players` are their kinds. `rules` is a shipped name, or None for a user's own.
    """

    state: State
    names: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()
    turns: int = 0
    winners: tuple[int, ...] = ()
    rules: str | None = None
    error: str | None = None
    is_sheet: bool = False
    is_untouched: bool = False
    is_played_on: bool = False


@dataclass(frozen=True, kw_only=True)
class Listing(Summary):
    """A saved game in a list. `modified` is in seconds since the epoch, and never in the future."""

    id: str
    modified: float

    def matches(self, search: str, rules_title: str) -> bool:
        """Whether every word of a search is in the names, the id, the date or the rules' title."""
        date = time.strftime("%d %B %Y", time.localtime(max(0, self.modified)))
        known = " ".join([*self.names, self.id, date, rules_title]).casefold()
        return all(word in known for word in search.casefold().split())


def list_games(state: Filter | None = None) -> list[Listing]:
    """The saved games, newest first: all but the deleted ones, or only those in one state.

    Other programs' files are left out. A date in the future says nothing of when a game was
    played, so such a game comes last.
    """
    now = time.time()
    wanted = ("unfinished", "finished", "damaged") if state in (None, "deleted") else (state,)
    found = _read_summaries(GAMES.location(deleted=state == "deleted"))
    found.sort(key=lambda entry: _recency(entry[0], entry[1], now), reverse=True)
    return [
        Listing(**vars(summary), id=id_of(path), modified=min(status.st_mtime, now))
        for path, status, summary in found
        if summary.state in wanted
    ]


def game_to_resume() -> tuple[Listing | None, list[Listing]]:
    """Return the latest unfinished game, if there is one, and the damaged games that are newer."""
    damaged: list[Listing] = []
    for game in list_games():
        if game.state == "unfinished" and not game.is_sheet:
            return game, damaged
        if game.error:
            damaged.append(game)
    return None, damaged


def waiting_game() -> Listing | None:
    """The latest unfinished game that a person has begun to play, if there is one."""
    games = (game for game in list_games("unfinished") if not game.is_untouched)
    return next((game for game in games if HUMAN in game.players and not game.is_sheet), None)


def _recency(path: str, status: os.stat_result, now: float) -> tuple[bool, int, list[int], str]:
    """A sort key. Among games of one instant, 2026-12-24-10 comes after 2026-12-24-9."""
    numbers = [int(digits) for digits in re.findall("[0-9]+", id_of(path))]
    return status.st_mtime <= now + _CLOCK_SLACK, status.st_mtime_ns, numbers, path


def _read_summaries(folder: str) -> list[tuple[str, os.stat_result, Summary]]:
    """Each game's file, with its status and summary. Only those that have changed are read."""
    index = os.path.join(cache_folder(), f"games-{zlib.crc32(os.fsencode(folder)):08x}.json")
    known, kept, found = _read_index(index), {}, []
    for path, status in _files(folder):
        key = f"{id_of(path)} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"
        summary = known.get(key) or _summarise(path)
        if summary.state != "damaged":  # The cause may pass, as a lock or a permission does.
            kept[key] = summary
        found.append((path, status, summary))
    if kept != known:
        rows = json.dumps({key: astuple(summary) for key, summary in kept.items()}).encode()
        with suppress(WordrackError):  # Without an index, a list only takes longer.
            write_file(index, _checksum_line(rows) + b"\n" + rows)
    return found


def _files(folder: str) -> list[tuple[str, os.stat_result]]:
    found = []
    with suppress(OSError):
        for entry in list(os.scandir(folder)):
            with suppress(OSError):  # It may have been deleted since.
                if entry.name.endswith(EXTENSION) and is_id(id_of(entry.name)) and entry.is_file():
                    found.append((entry.path, entry.stat()))
    return found


def _summarise(path: str) -> Summary:
    try:
        record = read_gcg_file(path)
        if record.settings:
            require_in_set(replay_to_end(record).board)
            return _summary(record, record.settings.players)
        if is_sheet(record):
            return _sheet_summary(record)
    except WordrackError as error:
        return Summary("damaged", error=str(error))
    if is_dated_id(id_of(path)):
        reason = "It has lost its saved settings. " + advise(
            "`wordrack play` can go on with it in a copy.",
            page="It cannot be played on here, but Review can open its file.",
        )
        return Summary("damaged", error=reason)
    return Summary("foreign")


def _summary(record: Record, kinds: tuple[str, ...]) -> Summary:
    return Summary(
        "finished" if record.is_finished else "unfinished",
        names=tuple(short_name(player.name) for player in record.players),
        players=kinds,
        scores=record.final_scores,
        turns=len(record.turns),
        winners=record.winners,
        rules=name_of(record.rules),
        is_untouched=is_untouched(record),
        is_played_on=record.given_events is not None,
    )


def _sheet_summary(record: Record) -> Summary:
    read_sheet(record)  # One that does not open is listed as damaged.
    summary = _summary(record, (HUMAN,) * len(record.players))
    return replace(summary, state="finished" if record.is_finished else "unfinished", is_sheet=True)


def _read_index(path: str) -> dict[str, Summary]:
    try:
        with open(path, "rb") as file:
            checksum, _, rows = file.read().partition(b"\n")
    except OSError:
        return {}
    if checksum != _checksum_line(rows):
        return {}
    return {key: Summary(*map(_list_as_tuple, row)) for key, row in json.loads(rows).items()}


def _checksum_line(rows: bytes) -> bytes:
    return f"{_FORMAT} {zlib.crc32(rows)}".encode()


def _list_as_tuple(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
