"""The kernel's constants and machine operations, for the interpreter.

This module is never compiled: `native.pxd` gives the same names to C.
"""

from array import array
from collections.abc import MutableSequence

Numbers = MutableSequence[int]

# Letters are numbered from 1 to at most 40, in their alphabet's order, and 0 is no tile. On the
# board and in a play a blank is its letter plus AS_BLANK. On a rack it is BLANK.
BLANK = 41
AS_BLANK = 64
LETTER_BITS = 6
LETTER_MASK = 63  # tile & LETTER_MASK is its letter.
TILE_ROW = 64  # The length of one row, in a table that is indexed by letter or rack tile.
TILE_BITS = 7
TILE_MASK = 127
MOVE_TILES = 8  # The largest rack. A move packs its tiles into one number, the first highest.

# The bits of a GADDAG node, which `graph/graph.py` describes.
SEPARATOR_ARC = 0  # The separator counts as letter 0.
SEPARATOR = 1  # Its bit.
ACCEPTS = -(1 << 63)  # The sign bit: a word ends here.
ROW_PROBES = 8  # How many slots of its hash table the builder tries for an equal row.

# The word map. The low half of a signature picks a slot. Above it lie three numbers of 6 bits for
# the Bloom filter, and the fingerprint.
PACKED_LETTERS = 9  # How many letters of a word go into one number.
FINGERPRINT_AT = 47
FINGERPRINT_MASK = 511

# The sizes of two hash tables, which are powers of two.
KEPT_CHECKS = 4096  # The cross-checks that a board remembers.
KEPT_LINES = 1024  # The entries of `movegen/line_table.py`.

# The best-move search, in `movegen/best_moves.py`.
MOST_PRUNED_MOVES = 1000  # For a longer list, it is quicker to generate all plays.
MOST_PRUNED_BLANKS = 4  # It tries the letters for blanks in turn, which is too slow for more.
MOST_SUBRACKS = 72  # No rack has more subracks of one size.
THROUGH_NONE = 1  # A word slot plays through no tile of the board,
THROUGH_SEVERAL = 1 << 62  # or through more than one. For just one, it is that letter's bit.
BUCKETS = 128  # Word slots are bucket-sorted by their upper bound,
BUCKET_BITS = 8  # in steps of 2.56 points.
BATCH = 32  # Look-ups in the word map that are made together.

SCORE_BITS = 28  # 26 tiles of 100 points over eight quadruple words stay below this.
POINT = 100  # Equity is counted in hundredths of a point, so that both modes agree exactly.
LOWEST = -(1 << 30)  # Below every equity.
HALF_BITS = 32
LOW_HALF = (1 << 32) - 1

# With the bag empty, a move that does not go out is charged so many points, and its leave's face
# value. That counts twice if the opponent has fewer than SHORT_RACK tiles.
NOT_OUT_PENALTY = 10
SHORT_RACK = 4

# A simulation takes candidates and gives samples. Each is a record of so many numbers.
RECORD = 4
CANDIDATE_SCORE = 0
CANDIDATE_PLACE = 1
CANDIDATE_TILES = 2
CANDIDATE_LEAVE = 3  # The value of its leave.
SAMPLE_LEAD = 0  # Of the candidate's player, in hundredths of a point, with both leaves.
SAMPLE_BAG = 1  # The tiles left in it, or 0 if the game is over.
SAMPLE_SEAT = 2  # Who moved last: 0 for the candidate's player.
SAMPLE_RESULT = 3  # If the game is over: 1 for a win, 0 for a tie and -1 for a loss.
# It also logs the reply to the candidate and then the player's next move, as `Ranking` gives them.
LOG_RECORD = 6
LOG_REPLY = 0  # Where each of the two moves starts in the record.
LOG_NEXT = 3
LOG_SCORE = 0  # The fields of a move. All are 0 if the playout ended before it.
LOG_PLACE = 1
LOG_TILES = 2

count_bits = int.bit_count


def lowest_bit(bits: int) -> int:
    """The number of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def bit(number: int) -> int:
    """`1 << number`, which C would work out in 32 bits."""
    return 1 << number


def follow(nodes: Numbers, shift: int, node: int, letter: int) -> int:
    """Return the GADDAG node that a letter leads to, or 0 if there is no such arc."""
    if not node >> letter & 1:
        return 0
    return nodes[((node & ~ACCEPTS) >> shift) + (node & ((1 << letter) - 1)).bit_count()]


def hash_slot(signature: int, slots: int) -> int:
    """Where a signature belongs, in one of the word map's tables with so many slots."""
    return (signature & LOW_HALF) * slots >> HALF_BITS


def bloom_bits(signature: int, letter: int) -> int:
    """The three bits that stand for a letter, in a signature's slot of the Bloom filter."""
    bits = 1 << (letter + (signature >> 32)) % 64
    bits |= 1 << (letter + (signature >> 38)) % 64
    bits |= 1 << (letter + (signature >> 44)) % 64
    return bits | ACCEPTS if bits >> 63 else bits  # The top bit is the sign.


def bloom_letters(signature: int, bits: int, letters: int) -> int:
    """Those `letters` whose `bloom_bits` are all among a slot's bits."""
    twice = bits << 64 | bits % (1 << 64)  # Shifting this rotates the bits.
    letters &= twice >> (signature >> 32 & 63) & twice >> (signature >> 38 & 63)
    return letters & twice >> (signature >> 44 & 63)


def hash63(number: int) -> int:
    """Return a 63-bit hash of a number that is not negative, by xor-shifts and multiplications."""
    number = (number ^ number >> 31) * 0x3C79AC492BA7B653 & (1 << 63) - 1
    number = (number ^ number >> 33) * 0x1C69B3F74AC4AE35 & (1 << 63) - 1
    return number ^ number >> 27


def prefetch(numbers: Numbers, index: int) -> None:
    """Start to bring a number into the processor's cache."""


def view(numbers: "array[int] | memoryview") -> Numbers:
    """Index an array of 64-bit numbers. The caller keeps the array alive."""
    return numbers  # type: ignore[return-value]


def allocate(owner: list[object], count: int) -> Numbers:
    """`count` zeros, which live as long as `owner` does."""
    return [0] * count


def release_gil() -> int:
    """Let other threads run, until the result is given to `acquire_gil`."""
    return 0


def acquire_gil(state: int) -> None:
    """End what `release_gil` began."""
