"""The words that a rack makes."""

from collections.abc import Callable
from functools import cache
from itertools import repeat
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from wordrack.lexicon.index import Shelf
from wordrack.lexicon.lexicon import Lexicon, as_lexicon
from wordrack.tiles import BLANK, read_rack
from wordrack.words.rack import rack_words, score, spell
from wordrack.words.squares import Letters, Squares
from wordrack.words.values import MOST_TILES, Range, read_top

if TYPE_CHECKING:
    from wordrack.lexicon.lexicon import Source

# The fields of `Found` as a plain tuple, which is much quicker to make.
Row = tuple[str, int, tuple[int, ...], bool]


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
    finder = Finder(
        as_lexicon(lexicon),
        at=at,
        through=through,
        top=top,
        pattern=pattern,
        starts_with=starts_with,
        ends_with=ends_with,
        contains=contains,
        length=length,
    )
    return [Found(*row) for row in finder.rows(read_tiles(rack))]


def read_tiles(rack: str) -> str:
    """A rack as the word tools write it: small letters, and `?` for a blank."""
    return read_rack(rack, MOST_TILES).lower()


class Finder:
    """The options of `find`, read once for any number of racks."""

    def __init__(
        self, lexicon: Lexicon, at: Letters, through: Letters, top: int | None, **conditions: object
    ) -> None:
        self.lexicon = lexicon
        self.squares = Squares(at, through) if at or through else None
        self._top = read_top(top)
        self._tests: list[Callable[[Shelf], int]] = []
        if any(value is not None for value in conditions.values()):
            from wordrack.words.conditions import make_tests  # Most queries need not wait for it.

            self._tests = [cache(test) for test in make_tests(lexicon, conditions)]

    def rows(self, rack: str) -> list[Row]:
        """The best words first, for a rack from `read_tiles`."""
        rows: list[Row] = []
        for words, board in rack_words(self.lexicon, rack, self.squares, self._tests):
            rows += _scored(words, rack, board)
        rows.sort(key=itemgetter(0))
        rows.sort(key=itemgetter(1), reverse=True)
        return rows[: self._top]


def _scored(words: list[str], rack: str, board: dict[int, str]) -> list[Row]:
    """Score words of one length."""
    uses_all = len(words[0]) == len(rack) + len(board)
    if BLANK not in rack:
        return [(word, score(word), (), uses_all) for word in words]
    # The board's letters are masked, so that a blank can never be placed on one of them.
    masked, on_board = words, score("".join(board.values()))
    for place in board:
        masked = [f"{word[:place]}-{word[place + 1 :]}" for word in masked]
    spellings = map(spell, masked, repeat(rack + "-" * len(board)))
    return [
        (word, value + on_board, blanks, uses_all)
        for word, (value, blanks) in zip(words, spellings, strict=True)
    ]
