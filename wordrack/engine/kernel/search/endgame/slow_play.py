"""An upper bound on what up to three tiles can gain over several turns, if the opponent passes.

A player whose opponent is stuck with a tile plays out slowly, and there are millions of ways to do
it. Nearly all fall far short, and this bound shows that without trying their last turns. It holds
even if a play makes a hook for the stuck tile, because the opponent is always free to pass.

Two new tiles are in the same *group* if they end up in one word. Groups cannot change each other's
words, so their scores add up. A group of up to three tiles has one of two shapes:

- It lies on one line. Its tiles then change no cross-check of that line, so the most that they can
  score, in any order, depends only on the line's key.
- It is an L: a *pair* on a row and a pair on a column, which share the *corner*. Each of its words
  belongs to one pair, if each pair ignores the corner's cross-check and cross word. So it scores at
  most the row's best pair with that corner, plus the column's.

`line_totals` works out both for a line and caches them, and this module adds them up. The sum may
be too high, as when two groups want the same square, but it is never too low.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.endgame import layout
from wordrack.engine.kernel.search.endgame.board import HashedBoard
from wordrack.engine.kernel.search.endgame.line_totals import LineTotals
from wordrack.engine.kernel.search.endgame.racks import Racks


class SlowPlay:
    """Bounds the value of a short rack against an opponent who only passes."""

    def __init__(
        self, board: HashedBoard, racks: Racks, rack_size: int, bonus: int, most_numbers: int
    ) -> None:
        self._board, self._racks = board, racks
        self._rack_size, self._bonus = rack_size, bonus
        self.totals = LineTotals(board, racks, most_numbers)
        self._memory: list[object] = []
        self._best = native.allocate(self._memory, layout.PARTS)  # A total for each part.

    def upper_bound(self, mine: int, theirs: int) -> int:
        """Return the most that `mine` can gain from here on, with the unplayed tiles counted."""
        if not self._board.lines.tile_count:
            return -layout.MINUS_INFINITY  # The totals leave out the first play of a game.
        full = native.bit(self._racks.size[mine]) - 1
        self.totals.select(mine)
        self._find_groups(full)
        face = self._racks.face
        bound = self._racks.ending_value(face[theirs] - face[mine])
        for part in range(1, full + 1):
            self._split(part)
            if self._best[part]:
                bingos = native.count_bits(part) // self._rack_size
                score = (self._best[part] - 1 + bingos * self._bonus) * self._racks.point
                left = face[self.totals.subrack[full - part]]
                ending = self._racks.ending_value(face[theirs] - left)
                bound = max(
                    bound, score + (self._racks.forfeit[theirs] if part == full else ending)
                )
        return bound

    def _find_groups(self, full: int) -> None:
        """Set `_best` to the most that each part of the rack scores as one group."""
        best, numbers = self._best, self.totals.numbers
        for part in range(full + 1):
            best[part] = 0
        for line in range(self._board.line_count):
            record = self.totals.find(line)
            for part in range(1, full + 1):
                best[part] = max(best[part], numbers[record + layout.TOTALS + part])
            if full == layout.PARTS - 1:
                best[full] = max(best[full], self._best_corner(line, record))

    def _best_corner(self, line: int, record: int) -> int:
        """Return the most that an L scores if its pair on this line touches the board's tiles."""
        numbers, size, best = self.totals.numbers, self._board.lines.size, 0
        first_crossing = size if line < size else 0
        own_place = line + first_crossing - size
        places, key = numbers[record + layout.ATTACHED], numbers[record]
        while places:
            place = native.lowest_bit(places)
            places &= places - 1
            if numbers[record] != key:  # A crossing line's record has displaced it.
                record = self.totals.find(line)
            pair = numbers[record + layout.PAIRS + place] >> native.HALF_BITS
            crossing = self.totals.find(first_crossing + place)
            other = numbers[crossing + layout.PAIRS + own_place] & native.LOW_HALF
            if other:
                best = max(best, pair + other - 1)
        return best

    def _split(self, part: int) -> None:
        """Raise a part's total if it does better as several groups. Smaller parts are done."""
        best, group = self._best, part - 1 & part
        while group:
            if best[group] and best[part - group]:
                best[part] = max(best[part], best[group] + best[part - group] - 1)
            group = group - 1 & part
