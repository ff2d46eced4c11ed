"""A word list, and which one to use.

This module is on the start-up path of a rack query: what users' lists need is imported late.
"""

import mmap
import os

from wordrack.errors import WordrackError
from wordrack.lexicon import DATA_FOLDER, SHIPPED
from wordrack.lexicon.index import Index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeAlias

    from wordrack.lexicon.progress import Progress

    Source: TypeAlias = str | os.PathLike[str] | None

_shipped: "dict[str, Lexicon]" = {}


class Lexicon:
    """A word list, made by `load` or `from_words`. It never changes; threads may share it."""

    def __init__(self, name: str, index: Index) -> None:
        self.name = name
        self.checksum = index.checksum  # The SHA-256 of the sorted words, one a line.
        self._index = index

    @staticmethod
    def load(source: "Source" = None, *, progress: "Progress | None" = None) -> "Lexicon":
        """Load a list by name or path; by default, `WORDRACK_LEXICON` or else SOWPODS."""
        if source is None:
            return _default("sowpods", progress)
        if isinstance(source, str) and (name := SHIPPED.get(source.lower())):
            return _shipped.get(name) or _shipped.setdefault(name, _load_shipped(name, progress))
        from wordrack.lexicon.sources import locate, open_index

        name, path = locate(source)
        return Lexicon(name, open_index(path, progress))

    @staticmethod
    def from_words(words: "Iterable[str]", name: str = "custom") -> "Lexicon":
        """Make a list from words of 2 to 15 letters, in either case."""
        from wordrack.lexicon.indexing import index_words

        return _from_bytes(name, index_words(words))

    def definition(self, word: str) -> str | None:
        """A word's definition, if the list has one."""
        place = self._locate(word)
        return None if place is None else self._index.shelves[len(word)].definition(place)

    def _locate(self, word: str) -> int | None:
        shelf = self._index.shelves.get(len(word))
        return shelf.locate(word.lower()) if shelf and word.isascii() else None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._locate(word) is not None

    def __iter__(self) -> "Iterator[str]":
        shelves = self._index.shelves.values()
        return iter(sorted("".join([shelf.text() for shelf in shelves]).split()))

    def __len__(self) -> int:
        return sum([shelf.count for shelf in self._index.shelves.values()])

    def __reduce__(self) -> tuple[object, ...]:
        return _from_bytes, (self.name, bytes(self._index.data))

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}: {len(self):,} words>"


def index_of(lexicon: Lexicon) -> Index:
    """The index behind a list, for the word tools. It is no part of the public API."""
    return lexicon._index


def as_lexicon(lexicon: "Lexicon | Source") -> Lexicon:
    """The list that a `lexicon=` argument means. Repeated calls are cheap."""
    return lexicon if isinstance(lexicon, Lexicon) else Lexicon.load(lexicon)


def choose_lexicon(
    flag: "Source",
    named_by_file: str | None = None,
    *,
    default: str = "sowpods",
    progress: "Progress | None" = None,
) -> tuple[Lexicon, str | None]:
    """Load the flag's list, else the input file's, else `WORDRACK_LEXICON`, else the default.

    With it comes a notice for the user, if the input file's list is not installed or lines of a
    list were skipped. `named_by_file` is only matched against names, never opened as a path.
    """
    missing = None
    if flag is None and named_by_file:
        name = named_by_file.lower()
        flag, missing = (name, None) if name in (*SHIPPED, *lexicon_names()) else (None, name)
    lexicon = _default(default, progress) if flag is None else Lexicon.load(flag, progress=progress)
    if not missing and not lexicon._index.report:
        return lexicon, None
    from wordrack.lexicon.sources import loading_notice

    return lexicon, loading_notice(lexicon.name, lexicon._index, missing and named_by_file)


def lexicon_names() -> list[str]:
    """The names of the installed lists: the shipped ones, then those that the user added."""
    from wordrack.lexicon.names import installed_names

    return installed_names()


def _default(name: str, progress: "Progress | None") -> Lexicon:
    if not (chosen := os.environ.get("WORDRACK_LEXICON")):
        return Lexicon.load(name, progress=progress)
    try:
        return Lexicon.load(chosen, progress=progress)
    except WordrackError as error:
        raise WordrackError(f"{error} (The variable WORDRACK_LEXICON chose this list.)") from None


def _from_bytes(name: str, data: bytes) -> Lexicon:
    return Lexicon(name, Index(memoryview(data)))


def _load_shipped(name: str, progress: "Progress | None") -> Lexicon:
    stem = os.path.join(DATA_FOLDER, name)
    try:
        with open(stem + ".index", "rb") as file:
            index = Index(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
        if os.path.getsize(stem + ".txt") == sum([len(s.lines) for s in index.shelves.values()]):
            return Lexicon(name, index)
    except (OSError, ValueError):
        pass  # The plain list has the last word when the index is lost or no longer fits it.
    from wordrack.lexicon.sources import reindex_shipped

    return Lexicon(name, reindex_shipped(stem + ".txt", progress))
