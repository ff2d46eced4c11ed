"""The words that a rack makes, and their scores. Here tiles are small letters, and `?` a blank.

This module is on the start-up path of a rack query, so it imports nothing heavy.
"""

from wordrack.lexicon.index import LETTERS, Shelf
from wordrack.lexicon.lexicon import Lexicon, index_of
from wordrack.tiles import BLANK, ENGLISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from wordrack.words.squares import Squares

POINTS = {letter: ENGLISH.value(letter.upper()) for letter in LETTERS}
_VALUES = bytes([POINTS.get(chr(byte), 0) for byte in range(256)])


def score(word: str) -> int:
    """A word's face value. Anything but a small letter is worth nothing."""
    return sum(word.encode("ascii", "ignore").translate(_VALUES))


def spell(word: str, tiles: str) -> tuple[int, tuple[int, ...]]:
    """Spell a word with real tiles first: their value, and the positions left to blanks."""
    total, position = 0, 0
    blanks: tuple[int, ...] = ()
    for letter in word:
        position += 1  # noqa: SIM113 (this loop is the hottest, and enumerate is slower)
        if letter in tiles:
            tiles = tiles.replace(letter, "", 1)
            total += POINTS.get(letter, 0)
        else:
            blanks += (position,)
    return total, blanks


class Tiles:
    """Some tiles, ready to be tried against one shelf after another."""

    def __init__(self, tiles: str) -> None:
        self._count, self._blanks = len(tiles), tiles.count(BLANK)
        # Each of these that a word holds is one more letter that no real tile supplies.
        self._shortfalls = [
            letter * (tiles.count(letter) + extra)
            for extra in range(1, self._blanks + 2)
            for letter in LETTERS
        ]

    def spelling(self, shelf: Shelf) -> int:
        """The set of a shelf's words that the tiles can spell."""
        if shelf.length > self._count:
            return 0
        if shelf.length <= self._blanks:
            return shelf.everything()
        lacking = [0] * (self._blanks + 1)  # lacking[n]: the words short of more than n tiles.
        downwards = range(self._blanks, 0, -1)
        for words in filter(None, map(shelf.holding.__getitem__, self._shortfalls)):
            for n in downwards:
                lacking[n] |= lacking[n - 1] & words
            lacking[0] |= words
        return shelf.everything() ^ lacking[-1]


def rack_words(
    lexicon: Lexicon,
    rack: str,
    squares: "Squares | None" = None,
    tests: "Sequence[Callable[[Shelf], int]]" = (),
) -> "Iterator[tuple[list[str], dict[int, str]]]":
    """For each length, the rack's words that pass the tests, and the board's letters by place."""
    if squares:
        squares.refuse_impossible(rack)
    tiles = Tiles(rack)
    for shelf in index_of(lexicon).shelves.values():
        board = squares.on_board(shelf.length) if squares else {}
        words = (Tiles(rack + "".join(board.values())) if board else tiles).spelling(shelf)
        for test in [squares.fitting, *tests] if squares else tests:
            words = words and words & test(shelf)
        if words:
            yield shelf.words(shelf.places(words)), board
