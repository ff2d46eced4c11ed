"""Dealing the opponent the tiles that they probably kept. `analysis/inference.py` weighs them."""

from array import array

from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.state import State


class KeptTiles:
    """Groups of tiles, each with a chance of being dealt.

    `tiles` has `MOVE_TILES` numbers for each group, padded with 0. `bounds` has the running total
    of the chances, in units of 2**-32.
    """

    def __init__(self, tiles: "array[int]", bounds: "array[int]") -> None:
        self._memory: list[object] = [tiles, bounds]
        self._tiles = native.view(tiles)
        self._bounds = native.view(bounds)
        self._count = len(bounds)

    def deal(self, state: State) -> None:
        """Move the group that the state's seed picks from the bag to the second player's rack."""
        first = self._pick(state.seed) * native.MOVE_TILES
        counts = state.second.racks.counts
        for at in range(first, first + state.rack_size - state.second.size()):
            tile = self._tiles[at]
            if state.bag.counts[tile]:
                state.bag.remove(tile)
                counts[tile] += 1

    def _pick(self, seed: int) -> int:
        """Return a group, by binary search. Fibonacci hashing spreads seeds in a row evenly."""
        target = (seed & native.LOW_HALF) * 0x61C88647 & native.LOW_HALF
        low, high = 0, self._count - 1
        while low < high:
            middle = (low + high) >> 1
            if target < self._bounds[middle]:
                high = middle
            else:
                low = middle + 1
        return low
