"""The per-user cache of indexes. Anything in it can be thrown away and built again."""

import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress

from wordrack.errors import WordrackError
from wordrack.files import MEGABYTE, cache_folder, is_temporary, write_file

MOST_ENTRIES = 32
MOST_BYTES = 1000 * MEGABYTE
_SUFFIX = ".cache"
_SEAL_SIZE = 16  # A multiple of 8, so that the content after it is aligned.
_ABANDONED_AFTER = 24 * 60 * 60


def cached(
    key: str, build: Callable[[], bytes], check: Callable[[memoryview], bool] | None = None
) -> memoryview:
    """The content stored under `key`, built and stored if it is absent, damaged or fails `check`.

    The key becomes a file name, and must name both the input's content and the format's version.
    """
    path = os.path.join(cache_folder(), key + _SUFFIX)
    content = _read(path, key)
    if content is not None and (check is None or check(content)):
        with suppress(OSError):
            os.utime(path)  # Marks it as recently used.
        return content
    content = memoryview(build())
    with suppress(WordrackError, OSError):  # Without a cache, the answer only takes longer.
        write_file(path, _seal(key, content) + content)
        _prune(keep=path)
    return content


def _seal(key: str, content: memoryview) -> bytes:
    checksum = zlib.crc32(content, zlib.crc32(key.encode()))
    return b"wordrack" + checksum.to_bytes(8, "little")


def _read(path: str, key: str) -> memoryview | None:
    try:
        with open(path, "rb") as file:
            data = memoryview(file.read())
    except OSError:
        return None
    content = data[_SEAL_SIZE:]
    return content if data[:_SEAL_SIZE] == _seal(key, content) else None


def _prune(keep: str) -> None:
    """Drop the least recently used entries past the limits, and what killed writers left."""
    entries = []
    for entry in list(os.scandir(os.path.dirname(keep))):
        with suppress(OSError):  # Another process may be pruning too.
            status = entry.stat()
            if entry.name.endswith(_SUFFIX):
                entries.append((entry.path == keep, status.st_mtime, status.st_size, entry.path))
            elif is_temporary(entry.name) and time.time() - status.st_mtime > _ABANDONED_AFTER:
                os.remove(entry.path)
    total = 0
    for number, (kept, _, size, path) in enumerate(sorted(entries, reverse=True), 1):
        total += size
        if not kept and (number > MOST_ENTRIES or total > MOST_BYTES):
            with suppress(OSError):
                os.remove(path)
