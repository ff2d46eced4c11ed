"""The kernel's constants and machine operations, for the interpreter.

This module is never compiled: `native.pxd` gives the same names to C.
"""

from array import array
from collections.abc import MutableSequence

Numbers = MutableSequence[int]

# Letters are numbered from 1. On the board and in a move a tile is its ASCII code less 64,
# so a blank is its letter plus AS_BLANK, and 0 is no tile. On a rack a blank is BLANK.
BLANK = 27
AS_BLANK = 32
LETTER_OF = 31  # tile & LETTER_OF is its letter.
TILE_BITS = 6
MOVE_TILES = 8  # A move's tiles are packed from the top of TILE_BITS * MOVE_TILES bits.

# A node of the word graph has one bit for each letter that leads on from it, and above bit 32
# the index where those nodes lie in a row. 0 is the dead end.
SEPARATOR = 1
LETTERS = (1 << 27) - 2
ACCEPTS = 1 << 28

POINT = 100  # Equity is counted in hundredths of a point, so that both modes agree exactly.
LOWEST = -(1 << 30)
LOW_HALF = (1 << 32) - 1

count_bits = int.bit_count


def lowest_bit(bits: int) -> int:
    """The number of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def follow(nodes: Numbers, node: int, letter: int) -> int:
    """The node that a letter leads to, or 0."""
    if not node >> letter & 1:
        return 0
    return nodes[(node >> 32) + (node & ((1 << letter) - 1)).bit_count()]


def filter_bits(signature: int) -> int:
    """The two bits that a signature sets in its number of the filter. Neither is the sign."""
    return 1 << (signature & 31) | 1 << 31 + (signature >> 5 & 31)


def view(numbers: "array[int]") -> Numbers:
    """Index an array of 64-bit numbers. The caller keeps the array alive."""
    return numbers


def allocate(owner: list[object], count: int) -> Numbers:
    """`count` zeros, which live as long as `owner` does."""
    return [0] * count


def release_gil() -> int:
    """Let other threads run, until the result is given to `acquire_gil`."""
    return 0


def acquire_gil(state: int) -> None:
    """End what `release_gil` began."""
