"""Reading a word list as people really save one."""

import re
import unicodedata

from wordrack.errors import WordrackError, printable, quoted
from wordrack.files import MEGABYTE, decode_text, split_lines
from wordrack.lexicon.index import LONGEST, SHORTEST, is_playable
from wordrack.lexicon.layout import MARKS, Layout, find_layout, has_rows_of_words
from wordrack.lexicon.progress import Progress
from wordrack.lexicon.report import Report, WordList
from wordrack.lexicon.sampling import sample_lines, share

MOST_WORDS = 3_000_000
MOST_LINES = 10_000_000
LONGEST_LINE = 10_000
_LONGEST_MARK = 3
_COMPILED_SUFFIXES = (".dwg", ".dawg", ".gaddag", ".kwg")
_CONTAINERS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, a document or a zip archive",
    (b"\x1f\x8b", b"BZh9", b"\xfd7zXZ"): "compressed",
    (b"%PDF-", b"{\\rtf"): "a formatted document",
}
_HUNSPELL_WARNING = (
    "A Hunspell dictionary holds stems only: plurals and tenses are missing. "
    "Expand it with its .aff file first, for example with Hunspell's unmunch."
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_COMMENT = re.compile(r'\s*"?#(?!N/A|[A-Z/0]+[!?])')  # But not a spreadsheet's #N/A or #REF!.
_SPREADSHEET_CAPITALS = ("TRUE", "FALSE")  # A spreadsheet saves these so, however they were typed.
_INVISIBLE = "\ufeff\u200b\x1a"


def read_word_list(
    data: bytes, suffix: str = "", *, fold_accents: bool = False, progress: Progress | None = None
) -> WordList:
    """Read a file's bytes. `suffix`, such as `.csv`, settles what the content leaves open.

    An error's message continues a sentence that starts with the file's name.
    """
    report = Report()
    lines = _content_lines(_text(data, suffix), report)
    layout = find_layout(lines, suffix)
    for number, line in enumerate(lines[: layout.start], 1):
        if line:
            report.skip("title or header", number, line)
            lines[number - 1] = ""
    if len(lines) - lines.count("") > MOST_WORDS:
        raise WordrackError(
            f"has over {MOST_WORDS:,} words, the limit, counting repeats and unplayable ones. "
            "Use a shorter list."
        )
    if layout.is_hunspell:
        report.warnings.append(_HUNSPELL_WARNING)
    words = _Words(report, small_letters=_survey(sample_lines(lines), layout))
    for number, line in enumerate(lines, 1):
        if line:
            word, definition = layout.split(line)
            if reason := words.add(_without_accents(word) if fold_accents else word, definition):
                report.skip(reason, number, line)
        if progress and number % 20_000 == 0:
            progress("Reading the word list", number, len(lines) + 1)
    return WordList(words.finish(), report)


class _Words:
    """The words accepted so far."""

    def __init__(self, report: Report, *, small_letters: bool) -> None:
        self._report = report
        self._small_letters = small_letters
        self._entries: dict[str, str] = {}
        self._forbidden: set[str] = set()

    def add(self, entry: str, definition: str) -> str | None:
        """Take a word, or give the reason not to."""
        word = entry if entry.isalpha() else _bare(entry)
        if not is_playable(word):
            return _fault(word)
        if self._small_letters and not word.islower() and word not in _SPREADSHEET_CAPITALS:
            return "with a capital, in a list of small letters"
        word = word.lower()
        if "*" in entry:
            self._forbidden.add(word)
            return "marked invalid with *"
        definition = definition and " ".join(printable(definition).split())
        if (known := self._entries.get(word)) is not None:
            self._report.repeats += 1
            if definition in known or len(known) > LONGEST_LINE:
                return None
            definition = f"{known} / {definition}" if known else definition
        self._entries[word] = definition
        return None

    def finish(self) -> dict[str, str]:
        """The words with their definitions. One marked invalid on any line stays out."""
        for word in self._forbidden:
            self._entries.pop(word, None)
        if not self._entries:
            found = "".join(f" Skipped: {reason}." for reason in self._report.reasons()[:2])
            raise WordrackError(
                f"has no playable words.{found} Give one word a line, of 2 to 15 letters A to Z."
            )
        return self._entries


def _text(data: bytes, suffix: str) -> str:
    for signatures, kind in _CONTAINERS.items():
        if data.startswith(signatures):
            raise WordrackError(
                f"is {kind}, a binary file and not plain text. "
                "Unpack it, or save the words as text or CSV."
            )
    text = decode_text(data)
    start = text[: MEGABYTE // 10]
    # Binary data full of zeros decodes as UTF-16, but then has no lines.
    garbled = b"\0" in data[:4096] and not start.isascii() and len(split_lines(start)) == 1
    if suffix in _COMPILED_SUFFIXES or garbled or len(_CONTROL.findall(start)) > len(start) / 50:
        raise WordrackError(
            "is a binary file, perhaps a compiled lexicon. Give a text file with one word a line."
        )
    if not text or text.isspace():
        raise WordrackError("is empty. Give a text file with one word a line.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise WordrackError(
            f"has over {MOST_LINES:,} lines. Use a list of at most {MOST_WORDS:,} words."
        )
    return text


def _content_lines(text: str, report: Report) -> list[str]:
    """The lines, with those that hold no entry made empty so that the rest keep their numbers."""
    for character in _INVISIBLE:
        text = text.replace(character, "")
    lines = list(map(str.rstrip, split_lines(text)))
    for at, line in enumerate(lines):
        if line[:1].isalnum() and len(line) <= LONGEST_LINE:
            continue
        content = line.lstrip(' \t,;"').lstrip()
        if content.startswith("#") and _COMMENT.match(line):
            report.comments += 1
            content = ""
        elif len(line) > LONGEST_LINE:
            report.skip(f"over {LONGEST_LINE:,} characters long", at + 1, line)
            content = ""
        lines[at] = line if content else ""
    return lines


def _survey(sample: list[str], layout: Layout) -> bool:
    """Refuse a list that would be misread, and say whether it is mostly in small letters."""
    entries = (layout.split(line)[0] for line in sample)
    words = [entry for entry in entries if any(map(str.isalpha, entry))]
    foreign = [word for word in words if share(map(str.isascii, word[:LONGEST])) < 0.4]
    if len(foreign) > len(words) / 2:
        raise WordrackError(
            f"is mostly in another alphabet, as in {quoted(foreign[0])}. "
            "Give a list of words in the English letters A to Z."
        )
    if has_rows_of_words(sample):
        raise WordrackError("has several words on each line. Put each word on a line of its own.")
    # A spelling list capitalises only names, however many of them it has.
    for_spelling = layout.is_hunspell or any(word.endswith("'s") for word in words)
    return share(map(str.islower, words)) > (0.25 if for_spelling else 0.5)


def _bare(entry: str) -> str:
    """An entry without its quotes and marks."""
    if entry.startswith('"') and entry.endswith('"'):
        entry = entry[1:-1].strip()
    entry = entry.removeprefix("*")
    word = entry.rstrip(MARKS)
    return word if len(entry) - len(word) <= _LONGEST_MARK else entry


def _fault(word: str) -> str:
    if not word:
        return "without a word"
    if len(word.split()) > 1:
        return "with more than one word"
    if re.search("['\u2019\x92-]", word):
        return "with an apostrophe or a hyphen"
    if not _without_accents(word).isalpha():
        return "with digits or signs"
    if not word.isascii():
        return "with accented or non-English letters"
    return f"shorter than {SHORTEST} letters" if len(word) < SHORTEST else f"over {LONGEST} letters"


def _without_accents(word: str) -> str:
    if word.isascii():
        return word
    parts = unicodedata.normalize("NFKD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))
