"""The board and the unseen tiles as lines of text. `read_grid` reads the board back."""

import textwrap
import unicodedata
from itertools import groupby

from wordrack.board.board import Board
from wordrack.board.move import EMPTY, Move, Square
from wordrack.cli.output import counted
from wordrack.cli.terminal import paint, use_colour
from wordrack.tiles import ALPHABET, BLANK, VOWELS, sort_tiles

_PREMIUM_SIGNS = {"TW": "=", "DW": "-", "TL": '"', "DL": "'", "": EMPTY}
LEGEND = "= triple word   - double word   \" triple letter   ' double letter"

# Each style sets both colours, so that it reads on a dark terminal and on a light one.
_SQUARE_STYLES = {
    "TW": "38;5;217;48;5;88",
    "DW": "38;5;181;48;5;95",
    "TL": "38;5;111;48;5;18",
    "DL": "38;5;110;48;5;24",
    "": "38;5;242;48;5;235",
}
_TILE_STYLE = "1;38;5;16;48;5;223"
_BLANK_STYLE = "1;38;5;160;48;5;223"
_MARKED_STYLE = "1;38;5;16;48;5;120"
_FRAME_STYLE = "38;5;244"


def draw_board(board: Board, marked: Move | None = None) -> list[str]:
    """The board with its labels and premiums. The tiles of `marked`, already on it, get brackets.

    Every line of the standard board takes 49 columns, so that text can go beside it.
    """
    size = board.rules.size
    colour = use_colour()
    placed = marked.placements if marked else {}
    top, bottom, rule, bar = ("┌┐", "└┘", "─", "│") if colour else ("++", "++", "-", "|")
    lines = [paint(f"    {'  '.join(ALPHABET[:size])}  ", _FRAME_STYLE)]
    lines.append(paint(f"  {top[0]}{rule * 3 * size}{top[1]}", _FRAME_STYLE))
    for row in range(size):
        squares = "".join(
            _draw_square(board, (row, column), (row, column) in placed, colour)
            for column in range(size)
        )
        lines.append(paint(f"{row + 1:2}{bar}", _FRAME_STYLE) + squares + paint(bar, _FRAME_STYLE))
    lines.append(paint(f"  {bottom[0]}{rule * 3 * size}{bottom[1]}", _FRAME_STYLE))
    return lines


def _draw_square(board: Board, square: Square, marked: bool, colour: bool) -> str:
    letter = board[square]
    if letter != EMPTY:
        if marked:
            return paint(f"[{letter}]", _MARKED_STYLE)
        return paint(f" {letter} ", _BLANK_STYLE if letter.islower() else _TILE_STYLE)
    label = board.rules.premium(*square).label
    if square == board.rules.centre and label:
        sign = "*"
    else:
        sign = (label or "·") if colour else _PREMIUM_SIGNS[label]
    return paint(f" {sign:2}", _SQUARE_STYLES[label])


def columns(text: str) -> int:
    """How wide text is on a terminal: East Asian letters take two columns, and accents none."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me")
    )


def clipped(text: str, width: int) -> str:
    """As much of the text as fits in `width` columns."""
    while columns(text) > width:
        text = text[:-1]
    return text


def padding(text: str, width: int) -> str:
    """The spaces that make text `width` columns wide."""
    return " " * (width - columns(text))


def unseen_lines(tiles: str, width: int) -> list[str]:
    """Tiles in groups such as `AAA B CC`, wrapped to `width`, then the vowels and consonants."""
    if not tiles:
        return []
    groups = " ".join("".join(group) for _, group in groupby(sort_tiles(tiles)))
    vowels = sum(map(tiles.count, VOWELS))
    consonants = len(tiles) - vowels - tiles.count(BLANK)
    balance = f"{counted(vowels, 'vowel')}, {counted(consonants, 'consonant')}"
    return textwrap.wrap(groups, width) + textwrap.wrap(balance, width)
