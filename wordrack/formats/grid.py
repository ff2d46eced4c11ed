"""Text grids: a board as rows of letters, as people type them and other programs print them.

`read_grid` takes four steps, and the file follows their order:

1. Colours are dropped, and ornamental signs such as box-drawing are made plain.
2. The board's rows are picked out from titles, borders and side panels: by their labels, if those
   count off a whole board, and otherwise as the longest run of lines that look like rows.
3. Each row is split into squares. An empty square may be a *filler* such as a dot, an empty cell
   between separators, or a space. For spaces, every even spacing of the columns is tried.
4. The rack and the scores are read from the lines around the board.

A text that could mean two boards is refused.
"""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wordrack.core.alphabet import A_TO_Z, Alphabet
from wordrack.core.arguments import require_type
from wordrack.core.board import Board
from wordrack.core.move import EMPTY, square_name
from wordrack.core.position import FEWEST_PLAYERS, POSITION_WANTED, Position
from wordrack.core.rules import LAST_TURNS, STANDARD, Rules, RulesSource, write_rules_line
from wordrack.core.tiles import read_rack
from wordrack.errors import WordrackError, advise, quoted
from wordrack.formats.clues import Clues, decide_rules, public_names
from wordrack.formats.endings import ENDING_FIELDS, ending_fields, with_ending_fields

LONGEST_GRID = 100_000  # Characters.
LONGEST_LINE = 1_000
# `wordrack moves` prints this beside the rack, which still holds the tiles in brackets.
TOP_PLAY_CAPTION = "Top play, in brackets:"
# `wordrack analyse` puts this sign on the squares where dangerous replies land, and says so.
DANGER_SIGN = "!"
DANGER_CAPTION = f"{DANGER_SIGN} marks where"

_FIELDS = "|".join(["lexicon", "rules", *ENDING_FIELDS])
_NAMED = re.compile(rf"^[ \t]*({_FIELDS}): *(\S+)[ \t]*(?=[\r\n]|\Z)", re.I | re.MULTILINE)
_MARKDOWN = re.compile(r"```|# +\w\w")  # A code fence, or a heading.


class Line(NamedTuple):
    """Text, and the number of the line that it came from."""

    number: int
    text: str


class Drawing(NamedTuple):
    """A board's rows, with any labels blanked out, and the line of column labels if it has one."""

    rows: list[Line]
    labelled: bool = False
    header: str = ""


def read_grid(
    text: str, *, rules: RulesSource | None = None, default_rules: RulesSource | None = None
) -> Position:
    """Read a board drawn as text, with its `Rack:`, `Lexicon:` and `Rules:` lines if it has them.

    The rules are chosen as by `read_cgp`. A drawing that could mean two boards is refused.
    """
    require_type(text, str, "the text of the grid as a string")
    if len(text) > LONGEST_GRID:
        raise WordrackError(f"The text is over {LONGEST_GRID:,} characters. Give one board.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    named = {name.lower(): value for name, value in _NAMED.findall(text)}
    if DANGER_CAPTION in text:
        text = text.replace(DANGER_SIGN, " ")
    lines = _clean_lines(
        _NAMED.sub("```", text)
    )  # A fence is left out, and keeps the line numbers.
    drawn = [line for line in lines if not _MARKDOWN.match(line.text)]
    drawn = [line for line in drawn if not _RACK.match(line.text)]
    clues = Clues(named.get("rules", ""), lexicon=named.get("lexicon", ""))
    drawing, bare_rack = _board_and_rack(drawn, decide_rules(clues, rules, default_rules).size)
    racks = [*_written_racks(lines), *bare_rack]
    spelling = " ".join(line.text for line in drawing.rows + racks)
    game = decide_rules(
        clues._replace(spelling=spelling, size=len(drawing.rows)), rules, default_rules
    )
    _require_whole(drawing.rows, game.size)
    rows = _read_rows(drawing, game, without_marked=TOP_PLAY_CAPTION in text)
    if "".join(rows).islower() and "rules" not in named:  # Typed so, and not a board of blanks.
        rows = [row.upper() for row in rows]
    board, rack = Board(rows, rules=game), _only_rack(racks, game)
    position = Position(board, rack, scores=_printed_scores(lines), lexicon=named.get("lexicon"))
    return with_ending_fields(position, named)


def write_grid(position: Position) -> str:
    """Write the board with a dot for an empty square, then the rack. Scores are left out."""
    require_type(position, Position, POSITION_WANTED)
    board, lexicon = position.board, position.lexicon
    lines = board.rows + [f"Rack: {position.rack}"] * bool(position.rack)
    if lexicon and re.fullmatch(r"[\w.+-]+", lexicon):
        lines.append(f"Lexicon: {lexicon}")
    is_standard = board.rules == STANDARD and board.rules.ending != LAST_TURNS
    if not is_standard or any(public_names(STANDARD, lexicon)) or board.tiles.islower():
        lines.append(f"Rules: {write_rules_line(board.rules)}")
    if len(position.scores) > FEWEST_PLAYERS:  # A grid is read as a game of two.
        position = replace(position, last_turns=None)
    lines += [f"{name.capitalize()}: {value}" for name, value in ending_fields(position).items()]
    alphabet = board.rules.tiles.alphabet
    return alphabet.to_notation("\n".join(lines)) + "\n"


# Step 1: plain lines.

_PLAIN_SIGNS = str.maketrans(
    {chr(code): "+" for code in range(0x2500, 0x2580)}  # Box-drawing: corners, unless named below.
    | dict.fromkeys("│┃║┆┊╎¦", "|")
    | dict.fromkeys("─━═┄┈╌\u2013\u2014\u2212", "-")
    | dict.fromkeys("•∙⋅◦□▢", ".")
    | dict.fromkeys("★☆", "*")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("₀₁₂₃₄₅₆₇₈₉", "")  # The values printed on tiles.
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\x1a", "")
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_MIDDLE_DOT = re.compile(r"(?<![\[ ][Ll])·|·(?![Ll][\] ])")  # Unless it is in the tile L·L.
_MOST_MIDDLE_DOTS = 20  # More are empty squares, and not punctuation.
# A row as a string in a program's list of rows.
_QUOTED_ROW = re.compile(r"""\s*\[?(["'])([\w.]{13,})\1,?\]?\s*""")


def _clean_lines(text: str) -> list[Line]:
    """The lines of a text, with colours dropped and ornamental signs made plain."""
    text = unicodedata.normalize("NFKC", _COLOUR.sub("", text).translate(_PLAIN_SIGNS))
    if text.count("·") > _MOST_MIDDLE_DOTS:
        text = _MIDDLE_DOT.sub(".", text)
    lines = []
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise WordrackError(f"line {number} is over {LONGEST_LINE:,} characters. Give a row.")
        quoted_row = _QUOTED_ROW.fullmatch(line)
        lines.append(Line(number, quoted_row[2] if quoted_row else line.replace("[ ]", "[.]")))
    return lines


# Step 2: which lines are the board.

_MANY_FILLERS = 7  # A line with more dots or underscores is a row, whatever else it has.
_FEWEST_SIGNS = 12  # A line with fewer is a row only if its signs all stand apart.
_PLAIN_ROW = re.compile(r"(?:[^\W\d]|[][.·])+")  # Letters and dots alone.
_PREMIUMS_ALONE = re.compile(r""" *[0-9]{0,2}(?: *[-='"*A-Za-z](?!\S))+ *""")
_SPARE_ROW = re.compile(r"(?:[ ,;]*[,;] *)?")  # Empty, or a spreadsheet's row of empty cells.
_LABEL = re.compile(r"""[ |"]*(?:0(?=[0-9]))?([0-9]{1,2}|[A-Za-z])(?:"(?=[,;]))?[:)]?""")
# Column labels: the first nine with anything between them, or all run together.
_HEADER = re.compile(
    r"\bA\W+B\W+C\W+D\W+E\W+F\W+G\W+H\W+I\b|ABCDEFGHIJKLMNO"
    r"|\b0?1\W+0?2\W+0?3\W+0?4\W+0?5\W+0?6\W+0?7\W+0?8\W+0?9\b|123456789",
    re.IGNORECASE,
)
# A word followed by another or by a separator, a word in small letters, or a decimal number.
_PROSE = re.compile(
    r"[A-Za-z]{3}[^\s,;:]{0,40}[\s,;:]\W*\w|[a-z]{3}|[A-Za-z]{3}[,;\t]|[0-9]\.[0-9]"
)


def _board_and_rack(lines: list[Line], size: int) -> tuple[Drawing, list[Line]]:
    """The board, and the last line if it is a rack of tiles alone.

    In a board of spaces such a line may be the last row, so it is first tried as one.
    """
    drawing = _find_drawing(lines, size)
    last = next((line for line in reversed(lines) if line.text.strip()), Line(0, ""))
    if not _BARE_RACK.fullmatch(last.text.strip()):
        return drawing, []
    if len(drawing.rows) != size and not last.text[0].isspace():  # Else it is set out like a row.
        drawing = _find_drawing(lines[: lines.index(last)], size)
    end = max(drawing.rows, default=last).number
    below = [line for line in lines if line.number > end and not _is_border(line.text)]
    return drawing, below if below == [last] else []


def _require_whole(rows: list[Line], size: int) -> None:
    other = advise("use --rules", page="choose another game")
    advice = f"Give {size} lines of {size} squares, with a dot for an empty square, or {other}."
    if len(rows) < 2:
        raise WordrackError(f"There is no board in this text. {advice}")
    if len(rows) != size:
        place = f"lines {rows[0].number} to {rows[-1].number}"
        raise WordrackError(f"The board on {place} has {len(rows)} rows. {advice}")


def _find_drawing(lines: list[Line], size: int) -> Drawing:
    """The lines that make `size` rows. If none do, those that most look like a board."""
    content = [line for line in lines if line.text.strip() and not _is_horizontal_line(line.text)]
    if len(content) == size and all(_PLAIN_ROW.fullmatch(line.text) for line in content):
        return Drawing(content)
    block = _longest_block(content, size)
    counted = _labelled_rows(content, size)
    if not (rows := counted or _unlabelled_rows(lines, block, size)):
        return Drawing([])
    above = [line.text for line in content if line.number < rows[0].number]
    header = next(filter(_HEADER.search, reversed(above)), "")
    labelled = bool(counted) or all(re.match(r" *[0-9]", row.text) for row in rows)
    return Drawing(_without_labels(rows) if labelled else rows, labelled, header)


def _is_border(text: str) -> bool:
    """Whether a line next to a board is empty, a horizontal line or column labels."""
    return not text.strip() or _is_horizontal_line(text) or _HEADER.search(text) is not None


def _is_horizontal_line(text: str) -> bool:
    return not text.strip("-=_+|: \t") and re.search(r"[-=_]{3}|\+-+\+", text) is not None


def _looks_like_row(text: str, size: int) -> bool:
    if _HEADER.search(text):
        return False
    if re.match(r" *\w{0,2} *\|", text) or sum(map(text.count, "._")) > min(
        size // 2, _MANY_FILLERS
    ):
        return True
    if len(text.replace(" ", "")) < min(size - 1, _FEWEST_SIGNS):
        return _PREMIUMS_ALONE.fullmatch(text) is not None
    return not (_PROSE.search(text) and re.search(r"[\s,;:]", text.strip(" ")))


def _longest_block(lines: list[Line], size: int) -> list[Line]:
    """The longest run of rows. One odd line within it is kept, so that an error can name it."""
    blocks: list[list[int]] = []
    for index, line in enumerate(lines):
        if _looks_like_row(line.text, size):
            if not blocks or index - blocks[-1][-1] > 2:
                blocks.append([])
            blocks[-1].append(index)
    if sum(len(block) // size for block in blocks) > 1:
        raise WordrackError("The text has more than one board. Give one.")
    longest = max(blocks, key=len, default=[])
    return lines[longest[0] : longest[-1] + 1] if longest else []


def _labelled_rows(content: list[Line], size: int) -> list[Line]:
    """The first lines whose labels count off a whole board, or none.

    Labelled rows that follow are included, so that a board that is too large is seen to be.
    """
    labels = [_label(line.text)[0] for line in content]
    numbers = [str(number) for number in range(size + 1)]
    # From 1, from 0, downwards, or by last digits alone.
    series = numbers[1:], numbers[:-1], numbers[:0:-1], [number[-1] for number in numbers[1:]]
    for start in range(len(content) - size + 1):
        end = start + size
        if labels[start:end] in (*series, list(A_TO_Z[:size])):
            goes_on = labels[end : end + 2] == [str(size + 1), str(size + 2)]
            for label, (_, text) in zip(labels[end:], content[end:], strict=True):
                if not ((goes_on and label.isdigit()) or (label and _looks_like_row(text, size))):
                    break
                end += 1
            return content[start:end]
    return []


def _unlabelled_rows(lines: list[Line], block: list[Line], size: int) -> list[Line]:
    """The rows of a board without labels: `block`, if it has the right number.

    In a board with no dots or bars, an empty row looks like a horizontal line or an empty line. So
    those are then tried as rows too.
    """
    headers = [line for line in lines if _HEADER.search(line.text)]
    choices = [block]
    if (
        lines
        and len(block) != size
        and not any("." in row.text or "|" in row.text for row in block)
    ):
        short = [line for line in lines if sum(map(line.text.count, "-_")) <= size + 2]
        dashed = _longest_block([line for line in short if line.text.strip()], size)
        choices += [dashed, lines[1:] if lines[0] in headers else [*lines]]
    for rows in filter(None, choices):
        has_top = headers or (rows[0] == lines[0] and rows[0].text)
        while has_top and len(rows) > size and _SPARE_ROW.fullmatch(rows[-1].text):
            rows.pop()
        if len(rows) == size:
            return rows
    return block if len(block) > size else max(choices[:2], key=len)


def _label(text: str) -> tuple[str, int]:
    """What could be a row's label, and where it ends."""
    match = _LABEL.match(text)
    return (match[1].upper(), match.end()) if match else ("", 0)


def _without_labels(rows: list[Line]) -> list[Line]:
    """Overwrite the labels with spaces, which keeps every square in its column."""
    blanked, bare = [], []
    for number, text in rows:
        label, end = _label(text)
        blanked.append(Line(number, text := " " * end + text[end:]))
        bare.append(Line(number, re.sub(rf"(?i)(?<![0-9])0?{label}(?=[ |]*$)", "", text)))
    # A label at the right is removed only if every row has one.
    return blanked if set(blanked) & set(bare) else bare


# Step 3: the squares of each row.

_PREMIUM_NAME = "[TDQ234][WL]S?|[WL][234]"
_PREMIUM_SIGN = re.compile(rf"""[='"*+^~]|\*\*|{_PREMIUM_NAME}""", re.IGNORECASE)
_FILLERS = "._-·"
_RARE_FILLERS = "*+#"  # These mean an empty square only where they fill the board.
_SQUARE = re.compile(rf"(?<!\S)(?:{_PREMIUM_NAME}|\.\.|--|__|\*\*)(?!\S)|\S", re.IGNORECASE)

_NO_TILE = ". Use a capital, a small letter for a blank, or a dot for an empty square."
_NO_PREMIUM = ", and this game's board has no premium there. Use a dot, or check "


def _read_rows(drawing: Drawing, rules: Rules, *, without_marked: bool) -> list[str]:
    """The rows as `Board` takes them.

    With `without_marked`, tiles in brackets are a suggested play, and are left out.
    """
    size, alphabet = rules.size, rules.tiles.alphabet
    bars = sorted(row.text.count("|") for row in drawing.rows)[size // 2]
    rows = []
    for number, text in drawing.rows:
        if without_marked:
            text = re.sub(r"\[\S+?\]", lambda mark: EMPTY.center(len(mark[0])), text)
        text = re.sub(r"\[(\S)\]", r" \1 ", alphabet.read(text, joined=False, dots=True))
        rows.append(Line(number, _without_side_text(text, bars, size)))
    everything = "".join(row.text for row in rows)
    separator = next((sign for sign in "|\t,;" if _is_separator(sign, rows)), "")
    filler = max(_FILLERS + _RARE_FILLERS, key=everything.count)
    # A sign is the filler if it covers over a quarter of the board. No premium is that common, and
    # even a finished game has more empty squares.
    drawn = 4 * everything.count(filler) > size * (size + 1)
    table = [_split_by_signs(row, separator, size, alphabet) for row in rows]
    if drawing.labelled and all(len(signs) == size + 1 and signs[0] == "." for signs in table):
        table = [signs[1:] for signs in table]  # Labels such as `8.`
    elif not (drawn or all(len(signs) == size for signs in table)):
        drawing = drawing._replace(rows=rows)
        table = (
            _split_by_cells(drawing, separator) if separator else _split_by_spacing(drawing, rules)
        )
    fillers = _FILLERS + filler * drawn
    return [_check_row(table[at], at, row.number, fillers, rules) for at, row in enumerate(rows)]


def _without_side_text(text: str, usual_bars: int, size: int) -> str:
    """A row without the text to the right of its frame. A lone letter there may be a square."""
    if not text.lstrip().startswith("|") or usual_bars < 2 or 2 < usual_bars == size - 1:
        return text
    *inside, outside = text.split("|", usual_bars if usual_bars < size // 2 else -1)
    framed = len(inside) > 1 and (len(inside) < size or (len(inside) > size and len(outside) > 1))
    return "|".join([*inside, ""]) if framed else text


def _is_separator(sign: str, rows: list[Line]) -> bool:
    counts = sorted(row.text.count(sign) for row in rows)
    if sign == "\t":  # An editor strips the tabs that end a row.
        return counts[-1] > 1
    return counts[len(rows) // 2] > max(2, len(rows) // 2)


def _cells(row: Line, separator: str) -> list[str]:
    """A row's cells. Unlike in a word list, a quote after a space is text: a premium's sign."""
    if separator in (",", ";") and '"' in row.text:
        try:
            return [cell.strip() for cell in next(csv.reader([row.text], delimiter=separator))]
        except csv.Error:
            raise WordrackError(f"line {row.number} is not CSV. Check its quotes.") from None
    return [cell.strip() for cell in row.text.split(separator)]


def _split_by_signs(row: Line, separator: str, size: int, alphabet: Alphabet) -> list[str]:
    """A row's squares, on the assumption that each has a sign and spaces mean nothing."""
    text = " ".join(_cells(row, separator or "|"))
    signs = _SQUARE.findall(text)
    # CH may have to be one tile to fit, and on the smallest board `..` is two squares.
    readings = signs, _SQUARE.findall(alphabet.read(text, dots=True)), list(text.strip())
    return next((reading for reading in readings if len(reading) == size), signs)


def _split_by_cells(drawing: Drawing, separator: str) -> list[list[str]]:
    """The cells of a table or a spreadsheet, without its labels, frame and spare columns."""
    size, table = len(drawing.rows), [_cells(row, separator) for row in drawing.rows]
    if framed := separator == "|" and sorted(map(len, table))[size // 2] > size:
        table = [cells if cells[-1] else cells[:-1] for cells in table]
    if framed or drawing.labelled:
        table = [cells[1:] if cells[:1] == [""] else cells for cells in table]
    texts = [row.text for row in drawing.rows if row.text.strip()]
    if separator == "\t" and not any(text.endswith("\t") for text in texts):
        return [cells + [""] * (size - len(cells)) for cells in table]  # An editor stripped them.
    # Extra empty columns are dropped from the right, if the board is known to start at the left:
    # it has labels, or a tile in its first column. One extra column may also come of a separator
    # after each row. That is accepted if it puts a tile on the centre, or the board is empty.
    starts_at_left = drawing.labelled or any(cells[0] for cells in table)
    if all(cells[size:] == [""] for cells in table):
        starts_at_left = (
            starts_at_left or bool(table[size // 2][size // 2]) or not any(map(any, table))
        )
    if starts_at_left and not framed and len(set(map(len, table))) == 1:
        return [cells if any(cells[size:]) else cells[:size] for cells in table]
    return table


def _check_row(squares: list[str], row: int, line: int, fillers: str, rules: Rules) -> str:
    """A row as tiles and dots. Raises unless each square is a tile, a filler or its premium."""
    if len(squares) != rules.size:
        raise WordrackError(
            f"line {line}: row {row + 1} has {len(squares)} squares. Give {rules.size}."
        )
    alphabet, checked = rules.tiles.alphabet, ""
    for column, square in enumerate(map(alphabet.read, squares)):
        is_tile = len(square) == 1 and square in alphabet.letters + alphabet.small
        is_filler = len(square) < 3 and not square.strip(fillers)
        is_premium = rules.premium(row, column).label or (row, column) == rules.centre
        sign = _PREMIUM_SIGN.fullmatch(square)
        if not (is_tile or is_filler or (sign and is_premium)):
            place = f"{quoted(alphabet.to_notation(square))} on {square_name(row, column)}"
            advice = _NO_PREMIUM + advise("--rules.", page="the game.") if sign else _NO_TILE
            raise WordrackError(f"line {line}: {place} is not a tile{advice}")
        checked += square if is_tile else EMPTY
    return checked


# Step 3, for a board whose empty squares are spaces: the squares by their columns in the text.

_WIDEST_SQUARE = 4  # Characters.
_ONE_DIGIT_LABELS = 9  # From 10 on, a column's number may be out of line.

_Signs = dict[tuple[int, int], str]  # Each sign, by its row and its column in the text.


def _split_by_spacing(drawing: Drawing, rules: Rules) -> list[list[str]]:
    """The squares of a board whose empty ones are spaces.

    Of the even spacings that fit the frame or the column labels, those are kept that put every sign
    in a column, then those that put premiums in their places, then those that cover the centre. All
    that are left must give the same board.
    """
    size, (left, right) = rules.size, _find_edges(drawing)
    header = None if "|" in drawing.rows[0].text[left:] else _header_columns(drawing.header, size)
    signs = _find_signs(drawing, left, right, header)
    spacings = [header] if header else _list_spacings(left, right, size, drawing.labelled)
    fitting = [columns for columns in spacings if all(at in columns for _, at in signs)]
    fitting = [columns for columns in fitting if _has_premiums(signs, columns, rules)] or fitting
    tables = [[[signs.get((row, at), "") for at in fit] for row in range(size)] for fit in fitting]
    if any(table != tables[0] for table in tables):
        row, column = rules.centre
        tables = [table for table in tables if table[row][column].isalpha()]
    if not tables or any(table != tables[0] for table in tables):
        raise _alignment_error(drawing, signs, spacings, rules.tiles.alphabet)
    return tables[0]


def _find_edges(drawing: Drawing) -> tuple[int, int | None]:
    """Where the board begins and ends in the text, as far as bars or padded rows show it."""
    rows, size = drawing.rows, len(drawing.rows)
    bars = [tuple(bar.start() for bar in re.finditer(r"\|", row.text)) for row in rows]
    widths = [len(row.text) for row in rows]
    usual, width = max(bars, key=bars.count), max(widths, key=widths.count)
    # Where nearly all rows are padded to one width, one that is not has lost or gained a space.
    padded = not drawing.labelled and width >= size and widths.count(width) >= size - 2
    right = usual[-1] if len(usual) > 1 else width if padded else None
    for index, row in enumerate(rows):
        if bars[index] != usual or (right == width and widths[index] != width):
            raise WordrackError(
                f"line {row.number}: row {index + 1} does not line up with the other rows. "
                f"Give it {size} squares, and check its spaces."
            )
    return usual[0] + 1 if usual else 0, right


def _find_signs(drawing: Drawing, left: int, right: int | None, header: range | None) -> _Signs:
    """Every character between the board's edges that is not a space."""
    signs: _Signs = {}
    for row, (_, text) in enumerate(drawing.rows):
        # Without a bar to end the row, a side panel begins after a gap wider than a square.
        if header and not text[header[-1] + 1 : header.stop + 2].strip():
            text = text[: header.stop]
        signs |= {(row, at): sign for at, sign in enumerate(text[left:right], left) if sign.strip()}
    return signs


def _list_spacings(left: int, right: int | None, size: int, labelled: bool) -> list[range]:
    """The evenly spaced columns that the edges allow."""
    spacings = []
    for step in range(1, _WIDEST_SQUARE + 1):
        margin = 2 * _WIDEST_SQUARE if labelled and not left else step - (not left)
        for first in range(left, left + margin + 1):
            columns = range(first, first + size * step, step)
            if right is None or 0 < right - columns[-1] <= step + 1:
                spacings.append(columns)
    return spacings


def _header_columns(header: str, size: int) -> range | None:
    """The columns of the text that the column labels stand in, if they are evenly spaced."""
    places = [label.end() - 1 for label in re.finditer(r"[0-9]{1,2}(?![0-9])|\w", header)]
    if len(places) < size:
        return None
    step = places[1] - places[0]
    columns = range(places[0], places[0] + size * step, step)
    return (
        columns
        if places[: min(size, _ONE_DIGIT_LABELS)] == list(columns[:_ONE_DIGIT_LABELS])
        else None
    )


def _has_premiums(signs: _Signs, columns: range, rules: Rules) -> bool:
    premiums = (place for place, sign in signs.items() if _PREMIUM_SIGN.fullmatch(sign))
    return all(rules.premium(row, columns.index(at)).label for row, at in premiums)


def _alignment_error(
    drawing: Drawing, signs: _Signs, spacings: list[range], alphabet: Alphabet
) -> WordrackError:
    """An error that names the first sign outside the columns that most of the others are in."""
    best = max(spacings, key=lambda columns: sum(at in columns for _, at in signs), default=None)
    for (row, at), sign in signs.items():
        if best and at not in best:
            return WordrackError(
                f"line {drawing.rows[row].number}: {quoted(alphabet.to_notation(sign))} "
                f"at character {at + 1} "
                f"of row {row + 1} is in none of the {len(best)} columns. Check its spaces."
            )
    return WordrackError(
        f"Cannot tell which column each tile is in on lines {drawing.rows[0].number} to "
        f"{drawing.rows[-1].number}. Write a dot for each empty square."
    )


# Step 4: the rack and the scores.

_TILES = r"(?:[^\W\da-z]|[?*]|\[\w[\w·]+\]){1,8}"
_RACK = re.compile(
    r"""[\s"#]*(?:(?:my|your|current)\ )?
    (?:(?:rack|tiles|letters)"?\s*[:=,;\t]|rack\ (?=[\w?*]{1,8}\s*$)) (.*)""",
    re.IGNORECASE | re.VERBOSE,
)
# Quackle, Macondo and MAGPIE point at the player to move: `-> Name  RACK  score`.
_PLAYER_TO_MOVE = re.compile(rf"(?:->|➤|  >) +\S.{{0,60}}? ({_TILES}) +(-?[0-9]{{1,6}}) *$")
# The other players stand on the lines next to that one, in the same column, perhaps with no rack.
_PLAYER_WAITING = re.compile(r"[^\W\d_].{0,80}? (-?[0-9]{1,6}) *$")
_BARE_RACK = re.compile(rf"{_TILES}|(?:[^\W\dA-Z]|[?*]){{1,7}}")


def _only_rack(lines: list[Line], rules: Rules) -> str:
    """The rack that all these lines give, or "" if there are none. Raises if they differ."""
    alphabet = rules.tiles.alphabet
    racks: dict[str, int] = {}
    for number, text in lines:
        tiles = re.sub(r"""[\s,;"'|[\]]""", "", alphabet.read(text, joined=" " in text.strip()))
        try:
            racks.setdefault(read_rack(tiles, rules.rack_size, 0, alphabet), number)
        except WordrackError as error:
            raise WordrackError(f"line {number}: {error}") from None
    if len(racks) > 1:
        first, second, *_ = racks.values()
        raise WordrackError(f"lines {first} and {second} give different racks. Keep one.")
    return next(iter(racks), "")


def _written_racks(lines: list[Line]) -> Iterator[Line]:
    """The tiles after each label such as `Rack:`, and those of an engine's player to move."""
    for number, text in lines:
        if match := _RACK.match(text) or _RACK.match(text.rpartition("|")[2]):
            yield Line(number, match[1].partition(TOP_PLAY_CAPTION)[0])
        elif match := _PLAYER_TO_MOVE.search(text):
            yield Line(number, match[1])


def _printed_scores(lines: list[Line]) -> tuple[int, ...]:
    """The scores beside an engine's printout of two players, the mover's first. Else 0 and 0."""
    for at, (_, text) in enumerate(lines):
        if mover := _PLAYER_TO_MOVE.search(text):
            panels = (line.text[mover.start() :] for line in lines[max(at - 1, 0) : at + 2])
            others = [
                found[1]
                for panel in panels
                if not _PLAYER_TO_MOVE.search(panel) and (found := _PLAYER_WAITING.search(panel))
            ]
            if len(others) == 1:
                return int(mover[2]), int(others[0])
    return 0, 0
