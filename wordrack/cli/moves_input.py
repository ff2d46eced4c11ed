"""What the POSITION of `wordrack moves` names: a CGP line, or a file of CGP, a grid or a game."""

import os
import re
from typing import TYPE_CHECKING, NamedTuple

from wordrack.board.board import Board
from wordrack.board.position import Position
from wordrack.errors import WordrackError, printable, quoted
from wordrack.files import MEGABYTE, decode_text, read_file
from wordrack.formats.positions import looks_like_cgp, read_position

if TYPE_CHECKING:
    from wordrack.game.record import Record

LARGEST_FILE = 5 * MEGABYTE  # Read before its format is known, so as large as the largest game.


class Source(NamedTuple):
    """A position, and what a game record has to say about it."""

    position: Position
    record: "Record | None" = None
    heading: tuple[str, ...] = ()
    no_rack: str = "The position has no rack. Give one with --rack, such as --rack AEINRST."
    rack_doubt: str = ""


def read_source(argument: str | None, turn: int | None) -> Source:
    """Read the position that the command line gives; without one, the empty board."""
    if argument is None:
        source = Source(Position(Board()))
    elif _is_position_text(argument):
        source = Source(read_position(argument))
    else:
        source = _read_path(_path_of(argument), turn)
    if turn is not None and source.record is None:
        raise WordrackError("--turn picks a turn of a game. Give a GCG file, or leave it out.")
    return source


def _is_position_text(argument: str) -> bool:
    if os.path.exists(argument):
        return False
    if re.fullmatch(r"[A-Z?*_]{1,7}", argument):
        raise WordrackError(f"There is no file {quoted(argument)}. For a rack, use --rack.")
    # The last test catches a CGP that has lost most of its rows, to say so.
    return "\n" in argument or looks_like_cgp(argument) or bool(re.match(r"15/[0-9]", argument))


def _path_of(argument: str) -> str:
    if os.path.exists(argument):
        return argument
    from wordrack.saves.folder import find_game

    return find_game(argument)


def _read_path(path: str, turn: int | None) -> Source:
    data = read_file(path, LARGEST_FILE)
    text = decode_text(data)
    if path.lower().endswith(".gcg") or re.search(
        r"(?:^|[\r\n])(?:#player1\s|>[^\s:]{1,99}:)", text
    ):
        return _read_game(path, data, turn)
    try:
        return Source(read_position(text))
    except WordrackError as error:
        raise WordrackError(f"{quoted(path, 200)}: {error}") from None


def _read_game(path: str, data: bytes, turn: int | None) -> Source:
    from wordrack.formats.gcg import read_gcg_file
    from wordrack.game.narration import describe_event

    record = read_gcg_file(path, data)
    position, turns = record.position(turn), record.turns
    if turn is None or turn > len(turns):
        heading = f"Turn {len(turns) + 1}, where the record stops."
        pick = f", or pick a turn from 1 to {len(turns)} with --turn" if turns else ""
        no_rack = f"The record gives no rack where it stops. Give one with --rack{pick}."
    else:
        played = printable(describe_event(record, turns[turn - 1]))
        heading = f"Turn {turn} of {len(turns)}. In the game, {played}"
        no_rack = f"The record gives no rack for turn {turn}. Give one with --rack."
    return Source(position, record, (heading, ""), no_rack, _rack_doubt(position))


def _rack_doubt(position: Position) -> str:
    """Records often list only the tiles that were played."""
    if 0 < len(position.rack) < position.board.rules.rack_size and position.bag_size:
        return (
            f"The record shows only {position.rack} on this rack, so only those tiles are tried. "
            "Give the whole rack with --rack."
        )
    return ""
