"""The word graph of each lexicon: built once, cached on disk, and kept in memory."""

import sys
import threading
from collections.abc import Callable
from functools import cache

from wordrack.core.alphabet import FIRST_BYTE
from wordrack.core.progress import Progress
from wordrack.engine.kernel.graph.builder import Builder
from wordrack.engine.kernel.graph.graph import Graph
from wordrack.engine.kernel.graph.word_map import build_word_map
from wordrack.errors import WordrackError, printable
from wordrack.lexicon.lexicon import Lexicon, index_of
from wordrack.storage.cache import cached

_FORMAT = 5  # Raise this whenever the builder's output changes.
_MOST_LOADED = 8
_SMALL_LEXICON = 2000  # Up to this many words, building is quicker than a trip to the disk.

# From the index's bytes: a letter becomes its number, and the end of a line 0.
_LETTER_NUMBERS = bytes([max(0, byte - FIRST_BYTE + 1) for byte in range(256)])

_loaded: dict[str, Graph] = {}
_loading: dict[str, threading.Lock] = {}


def is_word_graph_built(lexicon: Lexicon) -> bool:
    """Whether `word_graph` would answer at once."""
    return _key(lexicon) in _loaded


def word_graph(lexicon: Lexicon, progress: Progress | None = None) -> Graph:
    """The lexicon's graph. Threads that ask while it is being built wait for that one build.

    Its letters are numbered by the lexicon's alphabet, so spell the list in the game's first.
    """
    key = _key(lexicon)
    if (graph := _loaded.get(key)) is not None:
        return graph
    with _loading.setdefault(key, threading.Lock()):
        if (graph := _loaded.get(key)) is None:
            graph = _load(lexicon, progress)
            for oldest in list(_loaded)[: 1 - _MOST_LOADED]:
                _loaded.pop(oldest, None)
            _loaded[key] = graph
    _loading.pop(key, None)
    return graph


@cache
def wordless_graph(letter_count: int) -> Graph:
    """A graph for a solver that only values leaves."""
    return read_graph(_build(b"\0", {}, letter_count, lambda percent: None))


def graph_bytes(lexicon: Lexicon, progress: Progress | None = None) -> bytes:
    """Build a lexicon's graph, in the form that is cached."""

    def report(percent: int) -> None:
        if progress:
            progress("Building the word graph (once)", percent, 100)

    report(0)
    try:
        groups = index_of(lexicon).by_length
        text = b"".join([b"\n", *(group.lines for group in groups.values())])
        text = text.translate(_LETTER_NUMBERS)
        counts = {length: group.count for length, group in groups.items()}
        return _build(text, counts, len(lexicon.alphabet.letters), report)
    except (MemoryError, OverflowError) as error:
        room = "this machine's memory" if isinstance(error, MemoryError) else "so many letters"
        raise WordrackError(
            f"The list {printable(lexicon.name)} has {len(lexicon):,} words, and its word graph "
            f"is too large for {room}. Use a shorter list, such as one without its longest words."
        ) from None
    finally:
        report(100)


def read_graph(content: bytes | memoryview) -> Graph:
    """Return the graph that was stored. Raises ValueError if it is not safe to search."""
    if len(content) % 8:
        raise ValueError("The word graph is damaged.")
    return Graph(memoryview(content).cast("q"))


def _build(
    text: bytes, counts: dict[int, int], letter_count: int, report: Callable[[int], None]
) -> bytes:
    nodes = Builder(text, letter_count, max(counts, default=0)).build(report)
    return b"".join([nodes, build_word_map(text, counts)])


def _key(lexicon: Lexicon) -> str:
    return f"graph{_FORMAT}-{sys.byteorder}-{len(lexicon.alphabet.letters)}-{lexicon.checksum}"


def _load(lexicon: Lexicon, progress: Progress | None) -> Graph:
    if len(lexicon) <= _SMALL_LEXICON:
        return read_graph(graph_bytes(lexicon))
    checked: list[Graph] = []

    def check(content: memoryview) -> bool:
        try:
            checked.append(read_graph(content))
        except ValueError:
            return False
        return True

    content = cached(_key(lexicon), lambda: graph_bytes(lexicon, progress), check)
    return checked[0] if checked else read_graph(content)
