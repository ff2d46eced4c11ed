"""From a move as people write it to a legal, scored `Move`: plays, exchanges and passes.

A play takes three steps. `read_play` reads the text alone, `new_tiles` lays it on a board to see
which tiles are new, and `make_play` checks their placement and scores them. `cells` is always a
board's squares, row after row, in one string.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from wordrack.core.alphabet import A_TO_Z, ENGLISH_ALPHABET, Alphabet
from wordrack.core.move import EMPTY, PASS, Move, Square, square_name
from wordrack.core.rules import Rules
from wordrack.core.scoring import run_through, score_tiles
from wordrack.core.tiles import read_rack, sort_tiles
from wordrack.errors import IllegalMoveError, NotationError, quoted

_COORDINATE = re.compile(r"([0-9]{1,2})([A-Za-z])|([A-Za-z])([0-9]{1,2})")
# Letters and dots, some of them in round or square brackets.
_WORD = re.compile(r"(?:[^()\[\]]|\([^()\[\].]+\)|\[[^()\[\].]+\])+")
_BRACKETED_TILE = re.compile(r"\[(\w)\]")
_LONGEST_PLAY = 200
# Without `x` and `swap`: on a score sheet, where a rack may come first, those could be racks.
EXCHANGE_WORDS = ("exchange", "exch", "ex")


class WrittenPlay(NamedTuple):
    """A play as written. `through` has the indexes of the letters that were in brackets."""

    row: int
    column: int
    across: bool
    letters: str
    through: frozenset[int]


def read_coordinate(text: str) -> tuple[int, int, bool]:
    """Read `8D` (across) or `D8` (down), in either case, as row, column and whether across."""
    match = _COORDINATE.fullmatch(text)
    if not match:
        raise NotationError(
            f"{quoted(text)} is not a coordinate. Write the row first to go across (8D), "
            "or the column first to go down (D8)."
        )
    column = A_TO_Z.index((match[2] or match[3]).upper())
    return int(match[1] or match[4]) - 1, column, match[1] is not None


def read_square(text: str, size: int) -> Square:
    """Read the name of one square, `H8` or `8H`, on a board of the given size."""
    row, column, _ = read_coordinate(text.strip())
    if not (0 <= row < size and column < size):
        raise NotationError(
            f"{quoted(text)} is off the board. Squares run from A1 to {A_TO_Z[size - 1]}{size}."
        )
    return row, column


def split_play(text: str) -> list[str]:
    """Return the coordinate and the word of a play, as they were written."""
    fields = text.split()
    if len(fields) != 2 or len(text) > _LONGEST_PLAY:
        raise NotationError(
            f"{quoted(text)} is not a play. Write a coordinate and a word, such as 8D WORD."
        )
    return fields


def read_play(text: str, alphabet: Alphabet = ENGLISH_ALPHABET) -> WrittenPlay:
    """Read `8D WORD`. Tiles on the board may be spelled out, dots, or in brackets."""
    fields = split_play(alphabet.to_notation(text))
    row, column, across = read_coordinate(fields[0])
    word = alphabet.read(fields[1], dots=True)
    # Where a tile has several letters, `C[H]` keeps two tiles apart.
    if alphabet.to_notation(alphabet.letters) != alphabet.letters:
        word = _BRACKETED_TILE.sub(r"\1", word)
    if not _WORD.fullmatch(word) or word.strip(f"{alphabet.letters}{alphabet.small}.()[]"):
        raise NotationError(
            f"{quoted(fields[1])} is not a word. Use the letters {alphabet}, small for a blank; "
            "tiles on the board may be dots or in brackets."
        )
    letters, through, in_brackets = "", set(), False
    for character in word:
        if character in "()[]":
            in_brackets = character in "(["
            continue
        if in_brackets:
            through.add(len(letters))
        letters += character
    return WrittenPlay(row, column, across, letters, frozenset(through))


def new_tiles(rules: Rules, cells: str, play: WrittenPlay) -> dict[Square, str]:
    """The tiles that a written play adds. The board decides which are new, not the text."""
    new = {}
    for step, letter in enumerate(play.letters):
        row = play.row + (0 if play.across else step)
        column = play.column + (step if play.across else 0)
        _require_on_board(rules, row, column)
        there = cells[row * rules.size + column]
        if there != EMPTY:
            if letter != EMPTY and letter.upper() != there.upper():
                raise _clash(letter, there, row, column, rules.tiles.alphabet)
        elif letter == EMPTY or step in play.through:
            raise IllegalMoveError(
                f"There is no tile on {square_name(row, column)} to play through. "
                "Spell out the letter, or check the coordinate."
            )
        else:
            new[row, column] = letter
    return new


def make_play(rules: Rules, cells: str, new: Mapping[Square, str], across: bool | None) -> Move:
    """The scored play that these tiles make, or an IllegalMoveError that says why they cannot.

    A single tile keeps the direction `across` if it forms a word that way; None prefers across.
    """
    _require_free_squares(rules, cells, new)
    first = min(new)
    if len(new) > 1:
        across = _direction(new)
    else:
        across = across is not False
        if len(run_through(rules, cells, new, first, across)) == 1:
            across = not across
    run = run_through(rules, cells, new, first, across)
    if not new.keys() <= run.keys():
        raise IllegalMoveError("The tiles leave a gap. Place them in one unbroken line.")
    _require_contact(rules, cells, new)
    if len(run) == 1:
        raise IllegalMoveError("One tile is not a word. Play at least two letters.")
    row, column = min(run)
    return Move(
        word=rules.tiles.alphabet.tag("".join(run.values())),
        placed="".join(new.get(square, EMPTY) for square in run),
        row=row,
        column=column,
        across=across,
        score=score_tiles(rules, cells, new, across).total,
        mirrored=not across and not cells.strip(EMPTY) and rules.is_symmetric,
    )


def _require_on_board(rules: Rules, row: int, column: int) -> None:
    if not (0 <= row < rules.size and 0 <= column < rules.size):
        corner = square_name(rules.size - 1, rules.size - 1)
        raise IllegalMoveError(f"The play runs off the board. Keep it between A1 and {corner}.")


def _clash(letter: str, there: str, row: int, column: int, alphabet: Alphabet) -> IllegalMoveError:
    new, old = alphabet.to_notation(letter.upper()), alphabet.to_notation(there.upper())
    return IllegalMoveError(
        f"The {new} clashes with the {old} "
        f"on {square_name(row, column)}. Check the coordinate and the direction."
    )


def _require_free_squares(rules: Rules, cells: str, new: Mapping[Square, str]) -> None:
    if not new:
        raise IllegalMoveError("The play places no tile. Add at least one from the rack.")
    letters = {*rules.tiles.letters, *rules.tiles.letters.lower()}
    for (row, column), letter in new.items():
        _require_on_board(rules, row, column)
        if letter not in letters:
            shown = quoted(rules.tiles.alphabet.to_notation(letter))
            raise IllegalMoveError(f"This game has no tile {shown}. Use its letters.")
        if (there := cells[row * rules.size + column]) != EMPTY:
            raise _clash(letter, there, row, column, rules.tiles.alphabet)
    if len(new) > rules.rack_size:
        raise IllegalMoveError(
            f"The play places {len(new)} tiles, and a rack holds {rules.rack_size}. "
            "Check the coordinate."
        )


def _direction(new: Mapping[Square, str]) -> bool:
    if len({row for row, _ in new}) == 1:
        return True
    if len({column for _, column in new}) == 1:
        return False
    raise IllegalMoveError("The tiles are not in one line. Place them in one row or one column.")


def _require_contact(rules: Rules, cells: str, new: Mapping[Square, str]) -> None:
    if not cells.strip(EMPTY):
        if rules.centre not in new:
            raise IllegalMoveError(
                f"The first play misses the centre. It must cover {square_name(*rules.centre)}."
            )
    elif not any(
        len(run_through(rules, cells, {square: letter}, square, across)) > 1
        for square, letter in new.items()
        for across in (True, False)
    ):
        raise IllegalMoveError("The play is not connected. It must touch a tile on the board.")


class TypedMove(NamedTuple):
    """Which kind of move some text is, and the part of the text that is still to be read.

    `text` is the whole play, or the tiles of an exchange, or empty for a pass.
    """

    kind: Literal["play", "exchange", "pass"]
    text: str


def classify_move(text: str) -> TypedMove:
    """Tell a pass, an exchange and a play apart. Nothing is checked, and nothing is raised.

    A pass is `-` or `pass`. An exchange is `-ABC`, or its tiles after `exchange`, `exch`, `ex`,
    `x` or `swap`, in any case. Anything else is taken for a play.

    >>> classify_move("x QUV")
    TypedMove(kind='exchange', text='QUV')
    >>> classify_move("Pass").kind, classify_move("8D WORD").kind
    ('pass', 'play')
    """
    text = text.strip()
    if text.lower() in ("-", "pass"):
        return TypedMove("pass", "")
    if text.startswith("-"):
        return TypedMove("exchange", text[1:].strip())
    first_word, *rest = text.split(maxsplit=1) or [""]
    if first_word.lower() in (*EXCHANGE_WORDS, "x", "swap"):
        return TypedMove("exchange", "".join(rest))
    return TypedMove("play", text)


def normalise_move_text(text: str) -> str:
    """Return a typed move in standard notation: `pass` as `-`, and `exchange ABC` as `-ABC`."""
    kind, rest = classify_move(text)
    if kind == "pass":
        return str(PASS)
    return f"-{rest}" if kind == "exchange" and rest else text.strip()


def require_exchange(rules: Rules, bag_size: int) -> int:
    """How many tiles may be exchanged. Raises IllegalMoveError if the bag allows none."""
    if not (most := rules.most_exchanged(bag_size)):
        raise IllegalMoveError(
            f"An exchange needs at least {rules.exchange_minimum} "
            f"tile{'s' if rules.exchange_minimum > 1 else ''} in the bag, "
            f"and it holds {bag_size}. Play or pass."
        )
    return most


def read_exchange(text: str, rules: Rules, bag_size: int) -> Move:
    """The exchange of some written tiles, checked against the bag but against no rack."""
    most, alphabet = require_exchange(rules, bag_size), rules.tiles.alphabet
    tiles = sort_tiles(read_rack(text, most, alphabet=alphabet), alphabet)
    return Move(exchanged=alphabet.tag(tiles))
