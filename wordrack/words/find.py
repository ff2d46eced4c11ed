"""The words that a rack makes."""

from collections.abc import Callable
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from wordrack.lexicon.index import Shelf
from wordrack.lexicon.lexicon import Lexicon, as_lexicon
from wordrack.tiles import BLANK, read_rack
from wordrack.words.rack import rack_words, score
from wordrack.words.squares import Letters, Squares
from wordrack.words.values import MOST_TILES, Range, read_top

if TYPE_CHECKING:
    from wordrack.lexicon.lexicon import Source


class Found(NamedTuple):
    """A word from a rack. `blanks` are the positions, from 1, of the letters that blanks supply."""

    word: str
    score: int
    blanks: tuple[int, ...]
    uses_all_tiles: bool


def find(
    rack: str,
    *,
    lexicon: "Lexicon | Source" = None,
    at: Letters = (),
    through: Letters = (),
    pattern: str | None = None,
    starts_with: str | None = None,
    ends_with: str | None = None,
    contains: str | None = None,
    length: Range | None = None,
    top: int | None = None,
) -> list[Found]:
    """The words that 1 to 30 tiles make: highest score first, then in alphabetical order.

    A blank is `?`, `*` or `_`; it scores nothing, and is used only where no real tile is left.
    `at={3: "z"}` asks for a third letter Z from the rack, and `through={"last": "s"}` for a last
    letter S that is on the board. The other conditions are those of `search`.
    """
    tiles, top = read_tiles(rack), read_top(top)
    squares = Squares(tiles, at, through) if at or through else None
    lexicon = as_lexicon(lexicon)
    tests = _tests(
        lexicon,
        pattern=pattern,
        starts_with=starts_with,
        ends_with=ends_with,
        contains=contains,
        length=length,
    )
    found: list[Found] = []
    for words, board in rack_words(lexicon, tiles, squares, tests):
        found += _scored(words, tiles, board)
    found.sort(key=itemgetter(0))
    found.sort(key=itemgetter(1), reverse=True)
    return found[:top]


def read_tiles(rack: str) -> str:
    """A rack as the word tools write it: small letters, and `?` for a blank."""
    return read_rack(rack, MOST_TILES).lower()


def _tests(lexicon: Lexicon, **conditions: object) -> list[Callable[[Shelf], int]]:
    if all(value is None for value in conditions.values()):
        return []
    from wordrack.words.conditions import make_tests  # Most queries need not wait for this.

    return make_tests(lexicon, conditions)


def _scored(words: list[str], rack: str, board: dict[int, str]) -> list[Found]:
    """Score words of one length."""
    real = rack.replace(BLANK, "")
    tiles = real + "".join(board.values())
    uses_all = len(words[0]) == len(rack) + len(board)
    if real == rack:
        return [Found(word, score(word), (), uses_all) for word in words]
    return [Found(word, score(word, tiles), _blanks(word, real, board), uses_all) for word in words]


def _blanks(word: str, real: str, board: dict[int, str]) -> tuple[int, ...]:
    """The positions left over when the board's letters and then the real tiles are struck out."""
    for place in board:
        word = f"{word[:place]}-{word[place + 1 :]}"
    for tile in real:
        word = word.replace(tile, "-", 1)
    return tuple([position for position, letter in enumerate(word, 1) if letter != "-"])
