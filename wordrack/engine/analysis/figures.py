"""The opponent's reply and the player's next turn: their mean scores, bingos and squares.

They come from the logs of a simulation, which the kernel adds up, or from an endgame's line.
"""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from wordrack.core.move import EMPTY, Move, Square
from wordrack.core.position import Position
from wordrack.core.rules import Rules
from wordrack.engine.analysis.results import DANGEROUS_SCORE, FIGURES, Candidate, Danger
from wordrack.engine.analysis.simulation import Estimate, estimate_from_sums, wilson_margin
from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.tally import Tally

_LEAST_DANGER = 0.05  # A square that is hit less often is not worth marking.
_NO_LOG = array("q")


def logged_iterations(log: "array[int]") -> int:
    """How many playouts a log holds."""
    return len(log) // native.LOG_RECORD


class Playouts:
    """What followed one move, in the first `iterations` of its log."""

    def __init__(self, position: Position, move: Move, log: "array[int]", iterations: int) -> None:
        self.iterations = iterations
        self._log = log[: native.LOG_RECORD * iterations]
        self._board, self._move = position.board, move
        self._tally = Tally(position.board.rules)

    def mean(self, figure: str, less: "Playouts | None" = None) -> Estimate:
        """Return one of FIGURES, or its paired difference from that of another move."""
        move = native.LOG_REPLY if figure.startswith("reply") else native.LOG_NEXT
        other = less._log if less else _NO_LOG
        sums = self._tally.sums(self._log, other, move, figure.endswith("bingo"))
        return estimate_from_sums(self.iterations, *sums)

    @cached_property
    def danger(self) -> dict[Square, float]:
        """The chance of a dangerous reply on each square that had one."""
        return self._landings(touching=False)

    @cached_property
    def danger_opened(self) -> dict[Square, float]:
        """The same, for only the replies that put a tile beside one of the move's."""
        return self._landings(touching=True)

    def _landings(self, touching: bool) -> dict[Square, float]:
        size = self._board.rules.size
        cells = bytearray(map(EMPTY.__ne__, self._board.cells))
        wanted = bytearray([not touching]) * len(cells)
        for row, column in self._move.placements:
            cells[row * size + column] = 1
            for step in -1, 1:
                if 0 <= row + step < size:
                    wanted[(row + step) * size + column] = 1
                if 0 <= column + step < size:
                    wanted[row * size + column + step] = 1
        counts = self._tally.landings(self._log, bytes(cells), DANGEROUS_SCORE, bytes(wanted))
        return {divmod(cell, size): n / self.iterations for cell, n in enumerate(counts) if n}


def with_playouts(candidate: Candidate, playouts: Playouts) -> Candidate:
    """The candidate with the figures of its playouts."""
    figures: dict[str, Any] = {}
    for figure in FIGURES:
        found, is_chance = playouts.mean(figure), figure.endswith("bingo")
        margin = wilson_margin(found, playouts.iterations) if is_chance else found.margin
        figures[figure] = round(found.mean, 3 if is_chance else 2)
        figures[f"{figure}_margin"] = round(margin, 3 if is_chance else 2)
    danger = [
        Danger(square, round(chance, 3))
        for square, chance in playouts.danger.items()
        if chance >= _LEAST_DANGER
    ]
    danger.sort(key=lambda spot: -spot.chance)
    return replace(candidate, danger=tuple(danger), **figures)


def with_line(candidate: Candidate, after: Sequence[Move], rules: Rules) -> Candidate:
    """The candidate with the figures of the moves after it. A turn that never comes scores 0."""
    reply, own = [*after, Move(), Move()][:2]
    return replace(
        candidate,
        reply_score=reply.score,
        reply_bingo=float(rules.is_bingo(len(reply.placements))),
        next_score=own.score,
        next_bingo=float(rules.is_bingo(len(own.placements))),
        danger=tuple(Danger(square, 1.0) for square in reply.placements),
    )
