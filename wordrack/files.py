"""Where Wordrack keeps things, and how it reads and writes files safely."""

import os
import sys

from wordrack.errors import WordrackError, quoted

MEGABYTE = 1_000_000


def cache_folder() -> str:
    """The folder for indexes that can be rebuilt. It may not exist yet."""
    return _folder("cache", "XDG_CACHE_HOME", "~/.cache", "~/Library/Caches")


def data_folder() -> str:
    """The folder for the user's word lists and saved games. It may not exist yet."""
    return _folder("data", "XDG_DATA_HOME", "~/.local/share", "~/Library/Application Support")


def _folder(kind: str, xdg_variable: str, unix: str, mac: str) -> str:
    if home := os.environ.get("WORDRACK_HOME"):
        return os.path.join(os.path.expanduser(home), kind)
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~")
        return os.path.join(base, "wordrack", kind)
    base = mac if sys.platform == "darwin" else os.environ.get(xdg_variable) or unix
    return os.path.join(os.path.expanduser(base), "wordrack")


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """Read a user's file, refusing one of more than `limit` bytes."""
    name = quoted(os.fspath(path), 200)
    try:
        with open(path, "rb") as file:
            too_big = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_big else file.read(limit + 1)  # A pipe has no size.
    except FileNotFoundError:
        raise WordrackError(f"There is no file {name}. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        raise WordrackError(f"Cannot read {name}: {_reason(error)}. Check the path.") from None
    if too_big or len(data) > limit:
        raise WordrackError(
            f"{name} is over the limit of {limit / MEGABYTE:g} MB. Check that it is the right file."
        )
    return data


def decode_text(data: bytes) -> str:
    """Decode text as people save it: by its BOM, else UTF-16, UTF-8 or Latin-1, as it looks."""
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", "replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    sample = data[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 4 > len(sample) > min(even, odd) * 20:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def split_lines(text: str) -> list[str]:
    """Split on LF, CRLF and CR only; `str.splitlines` would also split on Latin-1's 0x85."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def write_file(path: str | os.PathLike[str], data: bytes, *, overwrite: bool = True) -> None:
    """Write a file atomically: a reader, or a crash, finds the old content or the new."""
    name = quoted(os.fspath(path), 200)
    try:
        if os.path.exists(path) and not os.path.isfile(path) and overwrite:
            with open(path, "wb") as stream:  # A pipe or a device must not be replaced.
                stream.write(data)
        else:
            _write_beside(os.path.realpath(path), data, overwrite)
    except (OSError, ValueError) as error:
        raise WordrackError(
            f"Cannot write {name}: {_reason(error)}. Choose another name or folder."
        ) from None


def is_temporary(name: str) -> bool:
    """Whether a file name is one that `write_file` uses until it has finished."""
    return name.startswith(".wordrack-") and name.endswith(".tmp")


def _write_beside(path: str, data: bytes, overwrite: bool) -> None:
    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    temporary = os.path.join(folder, f".wordrack-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if overwrite:
            if os.path.exists(path):
                os.chmod(temporary, os.stat(path).st_mode)
            os.replace(temporary, path)
        else:
            _claim(temporary, path)
    finally:
        if os.path.exists(temporary):
            os.remove(temporary)


def _claim(temporary: str, path: str) -> None:
    try:
        os.link(temporary, path)  # Unlike a rename, this fails if the name is taken.
    except FileExistsError:
        raise
    except OSError:  # The file system has no hard links.
        open(path, "xb").close()
        os.replace(temporary, path)


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
