"""Numbers about every word of a list, which search needs. They are worked out once and cached."""

import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordrack.lexicon.cache import cached
from wordrack.lexicon.index import LETTERS, Index, Shelf
from wordrack.lexicon.lexicon import Lexicon, index_of
from wordrack.lexicon.progress import Progress
from wordrack.tiles import VOWELS
from wordrack.words.probability import alphagram, ways_to_draw
from wordrack.words.rack import score

_VERSION = 1


class Facts(NamedTuple):
    """Columns with a number for each word of a shelf. Hooks have one bit a letter, A lowest."""

    score: Sequence[int]
    vowels: Sequence[int]
    distinct: Sequence[int]
    anagrams: Sequence[int]
    rank: Sequence[int]
    front_hooks: Sequence[int]
    back_hooks: Sequence[int]


def load_facts(lexicon: Lexicon, progress: Progress | None = None) -> dict[int, Facts]:
    """The facts for each length of word."""
    facts = _remembered(lexicon.checksum)
    if not facts:
        index = index_of(lexicon)
        key = f"facts-{_VERSION}-{sys.byteorder}-{lexicon.checksum}"
        facts.update(_cut(index, cached(key, lambda: _build(index, progress)).cast("I")))
    return facts


def hook_letters(hooks: int) -> str:
    """The letters in a number from a column of hooks."""
    return "".join([letter for bit, letter in enumerate(LETTERS) if hooks >> bit & 1])


@lru_cache(maxsize=8)
def _remembered(checksum: str) -> dict[int, Facts]:
    """A place for one list's facts. Only the last few are kept."""
    return {}


def _cut(index: Index, numbers: Sequence[int]) -> dict[int, Facts]:
    facts, start = {}, 0
    for length, shelf in index.shelves.items():
        starts = [start + column * shelf.count for column in range(len(Facts._fields))]
        facts[length] = Facts(*(numbers[at : at + shelf.count] for at in starts))
        start = starts[-1] + shelf.count
    return facts


def _build(index: Index, progress: Progress | None) -> bytes:
    numbers = array("I")
    total = sum(shelf.count for shelf in index.shelves.values())
    for length, shelf in index.shelves.items():
        for column in _work_out(shelf, index.shelves.get(length + 1)):
            numbers.extend(column)
        if progress:
            progress("Preparing the list for search", len(numbers) // len(Facts._fields), total)
    return numbers.tobytes()


def _work_out(shelf: Shelf, longer: Shelf | None) -> Facts:
    words = shelf.text().split()
    longer_words = longer.text().split() if longer else []
    alphagrams = list(map(alphagram, words))
    anagrams = Counter(alphagrams)
    consonants = bytes(shelf.lines).translate(None, VOWELS.lower().encode())
    return Facts(
        score=list(map(score, words)),
        vowels=[shelf.length - len(word) for word in consonants.split(b"\n")[:-1]],
        distinct=[len(set(word)) for word in words],
        anagrams=[anagrams[letters] for letters in alphagrams],
        rank=_ranks(alphagrams),
        front_hooks=_hooks(words, [(word[1:], word[0]) for word in longer_words]),
        back_hooks=_hooks(words, [(word[:-1], word[-1]) for word in longer_words]),
    )


def _ranks(alphagrams: list[str]) -> list[int]:
    """Most ways first, then by alphagram, then by word: the order that the shelf is in."""
    ways = list(map(ways_to_draw, alphagrams))
    order = sorted(range(len(alphagrams)), key=alphagrams.__getitem__)
    order.sort(key=ways.__getitem__, reverse=True)
    ranks = [0] * len(order)
    for rank, place in enumerate(order, 1):
        ranks[place] = rank
    return ranks


def _hooks(words: list[str], stems_and_hooks: list[tuple[str, str]]) -> list[int]:
    hooks = dict.fromkeys(words, 0)
    for stem, letter in stems_and_hooks:
        if stem in hooks:
            hooks[stem] |= 1 << LETTERS.index(letter)
    return list(hooks.values())
