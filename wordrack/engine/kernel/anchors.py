"""Anchors: the squares from which plays grow.

An anchor is the last tile of a run, or an empty square with a neighbour across the line and none
along it. A play belongs to the first anchor in its word, so it is found exactly once. The square
after an anchor is never a tile.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.squares import Squares


class Anchors:
    """The anchors of a board, by index."""

    def __init__(self, board: Squares) -> None:
        self._board = board
        self._memory: list[object] = []
        self.count = 0
        length = self._board.length
        self.square = native.allocate(self._memory, length)
        self.node = native.allocate(self._memory, length)  # After reading the run backwards.
        # New tiles up to the anchor go on `gap` and back to `leftmost`; none if that is past it.
        self.gap = native.allocate(self._memory, length)
        self.leftmost = native.allocate(self._memory, length)

    def find(self) -> None:
        """List the anchors of the board as it stands."""
        self._board.refresh()
        self.count = 0
        if not self._board.tile_count:
            centre = self._board.size // 2 * (self._board.size + 1)
            self._add(self._board.square_at[centre], 0)
            if not self._board.symmetric:  # Otherwise down plays only mirror the across ones.
                self._add(self._board.square_at[self._board.area + centre], 0)
            return
        tile, cross_value = self._board.tile, self._board.cross_value
        leftmost = 0
        for square in range(1, self._board.length - 1):
            if tile[square + 1]:
                continue
            if tile[square]:
                self._add(square, leftmost)
                leftmost = square + 2
            elif cross_value[square] >= 0 and not tile[square - 1]:
                self._add(square, leftmost)
                leftmost = square + 1

    def _add(self, square: int, leftmost: int) -> None:
        gap = square
        while self._board.tile[gap]:
            gap -= 1
        self.square[self.count] = square
        self.node[self.count] = self._board.read_back(self._board.graph.root, square)
        self.gap[self.count] = gap
        self.leftmost[self.count] = leftmost
        self.count += 1
