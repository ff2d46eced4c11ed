"""The format in which an added list is kept. Every later release must read it.

Line 1 is `#wordrack-lexicon 1 COUNT`, line 2 is `#` and the report as JSON, and then come COUNT
lines of UTF-8, each a word or a word, a tab and its definition.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterable

from wordrack.errors import WordrackError, printable
from wordrack.files import split_lines
from wordrack.lexicon.index import LONGEST, is_playable
from wordrack.lexicon.report import Report, WordList

SIGNATURE = b"#wordrack-lexicon "
VERSION = 1


def write_stored(word_list: WordList) -> bytes:
    """A list in the stored format."""
    entries, report = word_list
    lines = [f"{word}\t{entries[word]}".rstrip("\t") for word in sorted(entries)]
    head = [f"{VERSION} {len(lines)}", f"#{report.to_json()}"]
    return SIGNATURE + "\n".join([*head, *lines, ""]).encode()


def read_stored(data: bytes) -> WordList:
    """Read a list in the stored format. An error's message follows the file's name."""
    fields = data[len(SIGNATURE) : 100].split()
    if fields and fields[0].isdigit() and int(fields[0]) > VERSION:
        raise WordrackError(
            f"was stored by a newer Wordrack, in format {int(fields[0])}. "
            "Upgrade Wordrack, or add the list again from its original file."
        )
    try:
        _, report, *lines = split_lines(data.decode("utf-8").rstrip("\r\n"))
        parts = (line.partition("\t") for line in lines)
        entries = {word: printable(definition) for word, _, definition in parts}
        sound = all(is_playable(word) and word.islower() for word in entries)
        if sound and [int(field) for field in fields[:2]] == [VERSION, len(entries)]:
            return WordList(entries, Report.from_json(report[1:]))
    except ValueError:
        pass
    raise WordrackError(
        "is a damaged or edited copy of a list. "
        "Add it again from its original file: wordrack lexicon add --force NAME FILE."
    )


def stored_words_among(path: str, words: Iterable[str]) -> set[str]:
    """Which of some words a stored list has, without loading it; none if it cannot be read."""
    try:
        with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            is_known = data.readline().startswith(b"%b%d " % (SIGNATURE, VERSION))
            return {word for word in words if is_known and _has_line(data, word.encode())}
    except (OSError, ValueError):
        return set()


def _has_line(data: mmap.mmap, word: bytes) -> bool:
    def next_word(offset: int) -> bytes:
        start = data.find(b"\n", offset) + 1
        fields = data[start : start + LONGEST + 1].split() if start else []
        return fields[0] if fields else b"~"  # Past the last word, and sorting after it.

    return next_word(bisect_left(range(len(data)), word, key=next_word)) == word
