"""The best moves found so far.

A move is two numbers. Its merit is its equity (or score) and then its score: higher is better.
Its identity is its place and then its tiles: lower comes first. No two moves share an identity,
so the order is total and does not depend on the order of the search.
"""

from wordrack.engine.kernel import native


class Ranking:
    """Keeps the best of the moves offered. Once full, it is a heap with the worst on top."""

    def __init__(self) -> None:
        self.reserve(1024)
        self.reset(1)

    def reserve(self, capacity: int) -> None:
        """Make room for this many moves, forgetting those held."""
        self._memory: list[object] = []
        self._merits = native.allocate(self._memory, capacity)
        self._identities = native.allocate(self._memory, capacity)
        self.capacity = capacity

    def reset(self, limit: int) -> None:
        """Start a list of at most `limit` moves, from 1 to `capacity`."""
        self._limit = limit
        self.count = 0
        self.offered = 0
        self.threshold = native.LOWEST  # A move of lower equity cannot enter.

    def offer(self, equity: int, score: int, place: int, tiles: int) -> None:
        """Keep a move if it is among the best. `Rules` keeps every score under 2**26."""
        self.offered += 1
        merit = equity * (1 << 26) + score
        identity = place << native.TILE_BITS * native.MOVE_TILES | tiles
        if self.count < self._limit:
            self._merits[self.count] = merit
            self._identities[self.count] = identity
            self.count += 1
            if self.count < self._limit:
                return
            self._heapify()
        elif self._worse(self._merits[0], self._identities[0], merit, identity):
            self._sink(0, self.count, merit, identity)
        self.threshold = self._merits[0] >> 26

    def sort(self) -> None:
        """Put the best move first. Nothing more may be offered."""
        self._heapify()
        for end in range(self.count - 1, 0, -1):
            merit, identity = self._merits[end], self._identities[end]
            self._merits[end], self._identities[end] = self._merits[0], self._identities[0]
            self._sink(0, end, merit, identity)

    def score(self, index: int) -> int:
        """The score of a kept move."""
        return self._merits[index] & ((1 << 26) - 1)

    def equity(self, index: int) -> int:
        """What a kept move was ranked by."""
        return self._merits[index] >> 26

    def place(self, index: int) -> int:
        """Where a kept move's word starts. An exchange and the pass lie past the last place."""
        return self._identities[index] >> native.TILE_BITS * native.MOVE_TILES

    def tile(self, index: int, position: int) -> int:
        """One of the tiles that a kept move takes from the rack, or 0 past the last."""
        if position >= native.MOVE_TILES:
            return 0
        shift = native.TILE_BITS * (native.MOVE_TILES - 1 - position)
        return self._identities[index] >> shift & ((1 << native.TILE_BITS) - 1)

    def tiles(self, index: int) -> list[int]:
        """All the tiles that a kept move takes from the rack."""
        tiles: list[int] = []
        while self.tile(index, len(tiles)):
            tiles.append(self.tile(index, len(tiles)))
        return tiles

    def _worse(self, merit: int, identity: int, other_merit: int, other_identity: int) -> bool:
        # Without a branch, which the processor could not predict.
        return merit < other_merit + (identity > other_identity)

    def _heapify(self) -> None:
        for index in range(self.count // 2 - 1, -1, -1):
            self._sink(index, self.count, self._merits[index], self._identities[index])

    def _sink(self, index: int, end: int, merit: int, identity: int) -> None:
        """Put a move at `index` or below it, so that no move is worse than its parent."""
        merits, identities = self._merits, self._identities
        child = 2 * index + 1
        while child < end:
            if child + 1 < end:
                child += self._worse(
                    merits[child + 1], identities[child + 1], merits[child], identities[child]
                )
            if not self._worse(merits[child], identities[child], merit, identity):
                break
            merits[index], identities[index] = merits[child], identities[child]
            index = child
            child = 2 * index + 1
        merits[index], identities[index] = merit, identity
