"""The last turns before a position, as the player to move saw them, and their text.

In text a play has a dot for each tile that was on the board already, as in `H7 B.AT`, and ends in
` --` if it was withdrawn. An exchange is its size, as in `-3`, and a pass is `-`. A turn from a
rack that was not full ends in that rack's size, as in `H7 B.AT of 5`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from wordrack.core.board import Board
from wordrack.core.move import EMPTY, PASS, Move
from wordrack.core.notation import read_coordinate
from wordrack.core.rules import Rules
from wordrack.errors import WordrackError, quoted

TURNS_KEPT = 3  # The opponent's last two, and the one between them.
_WITHDRAWN = " --"


@dataclass(frozen=True, kw_only=True)
class ObservedTurn:
    """A turn as both players saw it: a `play`, how many tiles were `exchanged`, or a pass.

    A `withdrawn` play was challenged off. The rack was `short_by` so many tiles, as it may be once
    the bag is empty. `cells` are the board's after the turn, and `previous` is the other player's
    turn before it, if that is known.
    """

    cells: str
    play: Move = PASS
    exchanged: int = 0
    withdrawn: bool = False
    short_by: int = 0
    previous: "ObservedTurn | None" = None

    @property
    def kind(self) -> Literal["play", "exchange", "pass"]:
        """Which of the three kinds of move it was."""
        return "exchange" if self.exchanged else self.play.kind


def cells_before(turn: ObservedTurn, rules: Rules) -> str:
    """The board's cells as they were before a turn."""
    cells = list(turn.cells)
    for row, column in () if turn.withdrawn else turn.play.placements:
        cells[row * rules.size + column] = EMPTY
    return "".join(cells)


def bag_size_before(turn: ObservedTurn, rules: Rules) -> int:
    """How many tiles the bag had before a turn."""
    on_board = len(cells_before(turn, rules).replace(EMPTY, ""))
    return max(0, len(rules.tiles.all_tiles) - on_board - 2 * rules.rack_size)


def rack_size_after(turn: ObservedTurn, rules: Rules) -> int:
    """How many tiles a player holds after their turn. The unseen tiles may not tell."""
    left = rules.rack_size - turn.short_by - (0 if turn.withdrawn else len(turn.play.tiles))
    return min(rules.rack_size, max(0, left) + bag_size_before(turn, rules))


def write_history(turn: ObservedTurn | None, rules: Rules) -> list[str]:
    """The text of a turn and of those before it, in the order of play."""
    if turn is None:
        return []
    text = f"-{turn.exchanged or ''}"
    if turn.play.word:
        text = f"{turn.play.coordinate} {rules.tiles.alphabet.to_notation(turn.play.placed)}"
    text += _WITHDRAWN * turn.withdrawn
    if turn.short_by:
        text += f" of {rules.rack_size - turn.short_by}"
    return [*write_history(turn.previous, rules), text]


def read_history(texts: Sequence[str], board: Board) -> ObservedTurn | None:
    """The last of the turns that led to this board, from their text in the order of play."""
    if not texts:
        return None
    *earlier, text = texts
    size = re.search(" of ([0-9])$", text)
    short_by = max(0, board.rules.rack_size - int(size[1])) if size else 0
    try:
        turn, before = _read_turn(text.removesuffix(size[0]) if size else text, board)
    except WordrackError:
        raise WordrackError(
            f"The turn {quoted(text)} cannot have led to this board. Leave out the history."
        ) from None
    return replace(turn, short_by=short_by, previous=read_history(earlier, before))


def _read_turn(text: str, board: Board) -> tuple[ObservedTurn, Board]:
    """A turn, and the board before it."""
    rules, cells = board.rules, board.cells
    if (exchange := re.fullmatch("-([1-9]?)", text)) and int(exchange[1] or 0) <= rules.rack_size:
        return ObservedTurn(cells=cells, exchanged=int(exchange[1] or 0)), board
    coordinate, _, word = text.removesuffix(_WITHDRAWN).partition(" ")
    row, column, across = read_coordinate(coordinate)
    letters = rules.tiles.alphabet.read(word, joined=False, dots=True)  # CH is two tiles here.
    tiles = Move(placed=letters, row=row, column=column, across=across).placements
    if text.endswith(_WITHDRAWN):
        return ObservedTurn(cells=cells, play=board.parse(tiles), withdrawn=True), board
    rows = [
        "".join(EMPTY if (row, column) in tiles else cell for column, cell in enumerate(line))
        for row, line in enumerate(board.rows)
    ]
    before = Board(rows, rules=rules)
    after = before.copy()
    play = after.push(tiles)
    if after != board:
        raise WordrackError("The board has other tiles there.")
    return ObservedTurn(cells=cells, play=play), before
