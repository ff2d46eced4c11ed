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


def score(word: str, tiles: str | None = None) -> int:
    """A word's face value. Given tiles, only the letters that real tiles supply count."""
    total = 0
    for tile in word if tiles is None else tiles:
        if tile in word:
            word = word.replace(tile, "", 1)
            total += POINTS.get(tile, 0)
    return total


def spellable(shelf: Shelf, tiles: str) -> int:
    """The set of a shelf's words that some tiles can spell."""
    blanks = tiles.count(BLANK)
    if shelf.length > len(tiles):
        return 0
    if shelf.length <= blanks:
        return shelf.everything()
    lacking = [0] * (blanks + 1)  # lacking[n]: the words that lack more than n tiles so far.
    for letter in LETTERS:
        held = tiles.count(letter)
        for times in range(held + 1, held + blanks + 2):
            if not (words := shelf.holding(letter, times)):
                break
            for n in range(blanks, 0, -1):
                lacking[n] |= lacking[n - 1] & words
            lacking[0] |= words
    return shelf.everything() ^ lacking[blanks]


def rack_words(
    lexicon: Lexicon,
    rack: str,
    squares: "Squares | None" = None,
    tests: "Sequence[Callable[[Shelf], int]]" = (),
) -> "Iterator[tuple[list[str], dict[int, str]]]":
    """For each length, the rack's words that pass the tests, and the board's letters by place."""
    for shelf in index_of(lexicon).shelves.values():
        board = squares.on_board(shelf.length) if squares else {}
        words = spellable(shelf, rack + "".join(board.values()))
        for test in [squares.fitting, *tests] if squares else tests:
            words = words and words & test(shelf)
        if words:
            yield shelf.words(shelf.places(words)), board
