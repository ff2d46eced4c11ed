"""How many ways there are to draw a word from a full bag."""

from functools import lru_cache
from math import comb

from wordrack.tiles import ENGLISH

# The ways to draw the real tiles for some letters, if none, one or two are left to blanks.
_Ways = tuple[int, int, int]


def alphagram(word: str) -> str:
    """A word's letters in alphabetical order."""
    return "".join(sorted(word))


def ways_to_draw(letters: str) -> int:
    """The number of sets of tiles, blanks included, that spell the words of an alphagram."""
    cut = letters.index(letters[len(letters) // 2])  # Halves recur far more often than wholes.
    none, one, two = _times(_ways(letters[:cut]), _ways(letters[cut:]))
    return none + 2 * one + two  # A single blank can be either of the two.


@lru_cache(maxsize=1 << 16)
def _ways(letters: str) -> _Ways:
    if not letters:
        return 1, 0, 0
    rest = letters.lstrip(letters[0])
    needed, tiles = len(letters) - len(rest), ENGLISH.count(letters[0].upper())
    own = comb(tiles, needed), comb(tiles, needed - 1), comb(tiles, needed - 2) if needed > 1 else 0
    return _times(own, _ways(rest))


def _times(first: _Ways, second: _Ways) -> _Ways:
    (a0, a1, a2), (b0, b1, b2) = first, second
    return a0 * b0, a0 * b1 + a1 * b0, a0 * b2 + a1 * b1 + a2 * b0
