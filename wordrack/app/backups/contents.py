"""Which files of the data folder a backup holds, and what to call them."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator

from wordrack.storage.files import data_folder
from wordrack.study.database import backup_path, database_path

# By folder. Files in any other are backed up too, so a new kind of data needs no change here.
_NOUNS = {
    "games": ("saved game or sheet", "saved games and sheets"),
    "games/deleted": ("deleted game", "deleted games"),
    "duplicate": ("duplicate game", "duplicate games"),
    "duplicate/deleted": ("deleted duplicate game", "deleted duplicate games"),
    "lexicons": ("word list", "word lists"),
    "definitions": ("dictionary", "dictionaries"),
    "rules": ("set of rules", "sets of rules"),
    "default-lists": ("file of default lists", "files of default lists"),
    "word-changes": ("file of changed words", "files of changed words"),
    "leaves": ("set of leave values", "sets of leave values"),
}
_OTHER = ("other file", "other files")


def list_data_files() -> Iterator[str]:
    """The path within the data folder of each file there that is not hidden, as temporary ones are.

    Links are followed, since people link the games to a folder that they synchronise.
    """
    root, seen = data_folder(), set()
    for folder, folders, files in os.walk(root, onerror=_raise_unless_absent, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if not name.startswith(".") and os.path.isfile(path := os.path.join(folder, name)):
                yield os.path.relpath(path, root).replace(os.sep, "/")


def _raise_unless_absent(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def full_path(path: str) -> str:
    """Where a path within the data folder is on this computer."""
    return os.path.join(data_folder(), *path.split("/"))


def study_name() -> str:
    """The path of the study database within the data folder."""
    return os.path.basename(database_path())


def belongs_to_study(path: str) -> bool:
    """Whether this is the study database, its daily copy or a journal. None is copied as a file."""
    return path.casefold().startswith((study_name(), os.path.basename(backup_path())))


def count_in_words(paths: Iterable[str]) -> str:
    """Some files by kind, as in "2 word lists, 1 dictionary and study progress"."""
    paths = list(paths)
    kinds = Counter(_NOUNS.get(p.rpartition("/")[0], _OTHER) for p in paths if p != study_name())
    parts = [
        f"{kinds[nouns]:,} {nouns[kinds[nouns] > 1]}"
        for nouns in (*_NOUNS.values(), _OTHER)
        if kinds[nouns]
    ]
    *others, last = parts + ["study progress"] * (study_name() in paths) or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last
