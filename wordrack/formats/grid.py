"""Text grids: a board as people type it or paste it, perhaps with a rack beside or below."""

import re
from collections.abc import Iterator

from wordrack.board.arguments import require_type
from wordrack.board.board import Board
from wordrack.board.move import EMPTY
from wordrack.board.position import POSITION_WANTED, Position
from wordrack.board.rules import STANDARD
from wordrack.errors import WordrackError
from wordrack.formats.grid_rows import Drawing, Line, clean_lines, find_rows, is_border
from wordrack.formats.grid_squares import read_squares
from wordrack.tiles import read_rack

# `wordrack moves` prints this beside the rack, which still holds the tiles in brackets.
TOP_PLAY_CAPTION = "Top play, in brackets:"

LONGEST_GRID = 100_000

_RACK = re.compile(
    r"""[\s"#]*(?:(?:my|your|current)\ )?
    (?:(?:rack|tiles|letters)"?\s*[:=,;\t]|rack\ (?=[A-Z?*_]{1,7}\s*$)) (.*)""",
    re.IGNORECASE | re.VERBOSE,
)
# Quackle, Macondo and MAGPIE point at the player to move: `-> Name  RACK  score`.
_PLAYER_TO_MOVE = re.compile(r"-> +\S.{0,60}? ([A-Z?]{1,7}) +-?[0-9]+ *$")
_BARE_RACK = re.compile(r"[A-Z?*_]{1,7}|[a-z?*_]{1,7}")
_LEXICON = re.compile(r"\s*lexicon: *([\w.+-]+)\s*", re.IGNORECASE)


def read_grid(text: str) -> Position:
    """Read a 15 by 15 board drawn as text, with its `Rack:` and `Lexicon:` lines if it has them.

    A drawing that could mean two boards is refused, never guessed at.
    """
    require_type(text, str, "the text of the grid as a string")
    if len(text) > LONGEST_GRID:
        raise WordrackError(
            f"The text is over {LONGEST_GRID:,} characters. Give one board and its rack."
        )
    lines = clean_lines(text)
    drawing, bare_rack = _find_drawing([line for line in lines if not _is_caption(line.text)])
    squares = read_squares(drawing)
    if TOP_PLAY_CAPTION in text:
        squares = [[EMPTY if len(square) > 1 else square for square in row] for row in squares]
    rows = ["".join(row).replace("[", "").replace("]", "") for row in squares]
    if "".join(rows).islower():
        rows = [row.upper() for row in rows]
    lexicons = (match[1] for line in lines if (match := _LEXICON.fullmatch(line.text)))
    rack = _only_rack([*_written_racks(lines), *bare_rack])
    return Position(Board(rows), rack, lexicon=next(lexicons, None))


def write_grid(position: Position) -> str:
    """Write the board with a dot for an empty square, then the rack. Scores are left out."""
    require_type(position, Position, POSITION_WANTED)
    if position.board.rules.layout != STANDARD.layout:
        raise WordrackError("A grid cannot say where its premiums are. Use the standard board.")
    lines = position.board.rows
    if position.rack:
        lines.append(f"Rack: {position.rack}")
    if position.lexicon and _LEXICON.fullmatch(line := f"Lexicon: {position.lexicon}"):
        lines.append(line)
    return "\n".join(lines) + "\n"


def _is_caption(text: str) -> bool:
    return bool(_RACK.match(text) or _LEXICON.fullmatch(text) or re.match(r"```|# +\w\w", text))


def _find_drawing(lines: list[Line]) -> tuple[Drawing, list[Line]]:
    """The board, and the last line if it is a rack of tiles alone.

    In a board of spaces such a line may be row 15, so it is first tried as one.
    """
    last = [line for line in lines if line.text.strip()][-1:]
    if not (last and _BARE_RACK.fullmatch(last[0].text.strip())):
        return find_rows(lines), []
    try:
        drawing = find_rows(lines)
    except WordrackError:
        if last[0].text[0].isspace():  # It is set out like a row, so the rows are miscounted.
            raise
        drawing = find_rows(lines[: lines.index(last[0])])
    if drawing.rows[-1].number >= last[0].number:
        return drawing, []
    below = [line.text for line in lines if drawing.rows[-1].number < line.number < last[0].number]
    return drawing, last if all(map(is_border, below)) else []


def _only_rack(lines: list[Line]) -> str:
    racks: dict[str, int] = {}
    for number, written in lines:
        try:
            racks.setdefault(read_rack(re.sub(r"""[\s,;"'[\]|]""", "", written), least=0), number)
        except WordrackError as error:
            raise WordrackError(f"line {number}: {error}") from None
    if len(racks) > 1:
        first, second, *_ = racks.values()
        raise WordrackError(f"lines {first} and {second} give different racks. Keep one.")
    return next(iter(racks), "")


def _written_racks(lines: list[Line]) -> Iterator[Line]:
    for number, text in lines:
        if match := _RACK.match(text) or _RACK.match(text.rpartition("|")[2]):
            yield Line(number, match[1].partition(TOP_PLAY_CAPTION)[0])
        elif match := _PLAYER_TO_MOVE.search(text):
            yield Line(number, match[1])
