"""Wordrack's own line in a saved game. It is a description, which every GCG reader accepts."""

import json
from dataclasses import asdict
from typing import Any, NamedTuple

from wordrack.board.board import Board
from wordrack.errors import WordrackError
from wordrack.formats.gcg_events import read_listed_rack
from wordrack.game.record import Record
from wordrack.game.settings import Settings, Start

FORMAT_VERSION = 1
_MARK = "Wordrack saved game {"
_LONGEST = 10_000


class Saved(NamedTuple):
    """What the line holds. `racks` are those held after `events` events."""

    settings: Settings | None = None
    start: Start | None = None
    racks: tuple[str, ...] = ()
    events: int = 0


def write_saved(record: Record) -> str:
    """The description that holds a game's settings, racks and starting position."""
    data: dict[str, object] = {"format": FORMAT_VERSION}
    if record.settings:
        data |= {key: value for key, value in asdict(record.settings).items() if value is not None}
        data |= {"events": len(record.events), "racks": record.racks}
    if start := record.start:
        data["start"] = {
            "board": start.board.rows,
            "scores": start.scores,
            "rack_sizes": start.rack_sizes,
        }
    return _MARK + json.dumps(data)[1:]


def read_saved(description: str) -> Saved | None:
    """What a description holds, or None if it is not Wordrack's own."""
    # The line is written in ASCII, so any other space has come from an editor.
    description = description[:_LONGEST].replace("\xa0", " ")
    if not description.startswith(_MARK):
        return None
    try:
        data = json.loads("{" + description.removeprefix(_MARK))
        if (version := _typed(data["format"], int)) > FORMAT_VERSION:
            raise WordrackError(
                f"The game was saved in format {version}, by a newer Wordrack; this one reads "
                f"format {FORMAT_VERSION}. Upgrade Wordrack to open it."
            )
        return Saved(
            _settings(data) if "players" in data else None,
            _start(data["start"]) if "start" in data else None,
            tuple(read_listed_rack(_typed(rack, str)) for rack in data.get("racks", ())),
            _typed(data.get("events", 0), int),
        )
    except WordrackError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError):
        raise WordrackError(
            "The saved settings are damaged. Delete this line to open the game without them."
        ) from None


def _settings(data: dict[str, Any]) -> Settings:
    return Settings(
        players=tuple(data["players"]),
        challenge=data["challenge"],
        ending=data["ending"],
        seed=data["seed"],
        lexicon_file=_typed(data.get("lexicon_file", ""), str) or None,
    )


def _start(data: dict[str, Any]) -> Start:
    board = Board(_typed(row, str) for row in data["board"])
    scores = tuple(_typed(score, int) for score in data["scores"])
    sizes = tuple(_typed(size, int) for size in data["rack_sizes"])
    if len(scores) != len(sizes) or not all(1 <= size <= board.rules.rack_size for size in sizes):
        raise ValueError(sizes)
    return Start(board, scores, sizes)


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value
