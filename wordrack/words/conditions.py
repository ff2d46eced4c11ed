"""The conditions that words can be asked to meet.

Each is one entry in `CONDITIONS`, from which `search`, `find` and the flags all take it.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from operator import not_
from typing import Any, NamedTuple

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.index import LETTERS, Shelf, matching
from wordrack.lexicon.lexicon import Lexicon, as_lexicon, index_of
from wordrack.words.pattern import (
    STAR,
    in_order,
    including,
    read_pattern,
    read_tile_pattern,
    using_all,
    using_some,
)
from wordrack.words.values import read_letters, read_range

_LONGEST_TEXT = 1000

# Given the lexicon, the value as read and a shelf: the set of the shelf's words that pass.
Test = Callable[[Lexicon, Any, Shelf], int]


class Kind(NamedTuple):
    """A kind of value: its name in `--help`, and what checks and converts it."""

    name: str
    read: Callable[[Any], object]


class Condition(NamedTuple):
    """The value that a condition takes, what it means, and how it is tested."""

    kind: Kind
    meaning: str
    test: Test


def _read_text(value: object) -> str:
    text = " ".join(str(value).split())
    if not 0 < len(text) <= _LONGEST_TEXT:
        raise WordrackError(f"Give 1 to {_LONGEST_TEXT:,} characters to look for.")
    return text.casefold()


def _read_yes_or_no(value: object) -> bool:
    if not isinstance(value, bool):
        raise WordrackError(f"Give True or False, not {quoted(str(value))}.")
    return value


PATTERN = Kind("PATTERN", read_pattern)
TILES = Kind("TILES", read_tile_pattern)
SOME_LETTERS = Kind("LETTERS", read_letters)
RANGE = Kind("A[-B]", read_range)
LEXICON = Kind("LEXICON", as_lexicon)
TEXT = Kind("TEXT", _read_text)
YES_OR_NO = Kind("", _read_yes_or_no)


def _where(answers: Iterable[bool]) -> int:
    """The set of words for which the answer, one for each word of a shelf, is yes."""
    return matching(bytes(answers), bytes([True]))


def _on_shelf(test: Callable[[Shelf, Any], int]) -> Test:
    return lambda _, value, shelf: test(shelf, value)


def _negated(test: Test) -> Test:
    return lambda lexicon, value, shelf: shelf.everything() ^ test(lexicon, value, shelf)


def _between(before: str, after: str) -> Test:
    """Letters in a row, with a star before them, after them or both."""
    return lambda _, letters, shelf: in_order(shelf, [*before, *letters, *after])


def _column(lexicon: Lexicon, shelf: Shelf, fact: str) -> Iterable[int]:
    from wordrack.words.facts import load_facts  # Slow to import, and `find` has no use for it.

    column: Iterable[int] = getattr(load_facts(lexicon)[shelf.length], fact)
    return column


def _in_range(fact: str) -> Test:
    def test(lexicon: Lexicon, wanted: range, shelf: Shelf) -> int:
        low, stop = wanted.start, wanted.stop
        return _where([low <= number < stop for number in _column(lexicon, shelf, fact)])

    return test


def _in_small_range(fact: str) -> Test:
    """The same as `_in_range`, and quicker, for numbers that fit in a byte."""
    return lambda lexicon, wanted, shelf: matching(
        bytes(iter(_column(lexicon, shelf, fact))), bytes(range(256)[wanted.start : wanted.stop])
    )


def _has_any(fact: str) -> Test:
    return lambda lexicon, wanted, shelf: _where(
        map(bool if wanted else not_, _column(lexicon, shelf, fact))
    )


def _length(shelf: Shelf, wanted: range) -> int:
    return shelf.everything() if shelf.length in wanted else 0


def _excludes(shelf: Shelf, letters: str) -> int:
    words = shelf.everything()
    for letter in set(letters):
        words &= ~shelf.holding[letter]
    return words


def _among(shelf: Shelf, words: Iterable[str]) -> int:
    return _where(map(set(words).__contains__, shelf.text().split()))


def _takes(lexicon: Lexicon, prefix: str, suffix: str, shelf: Shelf) -> int:
    if len(affix := prefix + suffix) == 1:  # A hook, and those are worked out already.
        bit = 1 << LETTERS.index(affix)
        column = _column(lexicon, shelf, "front_hooks" if prefix else "back_hooks")
        return _where([hooks & bit != 0 for hooks in column])
    longer = index_of(lexicon).shelves.get(shelf.length + len(affix))
    if longer is None:
        return 0
    words = longer.text().split()
    if prefix:
        return _among(shelf, [word[len(prefix) :] for word in words if word.startswith(prefix)])
    return _among(shelf, [word[: shelf.length] for word in words if word.endswith(suffix)])


def _also_in(_: Lexicon, other: Lexicon, shelf: Shelf) -> int:
    return _among(shelf, index_of(other).shelves[shelf.length].text().split())


def _defined_with(shelf: Shelf, text: str) -> int:
    return _where([text in definition.casefold() for definition in shelf.definitions()])


# Tests run in this order and stop when no word is left, so the cheap ones come first.
CONDITIONS = {
    "length": Condition(RANGE, "number of letters", _on_shelf(_length)),
    "includes": Condition(SOME_LETTERS, "holds all of these, repeats too", _on_shelf(including)),
    "excludes": Condition(SOME_LETTERS, "holds none of these", _on_shelf(_excludes)),
    "pattern": Condition(PATTERN, "matches from first letter to last", _on_shelf(in_order)),
    "starts_with": Condition(SOME_LETTERS, "starts with these", _between("", STAR)),
    "ends_with": Condition(SOME_LETTERS, "ends with these", _between(STAR, "")),
    "contains": Condition(SOME_LETTERS, "holds these in a row", _between(STAR, STAR)),
    "anagram": Condition(TILES, "uses all of these, in any order", _on_shelf(using_all)),
    "subanagram": Condition(TILES, "uses some of these, in any order", _on_shelf(using_some)),
    "probability": Condition(RANGE, "probability rank within its length", _in_range("rank")),
    "score": Condition(RANGE, "point value", _in_small_range("score")),
    "vowels": Condition(RANGE, "number of A, E, I, O and U", _in_small_range("vowels")),
    "distinct": Condition(RANGE, "number of different letters", _in_small_range("distinct")),
    "anagrams": Condition(RANGE, "number of anagrams, itself included", _in_range("anagrams")),
    "front_hooks": Condition(YES_OR_NO, "has a front hook, or none", _has_any("front_hooks")),
    "back_hooks": Condition(YES_OR_NO, "has a back hook, or none", _has_any("back_hooks")),
    "takes_prefix": Condition(
        SOME_LETTERS,
        "makes a word with these in front",
        lambda lexicon, prefix, shelf: _takes(lexicon, prefix, "", shelf),
    ),
    "takes_suffix": Condition(
        SOME_LETTERS,
        "makes a word with these behind",
        lambda lexicon, suffix, shelf: _takes(lexicon, "", suffix, shelf),
    ),
    "also_in": Condition(LEXICON, "is in this other list", _also_in),
    "not_in": Condition(LEXICON, "is not in this other list", _negated(_also_in)),
    "definition": Condition(TEXT, "has this in its definition", _on_shelf(_defined_with)),
}


def make_tests(lexicon: Lexicon, values: Mapping[str, object]) -> list[Callable[[Shelf], int]]:
    """A test for each condition that has a value. A list of values asks for all of them."""
    if unknown := sorted(values.keys() - CONDITIONS.keys()):
        raise WordrackError(
            f"There is no condition {quoted(unknown[0])}. Use any of: {', '.join(CONDITIONS)}."
        )
    return [
        partial(condition.test, lexicon, _read(name, value))
        for name, condition in CONDITIONS.items()
        for value in _each(condition, values.get(name))
    ]


def _each(condition: Condition, value: object) -> list[object]:
    if not isinstance(value, list):
        return [] if value is None else [value]
    is_one_range = condition.kind is RANGE and any(isinstance(end, int) for end in value)
    return [value] if is_one_range else value


def _read(name: str, value: object) -> object:
    try:
        return CONDITIONS[name].kind.read(value)
    except WordrackError as error:
        raise WordrackError(f"{name.replace('_', '-')}: {error}") from None
