"""Plays as people type them during a game, where case does not spend a blank."""

import re
from itertools import combinations

from wordrack.board.board import require_on_rack
from wordrack.board.move import Move
from wordrack.board.position import Position
from wordrack.errors import NotationError
from wordrack.tiles import BLANK, without

_CHOSEN_BLANK = re.compile(r"\?([A-Z])")


def typed_play(position: Position, text: str) -> Move:
    """Read `8d word` in any case, checked against the board and the rack but not the lexicon.

    Real tiles are used first. A blank stands in for a letter that the rack lacks, where that
    costs least, unless small letters show just where it goes. `?` before a letter asks for one.
    """
    notation = _CHOSEN_BLANK.sub(lambda match: match[1].lower(), _upper(text))
    if BLANK in notation:
        raise NotationError("Put ? before the letter that the blank stands for, as in 8D C?AT.")
    board = position.board
    move = board.parse(notation)
    lacking = without(move.tiles, position.rack)
    if not lacking:
        return move
    if BLANK in lacking or len(lacking) > without(position.rack, move.tiles).count(BLANK):
        require_on_rack(move.tiles, position.rack)
    options = [board.parse(option) for option in _with_blanks(move, lacking)]
    as_typed = text.split()[1]
    return max(options, key=lambda option: (option.word == as_typed, option.score))


def _upper(text: str) -> str:
    return "".join(letter.upper() if letter.isascii() else letter for letter in text)


def _with_blanks(move: Move, lacking: str) -> list[str]:
    """The move in every way that makes blanks of exactly the lacking letters."""
    return [
        f"{move.coordinate} "
        + "".join(tile.lower() if at in chosen else tile for at, tile in enumerate(move.placed))
        for chosen in combinations(range(len(move.placed)), len(lacking))
        if sorted(move.placed[at] for at in chosen) == sorted(lacking)
    ]
