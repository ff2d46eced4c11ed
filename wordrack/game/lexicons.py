"""How a record names its word list, and how the list is found again."""

import os
from dataclasses import replace

from wordrack.errors import WordrackError, quoted
from wordrack.game.record import Record
from wordrack.lexicon.lexicon import Lexicon, choose_lexicon, lexicon_names
from wordrack.lexicon.progress import Progress


def naming_lexicon(record: Record, lexicon: Lexicon) -> Record:
    """The record with this word list named in it, by its full path too if it came from a file."""
    name, path = lexicon.name.upper(), None
    if lexicon.name not in lexicon_names() and os.path.isfile(lexicon.name):
        name, path = os.path.basename(lexicon.name), os.path.abspath(lexicon.name)
    settings = record.settings and replace(record.settings, lexicon_file=path)
    return replace(record, lexicon=name, settings=settings)


def lexicon_of(
    record: Record,
    flag: str | None = None,
    progress: Progress | None = None,
) -> tuple[Lexicon, str | None]:
    """The word list for a record, and a notice if it is not the one that the record names.

    This opens the word list file of a saved game, so it is for the user's own files. For an
    upload, call `choose_lexicon` with `record.lexicon`.
    """
    path = record.settings.lexicon_file if record.settings else None
    if flag or not path:
        return choose_lexicon(flag, record.lexicon, progress=progress)
    problem = "is missing"
    if os.path.isfile(path):
        try:
            return Lexicon.load(path, progress=progress), None
        except WordrackError:
            problem = "cannot be read"
    lexicon, _ = choose_lexicon(None, progress=progress)
    return lexicon, f"The word list {quoted(path, 200)} {problem}. Using {lexicon.name} instead."
