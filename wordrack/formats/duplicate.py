"""The file of a duplicate game, which is JSON. GCG has no way to say that a play was not placed.

It holds every rack and top that has been played, so it opens without the word list. Plays are in
the standard coordinates, whichever the player uses. The top of the rack in hand is not in it.
"""

import json
from typing import Any

from wordrack.core.alphabet import write_tiles
from wordrack.core.board import Board, require_on_rack
from wordrack.core.coordinates import COORDINATES
from wordrack.core.move import Move
from wordrack.core.rules import Rules, read_rules_line, write_rules_line
from wordrack.core.tiles import read_rack
from wordrack.errors import WordrackError, printable
from wordrack.formats.binary import DUPLICATE_FORMAT
from wordrack.game.duplicate import MOST_SECONDS, DuplicateGame, Turn
from wordrack.game.duplicate_racks import Rack
from wordrack.game.settings import LARGEST_SEED
from wordrack.storage.files import quote_path

VERSION = 1
_LATEST_TIME = 2**40  # Seconds.


def write_duplicate(game: DuplicateGame) -> bytes:
    """Return the content of a game's file."""
    alphabet = game.rules.tiles.alphabet

    def notation(play: Move | None) -> str | None:
        return f"{play.coordinate} {write_tiles(play.word, alphabet)}" if play else None

    turns = [
        {
            "rack": turn.rack.notation(alphabet),
            "top": notation(turn.top),
            "play": notation(turn.play),
            "invalid_words": turn.invalid_words,
            "late": turn.is_late,
        }
        for turn in game.turns
    ]
    content = {
        "format": DUPLICATE_FORMAT,
        "version": VERSION,
        "rules": write_rules_line(game.rules),
        "lexicon": game.lexicon,
        "seed": game.seed,
        "seconds": game.seconds,
        "coordinates": game.coordinates.name,
        "turns": turns,
        "rack": game.rack.notation(alphabet) if game.rack else None,
        "shown_at": game.shown_at,
        "used": game.used,
    }
    return f"{json.dumps(content, indent=1)}\n".encode()


def read_duplicate(data: bytes, path: str) -> DuplicateGame:
    """Return the game in a file's content. Every play is checked, and scored again."""
    name = quote_path(path)
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        content = None
    is_ours = isinstance(content, dict) and content.get("format") == DUPLICATE_FORMAT
    if not is_ours and DUPLICATE_FORMAT.encode() not in data:
        raise WordrackError(
            f"{name} is not a duplicate game, so it is left as it is. "
            "Give another name for the game to be saved under."
        )
    if is_ours and isinstance(content.get("version"), int) and content["version"] > VERSION:
        raise WordrackError(f"{name} was saved by a newer Wordrack. Upgrade to open it.")
    try:
        if not is_ours:
            raise WordrackError("It is cut short, or is not valid JSON.")
        return _read_game(content)
    except WordrackError as error:
        raise WordrackError(f"{name} is damaged. {error} Use a copy, or start anew.") from None


def _read_game(content: Any) -> DuplicateGame:
    rules = read_rules_line(_field(content, "rules", str))
    board, turns = Board(rules=rules), []
    for number, entry in enumerate(_field(content, "turns", list), 1):
        try:
            turns.append(_read_turn(entry, board))
        except WordrackError as error:
            raise WordrackError(f"Turn {number}: {error}") from None
        board.push(turns[-1].top)
    if (coordinates := _field(content, "coordinates", str)) not in COORDINATES:
        raise WordrackError(f"Its 'coordinates' must be one of: {', '.join(COORDINATES)}.")
    rack = _field(content, "rack", str | None)
    return DuplicateGame(
        rules=rules,
        lexicon=_field(content, "lexicon", str),
        seed=_field(content, "seed", int, LARGEST_SEED),
        seconds=_field(content, "seconds", int | float | None, MOST_SECONDS),
        coordinates=COORDINATES[coordinates],
        turns=tuple(turns),
        rack=None if rack is None else _read_rack(rack, rules, board),
        shown_at=_field(content, "shown_at", int | float | None),
        used=_field(content, "used", int | float),
    )


def _read_turn(entry: Any, board: Board) -> Turn:
    rack = _read_rack(_field(entry, "rack", str), board.rules, board)
    play = _field(entry, "play", str | None)
    return Turn(
        rack=rack,
        top=board.parse(_field(entry, "top", str), rack=rack.tiles),
        play=None if play is None else board.parse(play, rack=rack.tiles),
        invalid_words=tuple(printable(str(word)) for word in _field(entry, "invalid_words", list)),
        is_late=_field(entry, "late", bool),
    )


def _read_rack(text: str, rules: Rules, board: Board) -> Rack:
    kept, _, drawn = text.removeprefix("-").rpartition("+")
    alphabet = rules.tiles.alphabet
    kept = read_rack(kept, rules.rack_size, 0, alphabet)
    drawn = read_rack(drawn, rules.rack_size - len(kept), 1, alphabet)
    require_on_rack(kept + drawn, board.unplayed, alphabet)
    return Rack(kept, drawn, text.startswith("-"))


def _field(content: Any, name: str, kind: Any, most: int = _LATEST_TIME) -> Any:
    """A value, which must be of this kind. A number must be from 0 to `most`."""
    if not (isinstance(content, dict) and name in content and isinstance(content[name], kind)):
        raise WordrackError(f"Its '{name}' is missing, or of the wrong kind.")
    if isinstance(value := content[name], int | float) and not 0 <= value <= most:
        raise WordrackError(f"Its '{name}' must be from 0 to {most:,}.")
    return value
