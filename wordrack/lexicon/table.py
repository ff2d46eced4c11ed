"""Word lists in columns: separated by tabs, or saved from a spreadsheet."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, zip_longest

from wordrack.lexicon.sampling import sample_lines, share, stands_out

NUMBER = re.compile(r"[-+]?\d[\d.,]*[%):]?")
_DELIMITERS = "\t;,|"
_WORD_TITLE = re.compile(r"(\w+[ _])?(words?|word ?list|headwords?)|entry|term|lemma", re.I)
_DEFINITION_TITLE = re.compile(r"def(n|initions?)?|meanings?|description|gloss|clue", re.I)
_OTHER_TITLE = re.compile(r"score|points|value|length|rank|notes?|id|count|frequency", re.I)
_MOST_ROWS_ABOVE = 10
_MOST_LINES_IN_A_CELL = 20


@dataclass(frozen=True)
class Table:
    """Where the words and the definitions are, and how many lines lie above the first word."""

    delimiter: str
    start: int
    word_column: int
    definition_column: int | None
    width: int

    def split(self, line: str) -> tuple[str, str]:
        """A row's word and definition."""
        cells = _cells(line if self.word_column else line.lstrip(), self.delimiter)
        word = cells[self.word_column] if self.word_column < len(cells) else ""
        if (column := self.definition_column) is None:
            return word.strip(), ""
        # A last column that nobody put in quotes may hold the delimiter itself.
        end = None if column == self.width - 1 else column + 1
        return word.strip(), self.delimiter.join(cells[column:end]).rstrip(self.delimiter)


def find_table(lines: list[str], *, spreadsheet: bool) -> Table | None:
    """The table that some lines form, if any. Rows that span lines are joined in place."""
    top = list(islice(((at, line) for at, line in enumerate(lines) if line), _MOST_ROWS_ABOVE))
    delimiter = _delimiter([line for _, line in top], sample_lines(lines))
    if not (delimiter := delimiter or ("," if spreadsheet else "")):
        return None
    _join_broken_rows(lines, delimiter)
    spreadsheet = spreadsheet or delimiter in ",;"
    start, header = _header(lines, [at for at, _ in top], delimiter, spreadsheet)
    rows = _rows(lines[start:], delimiter)
    columns = _columns(rows)
    word = _titled(header, _WORD_TITLE)
    if word is None:
        word = next((at for at, cells in enumerate(columns) if _holds_words(cells)), None)
    if word is None:
        return None
    definition = _titled(header, _DEFINITION_TITLE)
    if definition is None:
        # Under a title that we do not know, only phrases pass for definitions.
        text = re.compile(r"[^\W\d]\S* \S" if header else r"[^\W\d]{2}")
        later = range(word + 1, len(columns))
        definition = next((at for at in later if _mostly(text.search, columns[at])), None)
    widths = [len(row) for row in rows if len(row) > (definition or 0)]
    return Table(delimiter, start, word, definition, len(header) or min(widths, default=1))


def _cells(line: str, delimiter: str) -> list[str]:
    if '"' in line:
        try:
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass  # The quotes are part of the text.
    return line.split(delimiter)


def _rows(lines: list[str], delimiter: str) -> list[list[str]]:
    rows = ([cell.strip() for cell in _cells(line, delimiter)] for line in sample_lines(lines))
    return [row for row in rows if any(row)]


def _columns(rows: list[list[str]], most: int = 100) -> list[list[str]]:
    return [list(cells) for cells in islice(zip_longest(*rows, fillvalue=""), most)]


def _delimiter(top: list[str], sample: list[str]) -> str:
    """The character that parts a header's titles, or else ends the first cell of most lines."""
    for delimiter in _DELIMITERS:
        if any(is_titled([cell.strip() for cell in _cells(line, delimiter)]) for line in top):
            return delimiter
    for delimiter in _DELIMITERS:
        first_cell = re.compile(rf'("[^"]*"|[^\s;,|]*) *{re.escape(delimiter)}')
        if share(first_cell.match(line.lstrip()) for line in sample) > 0.5:
            return delimiter
    return "\t" if share("\t" in line.lstrip() for line in sample) > 0.5 else ""


def _join_broken_rows(lines: list[str], delimiter: str) -> None:
    """Mend rows with a line break in a quoted cell. A stray quote never swallows another row."""
    opens_cell = re.compile(rf'(^|{re.escape(delimiter)})"[^"]*$')
    next_row = re.compile(rf'("\w+"|\w+){re.escape(delimiter)}(?! )|"\w+"$')
    for first, line in enumerate(lines):
        if not (line.count('"') % 2 and opens_cell.search(line.replace('""', ""))):
            continue
        for last in range(first + 1, min(first + _MOST_LINES_IN_A_CELL, len(lines))):
            if next_row.match(lines[last]):
                break
            if lines[last].count('"') % 2:
                row = " ".join(lines[first : last + 1])
                lines[first : last + 1] = [row] + [""] * (last - first)
                break


def _header(
    lines: list[str], top: list[int], delimiter: str, spreadsheet: bool
) -> tuple[int, list[str]]:
    """The number of lines down to the header, and its titles; 0 and none without a header."""
    below_titles = True
    for at in top:
        row = [cell.strip() for cell in _cells(lines[at], delimiter)]
        if is_titled(row):
            return at + 1, row
        if below_titles and any(row):
            columns = _columns(_rows(lines[at + 1 : at + 200], delimiter))
            if _is_header(row, columns, spreadsheet):
                return at + 1, row
            below_titles = sum(map(bool, row)) == 1 and not any(map(str.isalpha, row))
    return 0, []


def is_titled(row: list[str]) -> bool:
    """Whether a row names a column of words and another that we know."""
    others = (_titled(row, titles) for titles in (_DEFINITION_TITLE, _OTHER_TITLE))
    return _titled(row, _WORD_TITLE) is not None and any(at is not None for at in others)


def _is_header(row: list[str], columns: list[list[str]], spreadsheet: bool) -> bool:
    """Whether a first row differs from those below it. WORD may be a title or a word."""
    if sum(map(bool, row)) < sum(share(cells) > 0.9 for cells in columns):
        return False
    if spreadsheet and _titled(row, _WORD_TITLE) is not None:
        return True
    for cell, cells in zip(row, columns, strict=False):
        if cell[:1].isalpha() and share(map(NUMBER.fullmatch, cells)) > 0.9:
            return True
        odd = cell.isalpha() and _holds_words(cells) and stands_out(cell, cells)
        if odd and (is_word_title(cell) or (spreadsheet and len(cells) > 1)):
            return True
    return False


def is_word_title(text: str) -> bool:
    """Whether text is what people write above a column of words."""
    return bool(_WORD_TITLE.fullmatch(text))


def _titled(row: list[str], titles: re.Pattern[str]) -> int | None:
    """The column with such a title: `Word` rather than `Root word`, if there are both."""
    found = [at for at, cell in enumerate(row) if titles.fullmatch(cell)]
    return min(found, key=lambda at: len(row[at]), default=None)


def _holds_words(cells: list[str]) -> bool:
    return share(re.fullmatch(r"[^\W\d][^\s\d]*", cell) for cell in cells) >= 0.5


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return share(test(cell) for cell in cells if cell) > 0.5
