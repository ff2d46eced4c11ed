"""Telling how a word list is laid out: where on a line the word and its definition are."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from wordrack.lexicon.sampling import sample_lines, share, stands_out
from wordrack.lexicon.table import NUMBER, find_table, is_word_title

# What may follow a word to say which list has it. Apostrophes, hyphens and stops are spelling.
MARKS = "#$+!^*%&~@=?:<>§†‡°•¢£€¥"
SPREADSHEET_SUFFIXES = (".csv", ".tsv")
HUNSPELL_SUFFIX = ".dic"
_HUNSPELL_WARNING = (
    "A Hunspell dictionary holds stems only: plurals and tenses are missing. "
    "Expand it with its .aff file first, for example with Hunspell's unmunch."
)
_END_OF_STEM = re.compile(r"[/\t]| \w\w:")
_TITLE_WORDS = re.compile(r"\b(words|word ?list|list|lexicon|dictionary|copyright)\b", re.I)
_MOST_TITLE_LINES = 10
_NEARLY_ALL = 0.8


@dataclass(frozen=True)
class Layout:
    """How to split a line into word and definition, and how many lines precede the first word."""

    split: Callable[[str], tuple[str, str]]
    start: int = 0
    warning: str = ""


def find_layout(lines: list[str], suffix: str) -> Layout:
    """Work out the layout of a file, given with its comments emptied."""
    sample = [line.lstrip() for line in sample_lines(lines)]
    first = next((at for at, line in enumerate(lines) if line), 0)
    counted = lines[first].strip().isdigit()
    flagged = share(re.match(r"\*?\w+/\w", line) for line in sample)
    named = suffix == HUNSPELL_SUFFIX
    if flagged > (0 if counted or named else 0.3) or (counted and named):
        return Layout(_split_hunspell, first + 1 if counted else 0, _HUNSPELL_WARNING)
    if table := find_table(lines, spreadsheet=suffix in SPREADSHEET_SUFFIXES):
        return Layout(table.split, table.start)
    ranked = share(_without_rank(line) != line for line in sample) > 0.5
    texts = [_without_rank(line) for line in sample] if ranked else sample
    defined = share(len(text.split(None, 1)) > 1 for text in texts) >= _NEARLY_ALL

    def split(line: str) -> tuple[str, str]:
        return _split_text(_without_rank(line) if ranked else line, defined)

    return Layout(split, _title_lines(lines, split))


def has_rows_of_words(sample: list[str]) -> bool:
    """Whether lines hold runs of words in order, which would pass for words with definitions."""
    return share(map(_is_row_of_words, sample)) >= _NEARLY_ALL


def _is_row_of_words(line: str) -> bool:
    row = re.split(r"[\s,;]+", line.strip(" ,;"), maxsplit=50)[:50]
    alike = all(len(word) > 1 and word.isalpha() for word in row) and (
        line.isupper() or line.islower()
    )
    return len(row) > 3 and alike and row == sorted(row)


def _split_hunspell(line: str) -> tuple[str, str]:
    return _END_OF_STEM.split(line.lstrip(), maxsplit=1)[0].strip(), ""


def _without_rank(line: str) -> str:
    parts = line.split(None, 1)
    return parts[1] if len(parts) == 2 and NUMBER.fullmatch(parts[0]) else line


def _split_text(line: str, defined: bool) -> tuple[str, str]:
    """A line's word and definition. A phrase comes back whole, as the word."""
    word, *after = line.split(None, 1)
    if not after:
        return word, ""
    rest = after[0]
    if not rest.strip(MARKS):
        return word + rest, ""
    if rest.startswith("#"):
        return word, ""
    # Even where few words have a definition, a tab or a change of case shows one.
    if defined or f"{word}\t" in line or (word.isupper() and rest != rest.upper()):
        return word, "" if NUMBER.fullmatch(rest) else re.sub(r"^[-:=\u2013\u2014] ", "", rest)
    return line.strip(), ""


def _title_lines(lines: list[str], split: Callable[[str], tuple[str, str]]) -> int:
    """How many lines at the top are a title, whose first word must not pass for an entry."""
    start = 0
    for at in islice((at for at, line in enumerate(lines) if line), _MOST_TITLE_LINES):
        line = lines[at].strip()
        below = [split(line)[0] for line in lines[at + 1 : at + 200] if line]
        odd = stands_out(split(line)[0], below)
        set_apart = bool(below) and not lines[at + 1] and all(lines[at + 2 : at + 4][: len(below)])
        if len(line.split()) == 1:
            is_title = is_word_title(line.strip('"')) and (odd or set_apart)
        else:
            is_title = odd or (set_apart and bool(_TITLE_WORDS.search(line)))
        if not is_title:
            break
        start = at + 1
    return start
