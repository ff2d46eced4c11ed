"""Searching a word list by any mix of conditions."""

from collections.abc import Callable, Iterable, Sequence
from operator import neg
from typing import TYPE_CHECKING, NamedTuple

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.index import Shelf
from wordrack.lexicon.lexicon import Lexicon, as_lexicon, index_of
from wordrack.lexicon.progress import Progress
from wordrack.words.conditions import make_tests
from wordrack.words.facts import Facts, hook_letters, load_facts
from wordrack.words.probability import alphagram, ways_to_draw
from wordrack.words.values import read_top

if TYPE_CHECKING:
    from wordrack.lexicon.lexicon import Source

# For a shelf and its facts: a number for each word. Low numbers come first, then A to Z.
ORDERS: dict[str, Callable[[Shelf, Facts], Sequence[int]]] = {
    "alpha": lambda shelf, facts: bytes(shelf.count),
    "score": lambda shelf, facts: list(map(neg, facts.score)),
    "length": lambda shelf, facts: bytes([shelf.length]) * shelf.count,
    "probability": lambda shelf, facts: facts.rank,
}


class Match(NamedTuple):
    """A word that a search found. `ways` to draw it give its rank among words of its length."""

    word: str
    score: int
    alphagram: str
    front_hooks: str
    back_hooks: str
    ways: int
    probability_rank: int
    definition: str | None


def search(
    *,
    lexicon: "Lexicon | Source" = None,
    sort: str = "alpha",
    top: int | None = None,
    progress: Progress | None = None,
    **conditions: object,
) -> list[Match]:
    """The words that meet every condition, in `alpha`, `score`, `length` or `probability` order.

    - `pattern`, `anagram`, `subanagram`: letters, `?` or `.`, `*`, `[aei]` and `[^aei]`.
    - `length`, `score`, `vowels`, `distinct`, `anagrams`, `probability`: 7, (7, 8) or "7-8".
    - `includes`, `excludes`, `starts_with`, `ends_with`, `contains`, `takes_prefix`,
      `takes_suffix`: letters.
    - `front_hooks`, `back_hooks`: True or False. `also_in`, `not_in`: a list. `definition`: text.
    """
    if sort not in ORDERS:
        raise WordrackError(f"Cannot sort by {quoted(sort)}. Use one of: {', '.join(ORDERS)}.")
    lexicon, top = as_lexicon(lexicon), read_top(top)
    tests = make_tests(lexicon, conditions)
    shelves, facts = index_of(lexicon).shelves, load_facts(lexicon, progress)
    found: list[tuple[int, str, int]] = []
    for length, shelf in shelves.items():
        order = ORDERS[sort](shelf, facts[length]).__getitem__
        places = sorted(shelf.places(_passing(shelf, tests)), key=order)[:top]
        found += zip(map(order, places), shelf.words(places), places, strict=True)
    return [
        _describe(word, shelves[len(word)], facts[len(word)], place)
        for _, word, place in sorted(found)[:top]
    ]


def _passing(shelf: Shelf, tests: Iterable[Callable[[Shelf], int]]) -> int:
    words = shelf.everything()
    for test in tests:
        words = words and words & test(shelf)
    return words


def _describe(word: str, shelf: Shelf, facts: Facts, place: int) -> Match:
    letters = alphagram(word)
    return Match(
        word,
        facts.score[place],
        letters,
        hook_letters(facts.front_hooks[place]),
        hook_letters(facts.back_hooks[place]),
        ways_to_draw(letters),
        facts.rank[place],
        shelf.definition(place),
    )
