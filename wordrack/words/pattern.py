"""Patterns such as `?w*m[aeiou]s`, matched in order or as anagrams, a whole shelf at a time.

Nothing here backtracks, so the work depends on a pattern's length and never on its shape.
"""

import re
from functools import cache, reduce
from operator import or_, xor

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.index import LETTERS, Shelf
from wordrack.tiles import BLANK
from wordrack.words.pairing import pairable
from wordrack.words.rack import Tiles
from wordrack.words.values import MOST_TILES

# Each item is the letters that one place may hold, or STAR for any number of any letters.
Pattern = list[str]
STAR = "*"
LONGEST_PATTERN = 1000
# For each bit of a letter's number, lowest first, the letters that have it.
_HALVES = ["".join(c for number, c in enumerate(LETTERS) if number >> bit & 1) for bit in range(5)]
_ITEM = re.compile(r"\*+|\[[^\[\]]*\]|.", re.DOTALL)
_SET = re.compile(r"\[(\^?)((?:[a-z](?:-[a-z])?)+)\]")


def read_pattern(value: object) -> Pattern:
    """Read letters, `?` or `.` for any one, `*` for any number, `[aei]` and `[^aei]`."""
    text = str(value).strip()
    if not 0 < len(text) <= LONGEST_PATTERN:
        raise WordrackError(f"Give a pattern of 1 to {LONGEST_PATTERN:,} characters, such as c?t*.")
    return [_read_item(item, text) for item in _ITEM.findall(text)]


def read_tile_pattern(value: object) -> Pattern:
    """Read a pattern whose items stand for tiles, in any order."""
    pattern = read_pattern(value)
    if len(pattern) - pattern.count(STAR) > MOST_TILES:
        raise WordrackError(f"{quoted(str(value))} is too long. Give at most {MOST_TILES} tiles.")
    return pattern


def _read_item(item: str, text: str) -> str:
    if item.isascii() and item.isalpha():
        return item.lower()
    if item in ("?", ".", "_"):
        return LETTERS
    if item.startswith(STAR):
        return STAR
    if item.isascii() and (match := _SET.fullmatch(item.lower())):
        spans = [(span[0], span[-1]) for span in re.findall(r".-.|.", match[2])]
        if all(first <= last for first, last in spans):
            named = {c for c in LETTERS for first, last in spans if first <= c <= last}
            return "".join(letter for letter in LETTERS if (letter in named) != bool(match[1]))
    if item[0] in "[]":
        raise WordrackError(
            f"The pattern {quoted(text)} has a set that is empty, unclosed or not all letters. "
            "Write a set as [aei], or [^aei] for any other letter."
        )
    raise WordrackError(
        f"The pattern {quoted(text)} has {quoted(item)}. Use the letters A to Z, ? or . for one "
        "letter, * for any number, and sets such as [aei] or [^aei]."
    )


def in_order(shelf: Shelf, pattern: Pattern) -> int:
    """The set of words that match a pattern from their first letter to their last."""
    spare = shelf.length - (len(pattern) - pattern.count(STAR))
    if spare < 0 or (spare and STAR not in pattern):
        return 0
    having_at = cache(shelf.having_at)
    # matched[n]: the words that match so far, if the stars so far take n letters between them.
    matched = [shelf.everything()] + [0] * spare
    place = 0
    for item in pattern:
        if item == STAR:
            for taken in range(1, spare + 1):
                matched[taken] |= matched[taken - 1]
            continue
        matched = [
            words and words & having_at(place + taken, item) for taken, words in enumerate(matched)
        ]
        place += 1
    return matched[spare]


def using_all(shelf: Shelf, pattern: Pattern) -> int:
    """The set of anagrams: words in which every item of a pattern finds a letter of its own."""
    items = [item for item in pattern if item != STAR]
    if shelf.length < len(items) or (shelf.length > len(items) and STAR not in pattern):
        return 0
    words = including(shelf, "".join(item for item in items if len(item) == 1))
    if not words or not _has_sets(items):
        return words
    return pairable(_fits(shelf, [item for item in items if item != LETTERS]), words)


def using_some(shelf: Shelf, pattern: Pattern) -> int:
    """The set of subanagrams: words in which every letter finds an item of its own."""
    if STAR in pattern:
        return shelf.everything()
    words = Tiles("".join(item if len(item) == 1 else BLANK for item in pattern)).spelling(shelf)
    if not words or not _has_sets(pattern):
        return words
    return pairable(list(zip(*_fits(shelf, pattern), strict=True)), words)


def including(shelf: Shelf, letters: str) -> int:
    """The set of words that hold all of some letters, repeats included."""
    words = shelf.everything()
    for letter in set(letters):
        words &= shelf.holding[letter * letters.count(letter)]
    return words


def _has_sets(items: Pattern) -> bool:
    return any(len(item) not in (1, len(LETTERS)) for item in items)


def _fits(shelf: Shelf, items: Pattern) -> list[list[int]]:
    """For each item and place, the set of words whose letter there fits. Choosy items are first."""
    columns = [_by_letter(shelf, place) for place in range(shelf.length)]
    return [
        [reduce(or_, map(column.__getitem__, item), 0) for column in columns]
        for item in sorted(items, key=len)
    ]


def _by_letter(shelf: Shelf, place: int) -> dict[str, int]:
    """For each letter, the words that have it at a place: five halvings instead of 26 scans."""
    groups = [shelf.everything()]
    for letters in _HALVES:
        half = shelf.having_at(place, letters)
        inside = [group & half for group in groups]
        groups = [*map(xor, groups, inside), *inside]
    return dict(zip(LETTERS, groups, strict=False))
