"""Anchors: the squares from which plays grow.

An anchor is the last tile of a run, or an empty square with a neighbour across the line and none
along it. A play belongs to the first anchor in its word, so it is found exactly once. The square
after an anchor is never a tile.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.lines import Lines


class Anchors:
    """The anchors of a board, by index."""

    def __init__(self, board: Lines) -> None:
        self._board = board
        self._memory: list[object] = []
        self.count = 0
        length = self._board.length
        self.square = native.allocate(self._memory, length)
        self.node = native.allocate(self._memory, length)  # After reading the run backwards.
        # New tiles up to the anchor go on `gap` and back to `leftmost`; none if that is past it.
        self.gap = native.allocate(self._memory, length)
        self.leftmost = native.allocate(self._memory, length)

    def find(self, lines: int) -> None:
        """List the anchors of some lines, given as a mask. An empty board counts as a whole."""
        self.count = 0
        if not self._board.tile_count:
            centre = self._board.size // 2 * (self._board.size + 1)
            self._add(self._board.square_at[centre], 0)
            if not self._board.symmetric:  # Otherwise down plays only mirror the across ones.
                self._add(self._board.square_at[self._board.area + centre], 0)
            return
        size, occupied = self._board.size, self._board.occupied
        while lines:
            line = native.lowest_bit(lines)
            lines &= lines - 1
            before = occupied[line - 1] if line not in (0, size) else 0
            after = occupied[line + 1] if line + 1 not in (size, 2 * size) else 0
            own, leftmost = occupied[line], 0
            anchors = (own | (before | after) & ~(own << 1)) & ~(own >> 1)
            while anchors:
                square = line * (size + 1) + native.lowest_bit(anchors)
                anchors &= anchors - 1
                self._add(square, leftmost)
                leftmost = square + 1 + (self._board.tile[square] != 0)

    def _add(self, square: int, leftmost: int) -> None:
        is_tile = self._board.tile[square] != 0
        gap = self._board.gap_before[square] if is_tile else square
        self.square[self.count] = square
        self.node[self.count] = (
            self._board.node_before_run[gap] if is_tile else self._board.graph.root
        )
        self.gap[self.count] = gap
        self.leftmost[self.count] = leftmost
        self.count += 1
