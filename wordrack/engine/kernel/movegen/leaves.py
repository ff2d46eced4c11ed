"""What the tiles that stay on a rack are worth.

While the bag has tiles, a leave is worth the sum of one weight for each distinct group of up to
`depth` tiles in it, and one for its numbers of vowels and consonants. `engine/leaves.py` says
how the weights are laid out.
"""

from array import array
from math import comb

from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.subracks import Subracks


class LeaveEvaluator:
    """Fills in `Subracks.leave_value` from a model's weights."""

    def __init__(self, racks: Subracks, weights: "array[int]", depth: int, vowels: int) -> None:
        self._racks = racks
        kinds = self._racks.board.graph.shift  # The letters, and the blank as the last.
        self._depth = depth
        self._vowels = vowels
        self._memory: list[object] = [weights]
        self._weights = native.view(weights)
        self.group = native.allocate(self._memory, 1 << native.MOVE_TILES)
        self.shape = native.allocate(self._memory, 1 << native.MOVE_TILES)
        # Groups are numbered by size, then in colexicographic order: adding a tile, as a
        # group's highest, adds a binomial coefficient to its number.
        self._group_step = native.allocate(self._memory, (depth + 1) * native.TILE_ROW)
        for size in range(1, depth + 1):
            for tile in range(1, native.BLANK + 1):
                smaller = comb(kinds + size - 2, size - 1)
                step = smaller + comb(min(tile, kinds) + size - 2, size)
                self._group_step[size * native.TILE_ROW + tile] = step
        self.first_shape = comb(kinds + depth, depth)

    def evaluate(self, bag_size: int, other_count: int, other_value: int) -> None:
        """Value every leave. With an empty bag, the other racks' size and face value count."""
        # An opponent with four tiles seldom goes out at once, so ours may yet be played.
        risk = 2 if other_count < native.SHORT_RACK else 1
        case = 1 if bag_size else 1 + risk + 2 * other_value  # All that the values depend on.
        key = native.hash63(self._racks.signature[self._racks.full] + case)
        if key == self._racks.key:
            return
        self._racks.key = key
        if not bag_size:
            self._evaluate_endgame(risk, other_value)
            return
        self._sum_groups()
        self._add_shapes()
        self._evaluate_pass()

    def evaluate_last_turn(self) -> None:
        """Value every leave at nothing: it will neither be played nor counted."""
        self._racks.tabulate()

    def _evaluate_endgame(self, risk: int, other_value: int) -> None:
        """Going out gains twice the other rack. Any other leave is a liability."""
        self._racks.leave_value[0] = 2 * other_value * native.POINT
        for rack in range(1, self._racks.full + 1):
            self._racks.leave_value[rack] = (
                -(risk * self._racks.face[rack] + native.NOT_OUT_PENALTY) * native.POINT
            )

    def _sum_groups(self) -> None:
        """Set each leave's value to the sum of the weights of the groups of tiles within it."""
        leave_value, size, last = self._racks.leave_value, self._racks.size, self._racks.last
        step, held, full = self._racks.step, self._racks.held, self._racks.full
        leave_value[0] = 0
        for rack in range(1, full + 1):
            leave_value[rack] = 0
            if size[rack] <= self._depth:
                group = self.group[rack - step[last[rack]]]
                group += self._group_step[size[rack] * native.TILE_ROW + last[rack]]
                self.group[rack] = group
                leave_value[rack] = self._weights[group]
        # Prefix sums, over one kind of tile at a time, add to each subrack the groups within it.
        kinds = held[full]
        while kinds:
            tile = native.lowest_bit(kinds)
            kinds &= kinds - 1
            stride = step[tile]
            # The subracks come in blocks, of which the first `stride` lack this tile.
            block, length = 0, stride * (self._racks.counts[tile] + 1)
            while block < full:
                for rack in range(block + stride, block + length):
                    leave_value[rack] += leave_value[rack - stride]
                block += length

    def _add_shapes(self) -> None:
        """Add the weight of each leave's shape: its numbers of vowels and consonants."""
        leave_value = self._racks.leave_value
        for rack in range(1, self._racks.full + 1):
            tile = self._racks.last[rack]
            shape = self.shape[rack - self._racks.step[tile]]
            if self._vowels >> tile & 1:
                shape += native.MOVE_TILES + 1
            elif tile != native.BLANK:
                shape += 1
            self.shape[rack] = shape
            leave_value[rack] += self._weights[self.first_shape + shape]

    def _evaluate_pass(self) -> None:
        """A pass draws nothing, so it is no better than the worst exchange of one tile."""
        full = self._racks.full
        worst = -native.LOWEST
        kinds = self._racks.held[full]
        while kinds:
            worst = min(
                worst, self._racks.leave_value[full - self._racks.step[native.lowest_bit(kinds)]]
            )
            kinds &= kinds - 1
        self._racks.leave_value[full] = worst if full else 0
