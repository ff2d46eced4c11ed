"""The board and the unseen tiles as lines of text. `read_grid` reads the board back."""

import textwrap
import unicodedata
from collections.abc import Container
from itertools import groupby

from wordrack.cli.terminal.console import GREY, paint, use_colour
from wordrack.cli.terminal.output import counted
from wordrack.core.alphabet import A_TO_Z, ENGLISH_ALPHABET, Alphabet
from wordrack.core.board import Board
from wordrack.core.move import EMPTY, Move, Square
from wordrack.core.rules import PREMIUMS, Rules
from wordrack.core.tiles import BLANK, sort_tiles
from wordrack.formats.grid import DANGER_SIGN

_PREMIUM_SIGNS = {"QW": "~", "TW": "=", "DW": "-", "QL": "^", "TL": '"', "DL": "'", "": EMPTY}
_TIMES = {"D": "double", "T": "triple", "Q": "quadruple"}
_SHORT_TIMES = {"D": "2x", "T": "3x", "Q": "4x"}  # For a legend that would not fit a line.

# Each style sets both colours, so that it reads on a dark terminal and on a light one.
_SQUARE_STYLES = {
    "QW": "38;5;231;48;5;160",
    "TW": "38;5;217;48;5;88",
    "DW": "38;5;181;48;5;95",
    "QL": "38;5;231;48;5;26",
    "TL": "38;5;111;48;5;18",
    "DL": "38;5;110;48;5;24",
    "": "38;5;242;48;5;235",
}
TILE_STYLE = "1;38;5;16;48;5;223"
_BLANK_STYLE = "1;38;5;160;48;5;223"
_MARKED_STYLE = "1;38;5;16;48;5;120"
_DANGER_STYLE = "1;38;5;16;48;5;208"


def draw_rack(rack: str, rules: Rules) -> str:
    """A rack's tiles in order. In colour, each has its value."""
    alphabet = rules.tiles.alphabet
    if not use_colour():
        return " ".join(map(alphabet.to_notation, rack))
    value, small = rules.tiles.value, str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
    faces = (f" {alphabet.to_spelling(tile)}{str(value(tile)).translate(small)} " for tile in rack)
    return " ".join(paint(face, TILE_STYLE) for face in faces)


def legend(rules: Rules) -> str:
    """What the signs mean in a plain drawing of this board."""
    present = {PREMIUMS[square].label for row in rules.layout for square in row} - {""}
    times = _TIMES if len(present) <= 4 else _SHORT_TIMES
    return "   ".join(
        f"{sign} {times[label[0]]} {'word' if label[1] == 'W' else 'letter'}"
        for label, sign in _PREMIUM_SIGNS.items()
        if label in present
    )


def draw_board(
    board: Board,
    marked: Move | None = None,
    *,
    narrow: bool = False,
    danger: Container[Square] = (),
    french: bool = False,
) -> list[str]:
    """The board with its labels and premiums. The tiles of `marked`, already on it, get brackets.

    All lines have one width, 49 columns for the standard game, so that text can go beside them.
    A `narrow` board has no border above and below, and marks a tile with a star if it fits.
    On a board that is not narrow, the empty squares in `danger` get a DANGER_SIGN.
    In `french` coordinates, the rows have the letters and the columns the numbers.
    """
    size = board.rules.size
    longest = max(map(len, board.rules.tiles.alphabet.labels))
    width = max(longest, min(longest + 1, 3)) if narrow else longest + 2
    colour = use_colour()
    placed = marked.placements if marked else {}
    top, bottom, rule, bar = ("┌┐", "└┘", "─", "│") if colour else ("++", "++", "-", "|")
    numbers, letters = [str(number + 1) for number in range(size)], list(A_TO_Z[:size])
    columns, row_names = (numbers, letters) if french else (letters, numbers)
    heading = "".join(f"{name:^{width}}" for name in columns)
    rows = []
    for row in range(size):
        drawn = [
            _square(board, (row, column), placed, danger, narrow, colour) for column in range(size)
        ]
        squares = "".join(paint(f"{text[:width]:^{width}}", style) for text, style in drawn)
        rows.append(paint(f"{row_names[row]:>2}{bar}", GREY) + squares + paint(bar, GREY))
    if not narrow:
        above, below = (f"  {ends[0]}{rule * width * size}{ends[1]}" for ends in (top, bottom))
        rows = [paint(above, GREY), *rows, paint(below, GREY)]
    return [paint(f"   {heading} ", GREY), *rows]


def _square(
    board: Board,
    square: Square,
    marked: Container[Square],
    danger: Container[Square],
    narrow: bool,
    colour: bool,
) -> tuple[str, str]:
    """A square's text and its style."""
    alphabet = board.rules.tiles.alphabet
    if (tile := alphabet.to_spelling(board[square])) != EMPTY:
        if square in marked:
            return f"{tile}*" if narrow else f"[{tile}]", _MARKED_STYLE
        return tile, _BLANK_STYLE if tile.islower() else TILE_STYLE
    label = board.rules.premium(*square).label
    sign = (label or "·") if colour else _PREMIUM_SIGNS[label]
    sign = "*" if square == board.rules.centre else sign
    if square in danger and not narrow:
        return f"{DANGER_SIGN}{sign:2}", _DANGER_STYLE
    return f"{sign:2}" if narrow else f" {sign:2}", _SQUARE_STYLES[label]


def display_width(text: str) -> int:
    """How wide text is on a terminal: East Asian letters take two columns, and accents none."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")  # Accents and joiners.
    )


def clipped(text: str, width: int) -> str:
    """As much of the text as fits in `width` columns."""
    while display_width(text) > width:
        text = text[:-1]
    return text


def padding(text: str, width: int) -> str:
    """The spaces that make text `width` columns wide."""
    return " " * (width - display_width(text))


def unseen_lines(tiles: str, width: int, alphabet: Alphabet = ENGLISH_ALPHABET) -> list[str]:
    """Tiles in groups such as `AAA B CC`, wrapped to `width`, then the vowels and consonants."""
    if not tiles:
        return []
    groups = " ".join("".join(group) for _, group in groupby(sort_tiles(tiles, alphabet)))
    vowels = sum(map(tiles.count, alphabet.vowels))
    consonants = len(tiles) - vowels - tiles.count(BLANK)
    balance = f"{counted(vowels, 'vowel')}, {counted(consonants, 'consonant')}"
    return textwrap.wrap(alphabet.to_notation(groups), width) + textwrap.wrap(balance, width)
