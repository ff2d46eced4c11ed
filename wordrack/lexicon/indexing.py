"""Building the index that `index.py` reads."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.index import FORMAT, LENGTHS, LETTERS, is_playable, matching
from wordrack.lexicon.progress import Progress


def pack(sections: Sequence[bytes]) -> bytes:
    """Join sections so that `index.unpack` can part them again."""
    sizes = b" ".join(b"%d" % len(section) for section in sections)
    return b"".join([sizes, b"\n", *sections])


def index_words(words: Iterable[str]) -> bytes:
    """Index words that a program gives, refusing any that could not be played."""
    entries = {}
    for word in words:
        if not is_playable(word):
            raise WordrackError(
                f"{quoted(word)} cannot be in a word list. Give 2 to 15 letters from A to Z."
            )
        entries[word.lower()] = ""
    return build_index(entries)


def build_index(
    entries: Mapping[str, str], report: bytes = b"", progress: Progress | None = None
) -> bytes:
    """Index playable, lower-case words, each with a one-line definition that may be empty."""
    words = sorted(entries)
    checksum = hashlib.sha256(_lines(words)).hexdigest()
    shelves: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word in words:
        shelves[len(word)].append(word)
    sections = [FORMAT, checksum.encode(), report]
    has_definitions = any(entries.values())
    done = 0
    for length, shelf in shelves.items():
        lines = _lines(shelf)
        columns = [lines[place :: length + 1] for place in range(length)]
        sets = [list(_holding(columns, letter)) for letter in LETTERS]
        size = (len(shelf) + 7) // 8
        sections += [
            lines,
            bytes(map(len, sets)),
            b"".join(bits.to_bytes(size, "big") for of_letter in sets for bits in of_letter),
            "\n".join([entries[word] for word in shelf]).encode() if has_definitions else b"",
        ]
        done += len(shelf)
        if progress:
            progress("Indexing the word list", done, len(words))
    return pack(sections)


def _lines(words: list[str]) -> bytes:
    return "\n".join([*words, ""]).encode()


def _holding(columns: list[bytes], letter: str) -> Iterator[int]:
    """The sets of words that hold a letter at least once, at least twice, and so on."""
    at_least = [-1] + [0] * len(columns)
    for seen, column in enumerate(columns, 1):
        here = matching(column, letter.encode())
        for times in range(seen, 0, -1):
            at_least[times] |= at_least[times - 1] & here
    return filter(None, at_least[1:])
