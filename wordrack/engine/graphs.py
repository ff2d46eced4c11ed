"""The word graph of each lexicon: built once, cached on disk, and kept in memory."""

import sys
import threading
from array import array
from functools import cache

from wordrack.engine.kernel.graph import Graph
from wordrack.lexicon.cache import cached
from wordrack.lexicon.lexicon import Lexicon
from wordrack.lexicon.progress import Progress

_FORMAT = 1  # Raise this whenever the builder's output changes.
_MOST_LOADED = 8
_SMALL_LEXICON = 2000  # Up to this many words, building is quicker than a trip to the disk.

_loaded: dict[str, Graph] = {}
_loading: dict[str, threading.Lock] = {}


def is_prepared(lexicon: Lexicon) -> bool:
    """Whether `word_graph` would answer at once."""
    return lexicon.checksum in _loaded


def word_graph(lexicon: Lexicon, progress: Progress | None = None) -> Graph:
    """The lexicon's graph. Threads that ask while it is being built wait for that one build."""
    if (graph := _loaded.get(lexicon.checksum)) is not None:
        return graph
    with _loading.setdefault(lexicon.checksum, threading.Lock()):
        if (graph := _loaded.get(lexicon.checksum)) is None:
            graph = _load(lexicon, progress)
            for oldest in list(_loaded)[: 1 - _MOST_LOADED]:
                _loaded.pop(oldest, None)
            _loaded[lexicon.checksum] = graph
    _loading.pop(lexicon.checksum, None)
    return graph


@cache
def wordless_graph() -> Graph:
    """A graph for a solver that only values leaves: no root, and a filter and a node of 0."""
    return Graph(array("q", [0, 1, 0, 0]))


def graph_bytes(lexicon: Lexicon, progress: Progress | None = None) -> bytes:
    """Build a lexicon's graph, in the form that is cached."""
    from wordrack.engine.kernel.builder import Builder

    def report(percent: int) -> None:
        if progress:
            progress("Building the word graph (once)", percent, 100)

    report(0)
    try:
        return Builder(list(lexicon)).build(report).tobytes()
    finally:
        report(100)


def read_graph(content: bytes | memoryview) -> Graph:
    """Check and take up a stored graph. Raises ValueError if it is not safe to search."""
    numbers = array("q")
    numbers.frombytes(content)
    return Graph(numbers)


def _load(lexicon: Lexicon, progress: Progress | None) -> Graph:
    if len(lexicon) <= _SMALL_LEXICON:
        return read_graph(graph_bytes(lexicon))
    sound: list[Graph] = []

    def check(content: memoryview) -> bool:
        try:
            sound.append(read_graph(content))
        except ValueError:
            return False
        return True

    key = f"graph{_FORMAT}-{sys.byteorder}-{lexicon.checksum}"
    content = cached(key, lambda: graph_bytes(lexicon, progress), check)
    return sound[0] if sound else read_graph(content)
