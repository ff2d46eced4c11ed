"""Cutting the rows of a text grid into squares.

An empty square is drawn as a sign, as an empty cell between separators, or as a space.
"""

import csv
import re
from collections import Counter

from wordrack.board.move import EMPTY, square_name
from wordrack.board.rules import STANDARD
from wordrack.errors import WordrackError, quoted
from wordrack.formats.grid_rows import SIZE, Drawing, Line

_FILLERS = "._-"
_PREMIUM_SIGN = re.compile(r"""[='"*+^~]|\*\*|[TD23][WL]S?|[WL][23]""", re.IGNORECASE)
_TILE = re.compile(r"[A-Za-z]|\[[A-Za-z]\]")
_SQUARE = re.compile(
    r"\[\S\]|(?<![^\s\]])(?:[TD23][WL]S?|[WL][23]|\.\.|--|__|\*\*)(?![^\s\[])|\S", re.IGNORECASE
)
# More than any board has premiums, and fewer than a full board has empty squares.
_MANY = 62
_WIDEST_SQUARE = 4


def read_squares(drawing: Drawing) -> list[list[str]]:
    """Each row's squares: a dot, a letter, or a letter in brackets."""
    rows = [Line(number, _without_side_text(text)) for number, text in drawing.rows]
    drawing = drawing._replace(rows=rows)
    everything = "".join(row.text for row in rows)
    separator = next((sign for sign in "|\t,;" if _separates(sign, rows)), "")
    filler, count = max(Counter(re.findall(r"[-._*+#]", everything + ".")).items(), key=_by_count)
    if count >= _MANY:
        table = _drawn_squares(drawing, separator)
    elif separator:
        table = [_separated_squares(row, separator, drawing.labelled) for row in rows]
    else:
        table = _spaced_squares(drawing)
    fillers = _FILLERS + (filler if count >= _MANY else "")
    return [_checked(table[index], index, row.number, fillers) for index, row in enumerate(rows)]


def _by_count(item: tuple[str, int]) -> int:
    return item[1]


def _without_side_text(text: str) -> str:
    inside, bar, outside = text.rpartition("|")
    framed = inside.lstrip().startswith("|") and inside.count("|") != SIZE - 1
    return inside + bar if framed and (inside.count("|") < SIZE or len(outside) > 1) else text


def _separates(sign: str, rows: list[Line]) -> bool:
    counts = sorted(row.text.count(sign) for row in rows)
    if sign == "\t":  # An editor strips the tabs that end a row.
        return counts[-1] > 1
    return counts[SIZE // 2] > SIZE // 2


def _cells(row: Line, separator: str) -> list[str]:
    if separator in (",", ";") and '"' in row.text:
        try:
            return [cell.strip() for cell in next(csv.reader([row.text], delimiter=separator))]
        except csv.Error:
            raise WordrackError(f"line {row.number} is not CSV. Check its quotes.") from None
    return [cell.strip() for cell in row.text.split(separator)]


def _drawn_squares(drawing: Drawing, separator: str) -> list[list[str]]:
    """Every square has a sign, so spaces and bars mean nothing."""
    table = []
    for row in drawing.rows:
        if separator:
            table.append([cell for cell in _cells(row, separator) if cell])
        else:
            table.append(_SQUARE.findall(row.text.replace("|", " ")))
    dotted = all(row.text.lstrip().startswith(". ") for row in drawing.rows)
    if drawing.labelled and dotted and len(table[0]) != SIZE:  # Labels such as `8.`
        return [squares[1:] for squares in table]
    return table


def _separated_squares(row: Line, separator: str, labelled: bool) -> list[str]:
    cells = _cells(row, separator)
    if separator == "|":
        framed = not cells[0] and (labelled or len(cells) > SIZE)
        cells = cells[1:] if framed else cells
        return cells[:-1] if framed and cells and not cells[-1] else cells
    if labelled and not cells[0]:
        del cells[0]
    while (labelled or separator == "\t") and len(cells) > SIZE and not cells[-1]:
        cells.pop()
    return cells + [""] * (SIZE - len(cells)) if separator == "\t" else cells


def _spaced_squares(drawing: Drawing) -> list[list[str]]:
    """Empty squares are spaces, so work out which columns of the text are the board's."""
    rows = [row.text for row in drawing.rows]
    left, right = _frame(drawing)
    marks = {
        (index, match.start() + (match[0][0] == "[" and len(match[0]) == 3)): match[0]
        for index, text in enumerate(rows)
        for match in re.finditer(r"\[\S\]|\S", text[:right])
        if match.start() >= left
    }
    used = {column for _, column in marks}
    layouts = [columns for columns in _layouts(drawing, left, right) if used.issubset(columns)]
    tables = [
        [[marks.get((index, column), "") for column in columns] for index in range(SIZE)]
        for columns in layouts
    ]
    tables = [table for table in tables if _premiums_fit(table)] or tables
    if any(table != tables[0] for table in tables):
        row, column = STANDARD.centre
        tables = [table for table in tables if _TILE.fullmatch(table[row][column])]
    if not tables or any(table != tables[0] for table in tables):
        raise _unaligned(drawing, marks, left, right)
    return tables[0]


def _frame(drawing: Drawing) -> tuple[int, int | None]:
    """The columns of the text between the bars at the sides, if the rows have them."""
    bars = [tuple(match.start() for match in re.finditer(r"\|", row.text)) for row in drawing.rows]
    usual = Counter(bars).most_common(1)[0][0]
    for index, row in enumerate(drawing.rows):
        if bars[index] != usual:
            raise WordrackError(
                f"line {row.number}: row {index + 1} does not line up with the other rows. "
                f"Give it {SIZE} squares, with its bars below theirs."
            )
    return (usual[0] + 1 if usual else 0), (usual[-1] if len(usual) > 1 else None)


def _layouts(drawing: Drawing, left: int, right: int | None) -> list[range]:
    """The evenly spaced columns that the frame or the column labels allow."""
    widths = {len(row.text) for row in drawing.rows}
    if right is None and (columns := _header_columns(drawing.header)):
        return [columns]
    if right is None and len(widths) == 1 and not drawing.labelled and min(widths) >= SIZE:
        right = min(widths)
    layouts = []
    for step in range(1, _WIDEST_SQUARE + 1):
        margin = 2 * _WIDEST_SQUARE if drawing.labelled and not left else step - (not left)
        for first in range(left, left + margin + 1):
            columns = range(first, first + SIZE * step, step)
            if right is None or 0 < right - columns[-1] <= step + 1:
                layouts.append(columns)
    return layouts


def _header_columns(header: str) -> range | None:
    labels = re.finditer(r"[0-9]{1,2}(?![0-9])|\w", header)
    places = [label.end() - 1 for label in labels][:SIZE]
    if len(places) < SIZE:
        return None
    step = places[1] - places[0]
    columns = range(places[0], places[0] + SIZE * step, step)
    return columns if places[:9] == list(columns[:9]) else None


def _premiums_fit(table: list[list[str]]) -> bool:
    return all(
        STANDARD.premium(row, column).label
        for row, squares in enumerate(table)
        for column, square in enumerate(squares)
        if _PREMIUM_SIGN.fullmatch(square)
    )


def _unaligned(
    drawing: Drawing, marks: dict[tuple[int, int], str], left: int, right: int | None
) -> WordrackError:
    """Name the first sign that misses the columns which most of the others keep to."""
    layouts = _layouts(drawing, left, right)
    best = max(layouts, key=lambda columns: sum(at in columns for _, at in marks), default=None)
    for (index, column), sign in marks.items():
        if best is not None and column not in best:
            return WordrackError(
                f"line {drawing.rows[index].number}: {quoted(sign)} at character {column + 1} of "
                f"row {index + 1} is in none of the {SIZE} columns. Check the spaces before it."
            )
    return WordrackError(
        f"Cannot tell which column each tile is in on lines {drawing.rows[0].number} to "
        f"{drawing.rows[-1].number}. Write a dot for each empty square."
    )


def _checked(squares: list[str], row: int, line: int, fillers: str) -> list[str]:
    if len(squares) != SIZE:
        raise WordrackError(f"line {line}: row {row + 1} has {len(squares)} squares. Give {SIZE}.")
    checked = []
    for column, square in enumerate(squares):
        sign = square[1] if re.fullmatch(r"\[.\]", square) else square
        place = f"line {line}: {quoted(square)} on {square_name(row, column)}"
        if _TILE.fullmatch(square):
            checked.append(square)
        elif len(sign) <= 2 and not sign.strip(fillers):
            checked.append(EMPTY)
        elif not _PREMIUM_SIGN.fullmatch(sign):
            raise WordrackError(
                f"{place} is not a tile. Use a capital, a small letter for a blank, "
                "or a dot for an empty square."
            )
        elif STANDARD.premium(row, column).label:
            checked.append(EMPTY)
        else:
            raise WordrackError(
                f"{place} is not a tile, and the standard board has no premium there. "
                "Use a letter or a dot."
            )
    return checked
