"""A transposition table for the lines of a board, which saves searching them twice with one rack.

A simulation deals the same rack after each candidate move, and most lines look the same after each.
An entry is for a rack and a line with its cross-checks. It holds the move that won a search of a
board with that line. If that move lies in the line, it is the line's best play. Otherwise it is an
upper bound: the line matters only on a board where nothing as good is found elsewhere.

A set of lines is a mask, with a bit for each.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.lines import Lines
from wordrack.engine.kernel.movegen.ranking import Ranking
from wordrack.engine.kernel.movegen.subracks import Subracks


class LineTable:
    """What earlier searches found out, for a ranking that keeps one move."""

    def __init__(self, board: Lines, racks: Subracks, ranking: Ranking) -> None:
        self._board = board
        self._racks = racks
        self._ranking = ranking
        self._memory: list[object] = []
        self._keys = native.allocate(self._memory, native.KEPT_LINES)
        self._equities = native.allocate(self._memory, native.KEPT_LINES)
        self._scores = native.allocate(self._memory, native.KEPT_LINES)
        self._places = native.allocate(self._memory, native.KEPT_LINES)
        self._tiles = native.allocate(self._memory, native.KEPT_LINES)

    def recall(self) -> int:
        """Offer the best plays that are known, and return the lines that have no entry."""
        unknown = 0
        for line in range(2 * self._board.size):
            entry = self._entry(line)
            if self._keys[entry] != self._key(line):
                unknown |= native.bit(line)
            elif self._lies_in(self._places[entry], line):
                self._ranking.offer(
                    self._equities[entry],
                    self._scores[entry],
                    self._places[entry],
                    self._tiles[entry],
                )
        return unknown

    def promising(self, lines: int) -> int:
        """Those of some lines with entries whose upper bound beats the ranking's move."""
        promising = 0
        while lines:
            line = native.lowest_bit(lines)
            lines &= lines - 1
            entry = self._entry(line)
            if self._ranking.would_keep(
                self._equities[entry], self._scores[entry], self._places[entry], self._tiles[entry]
            ):
                promising |= native.bit(line)
        return promising

    def store(self, lines: int) -> None:
        """Note that no play in these lines beats the ranking's move, if it has one."""
        if not self._ranking.count:
            return
        equity, score = self._ranking.equity(0), self._ranking.score(0)
        place, tiles = self._ranking.place(0), self._ranking.packed(0)
        while lines:
            line = native.lowest_bit(lines)
            lines &= lines - 1
            entry = self._entry(line)
            self._keys[entry] = self._key(line)
            self._equities[entry], self._scores[entry] = equity, score
            self._places[entry], self._tiles[entry] = place, tiles

    def _key(self, line: int) -> int:
        return self._board.line_key[line] ^ self._racks.key

    def _entry(self, line: int) -> int:
        return self._key(line) & (native.KEPT_LINES - 1)

    def _lies_in(self, place: int, line: int) -> bool:
        is_play = place < 2 * self._board.area
        return is_play and self._board.line[self._board.square_at[place]] == line
