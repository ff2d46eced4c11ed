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
_RARE_FILLERS = "*+#"  # These mean an empty square only where they fill the board.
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
    filler = max(_FILLERS + _RARE_FILLERS, key=everything.count)
    drawn = everything.count(filler) >= _MANY
    if drawn:
        table = _drawn_squares(drawing, separator)
    elif separator == "|":
        table = [_barred_squares(row, drawing.labelled) for row in rows]
    elif separator:
        table = _spreadsheet_squares(drawing, separator)
    else:
        table = _spaced_squares(drawing)
    fillers = _FILLERS + (filler if drawn else "")
    return [_checked(table[index], index, row.number, fillers) for index, row in enumerate(rows)]


def _without_side_text(text: str) -> str:
    """Drop what is printed to the right of a frame. One letter there may be a last square."""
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


def _barred_squares(row: Line, labelled: bool) -> list[str]:
    """Bars stand between the squares, and perhaps at both ends."""
    cells = _cells(row, "|")
    if cells[0] or not (labelled or len(cells) > SIZE):
        return cells
    return cells[1:] if cells[-1] else cells[1:-1]


def _spreadsheet_squares(drawing: Drawing, separator: str) -> list[list[str]]:
    table = [_cells(row, separator) for row in drawing.rows]
    if drawing.labelled:
        table = [cells if cells[:1] != [""] else cells[1:] for cells in table]
    if separator == "\t" and not any(
        row.text.endswith("\t") and row.text.strip() for row in drawing.rows
    ):
        return [cells + [""] * (SIZE - len(cells)) for cells in table]  # An editor stripped them.
    # Spare columns are at the right, unless the first is empty too and might be a margin.
    anchored = drawing.labelled or any(cells[0] for cells in table)
    if anchored and len(set(map(len, table))) == 1:
        return [cells if any(cells[SIZE:]) else cells[:SIZE] for cells in table]
    return table


def _spaced_squares(drawing: Drawing) -> list[list[str]]:
    """Empty squares are spaces, so work out which columns of the text are the board's."""
    left, right = _frame(drawing)
    if right is None:
        _require_even_width(drawing)
    marks = _marks(drawing, left, right)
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


def _marks(drawing: Drawing, left: int, right: int | None) -> dict[tuple[int, int], str]:
    """Each sign on the board, by its row and its column in the text."""
    columns = _header_columns(drawing.header) if right is None else None
    marks = {}
    for index, (_, text) in enumerate(drawing.rows):
        # Without a bar to end the row, a side panel begins after a gap wider than a square.
        if columns and not text[columns[-1] + 1 : columns.stop + 2].strip():
            text = text[: columns.stop]
        for match in re.finditer(r"\[\S\]|\S", text[:right]):
            if match.start() >= left:
                marks[index, match.start() + len(match[0]) // 2] = match[0]
    return marks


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


def _require_even_width(drawing: Drawing) -> None:
    """Where nearly all rows are padded to one width, one that is not has lost or gained a space."""
    usual, count = Counter(len(row.text) for row in drawing.rows).most_common(1)[0]
    if usual >= SIZE and count >= SIZE - 2 and not drawing.labelled:
        for index, row in enumerate(drawing.rows):
            if len(row.text) != usual:
                raise WordrackError(
                    f"line {row.number}: row {index + 1} has {len(row.text)} characters, "
                    f"and the other rows have {usual}. Check its spaces."
                )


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
