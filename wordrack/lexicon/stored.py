"""The format in which an added list is kept. Every later release must read it.

Line 1 is `#wordrack-lexicon 1 COUNT`, line 2 is `#` and the report as JSON, and then come COUNT
lines of UTF-8, each a word or a word, a tab and its definition.
"""

from wordrack.errors import WordrackError
from wordrack.files import split_lines
from wordrack.lexicon.indexing import is_playable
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
        entries = {word: text for word, _, text in (line.partition("\t") for line in lines)}
        sound = all(is_playable(word) and word.islower() for word in entries)
        if sound and [int(field) for field in fields[:2]] == [VERSION, len(entries)]:
            return WordList(entries, Report.from_json(report[1:]))
    except ValueError:
        pass
    raise WordrackError(
        "is a damaged or edited copy of a list. "
        "Add it again from its original file: wordrack lexicon add --force NAME FILE."
    )
