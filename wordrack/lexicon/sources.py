"""Opening a list that is not shipped: finding its file, and indexing it once for its content."""

import hashlib
import os
import stat
import time
from functools import lru_cache

from wordrack.errors import WordrackError, quoted
from wordrack.files import MEGABYTE, read_file
from wordrack.lexicon import DATA_FOLDER, SHIPPED
from wordrack.lexicon.cache import cached
from wordrack.lexicon.index import FORMAT, Index
from wordrack.lexicon.indexing import build_index
from wordrack.lexicon.names import added_folder, added_names, added_path, installed_names
from wordrack.lexicon.progress import Progress
from wordrack.lexicon.report import Report, WordList
from wordrack.lexicon.stored import SIGNATURE, read_stored

MOST_BYTES = 200 * MEGABYTE
# Raise this when the same file would be read differently, so that cached readings are dropped.
_READER_VERSION = 2
# File times are coarse: a file as new as this could change again and keep its time.
_SETTLED_AFTER = 2.0


def locate(source: str | os.PathLike[str]) -> tuple[str, str]:
    """The name and the path of an added list or a file. A name wins over a file of that name."""
    if not isinstance(source, str | os.PathLike):
        raise WordrackError("Give a word list as a name, a path or `Lexicon.from_words(words)`.")
    path = os.fspath(source)
    if isinstance(source, str) and source.lower() in added_names():
        return source.lower(), added_path(source.lower())
    path = path if os.path.exists(path) else os.path.expanduser(path)
    if not os.path.exists(path):
        raise WordrackError(
            f"There is no word list or file {quoted(path, 200)}. Use one of "
            f"{', '.join(installed_names())}, or the path of a text file."
        )
    return path, path


def open_index(path: str, progress: Progress | None = None) -> Index:
    """The index of a file: from memory if the file is untouched, else from the cache, or built."""
    try:
        status = os.stat(path)
    except OSError:
        return _index_file(path, progress)
    changed = max(status.st_mtime, status.st_ctime)
    if not stat.S_ISREG(status.st_mode) or time.time() - changed < _SETTLED_AFTER:
        return _index_file(path, progress)
    slot = _slot(os.path.abspath(path), status.st_ino, status.st_size, changed)
    if not slot:
        slot.append(_index_file(path, progress))
    return slot[0]


@lru_cache(maxsize=8)
def _slot(*state_of_file: object) -> list[Index]:
    """A place for the index of one state of a file. Only the last few are kept."""
    return []


def read_list(
    path: str, *, fold_accents: bool = False, progress: Progress | None = None
) -> WordList:
    """Read a word list from a file in any of the known forms."""
    return _parse(read_file(path, MOST_BYTES), path, fold_accents, progress)


def reindex_shipped(path: str, progress: Progress | None) -> Index:
    """The index of a shipped list whose own index is of no use."""
    if not os.path.exists(path):
        raise WordrackError(
            f"The word list {quoted(path, 200)} is missing. Restore it with `git restore`, "
            "install Wordrack again, or choose another list with --lexicon."
        )
    return open_index(path, progress)


def report_of(index: Index) -> Report:
    """What was left out when an index's file was read."""
    return Report.from_json(str(index.report, "ascii")) if index.report else Report()


def origin(name: str) -> tuple[str, str]:
    """For a loaded list's name: whether it is `shipped`, `added` or a `file`, and its path."""
    if name in SHIPPED:
        return "shipped", os.path.join(DATA_FOLDER, f"{name}.txt")
    return ("added", added_path(name)) if name in added_names() else ("file", os.path.abspath(name))


def skipping_notice(path: str, index: Index) -> str:
    """The lines that were skipped in a file, and any warnings; empty if there is nothing to say."""
    report = report_of(index)
    lines = "1 line" if report.total() == 1 else f"{report.total():,} lines"
    skipped = [f"Skipped {lines} of {path}: {'; '.join(report.reasons())}."]
    return " ".join(skipped + report.warnings if report.skipped else report.warnings)


def loading_notice(name: str, index: Index, missing: str | None) -> str | None:
    """What a user should hear on loading a list, perhaps in place of one that is `missing`."""
    sentences = []
    if missing:
        sentences.append(
            f"The word list {quoted(missing)} is not installed, so {name} is used instead. "
            "Install it with `wordrack lexicon add NAME FILE`."
        )
    if name not in added_names():  # An added list had its say when it was added.
        sentences.append(skipping_notice(name, index))
    return " ".join(sentences).strip() or None


def _index_file(path: str, progress: Progress | None) -> Index:
    # The stored copy of a list can be larger than the file that it came from.
    is_added = os.path.dirname(path) == added_folder()
    data = read_file(path, 3 * MOST_BYTES if is_added else MOST_BYTES)
    return index_content(data, path, progress)


def index_content(data: bytes, path: str, progress: Progress | None) -> Index:
    """The index of what a file holds, or is about to: from the cache, or built and cached."""
    digest = hashlib.sha256(data)
    digest.update(os.fsencode(f"\0{_suffix(path)}"))

    def build() -> bytes:
        entries, report = _parse(data, path, False, progress)
        return build_index(entries, report.to_json().encode(), progress)

    return Index(cached(f"{FORMAT.decode()}-{_READER_VERSION}-{digest.hexdigest()}", build))


def _parse(data: bytes, path: str, fold_accents: bool, progress: Progress | None) -> WordList:
    from wordrack.lexicon.reader import read_word_list  # Slow to import, and seldom needed.

    try:
        if data.startswith(SIGNATURE):
            return read_stored(data)
        return read_word_list(data, _suffix(path), fold_accents=fold_accents, progress=progress)
    except WordrackError as error:
        raise WordrackError(f"The word list {quoted(path, 200)} {error}") from None
    finally:
        if progress:
            progress("Reading the word list", 1, 1)


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
