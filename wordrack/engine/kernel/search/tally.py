"""Sums over the logs of a simulation, from which `analysis/figures.py` makes means and margins."""

from array import array

from wordrack.core.rules import Rules
from wordrack.engine.kernel import native


class Tally:
    """Adds up the logs of one candidate's playouts, in the format of `Simulation.log`."""

    def __init__(self, rules: Rules) -> None:
        self._size, self._area = rules.size, rules.size * rules.size
        self._rack_size = rules.rack_size

    def sums(
        self, log: "array[int]", less: "array[int]", move: int, bingos: bool
    ) -> tuple[int, int]:
        """Return the sum of a move's scores, or of its bingos, and the sum of their squares.

        `move` is LOG_REPLY or LOG_NEXT. Unless the log `less` is empty, the sums are of the
        differences from it, over the iterations that both have.
        """
        is_paired = len(less) > 0
        length = min(len(log), len(less)) if is_paired else len(log)
        own, other = native.view(log), native.view(less if is_paired else log)
        total = squares = 0
        for iteration in range(length // native.LOG_RECORD):
            at = native.LOG_RECORD * iteration + move
            value = self._value(own, at, bingos)
            if is_paired:
                value -= self._value(other, at, bingos)
            total += value
            squares += value * value
        return total, squares

    def landings(
        self, log: "array[int]", cells: bytes, least_score: int, wanted: bytes
    ) -> "array[int]":
        """For each square, how many replies of at least this score put a tile on it.

        `cells` is the board that was replied to, row by row, with 0 for an empty square. Only
        replies count that cover some square which is not 0 in `wanted`.
        """
        landings, squares = array("q", [0]) * self._area, array("q", [0]) * native.MOVE_TILES
        counts, covered, moves = native.view(landings), native.view(squares), native.view(log)
        for iteration in range(len(log) // native.LOG_RECORD):
            at = native.LOG_RECORD * iteration + native.LOG_REPLY
            if moves[at + native.LOG_SCORE] < least_score:
                continue
            cell = moves[at + native.LOG_PLACE] % self._area
            step = 1 if moves[at + native.LOG_PLACE] < self._area else self._size
            placed, is_wanted = self._tiles_placed(moves, at), 0
            for index in range(placed):
                while cells[cell]:
                    cell += step
                covered[index] = cell
                is_wanted |= wanted[cell]
                cell += step
            for index in range(placed if is_wanted else 0):
                counts[covered[index]] += 1
        return landings

    def _value(self, log: native.Numbers, at: int, bingos: bool) -> int:
        if bingos:
            return self._tiles_placed(log, at) == self._rack_size
        return log[at + native.LOG_SCORE]

    def _tiles_placed(self, log: native.Numbers, at: int) -> int:
        tiles = log[at + native.LOG_TILES] if log[at + native.LOG_PLACE] < 2 * self._area else 0
        count = 0
        while tiles:
            count += (tiles & native.TILE_MASK) != 0
            tiles >>= native.TILE_BITS
        return count
