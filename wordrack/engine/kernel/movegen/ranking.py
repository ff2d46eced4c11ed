"""The best moves found so far, in a bounded heap.

A move is three numbers: a key, a place and its packed tiles. The key has its equity above its
score, and higher is better. Ties go to the lower place, and then to the lower tiles. No two moves
share both, so the order is total and does not depend on the order of the search.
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
        # One spare slot, at `capacity`, holds the move that is being sifted into the heap.
        self._keys = native.allocate(self._memory, capacity + 1)
        self._places = native.allocate(self._memory, capacity + 1)
        self._tiles = native.allocate(self._memory, capacity + 1)
        self.capacity = capacity

    def reset(self, limit: int) -> None:
        """Start a list of at most `limit` moves, from 1 to `capacity`."""
        self.limit = limit
        self.count = 0
        self.offered = 0
        self.threshold = native.LOWEST  # A move of lower equity cannot enter.

    def offer(self, equity: int, score: int, place: int, tiles: int) -> None:
        """Keep a move if it is among the best."""
        self.offered += 1
        slot = self.count if self.count < self.limit else self.capacity
        self._write(slot, equity, score, place, tiles)
        if self.count < self.limit:
            self.count += 1
            if self.count < self.limit:
                return
            self._heapify()
        elif self._worse(0, slot):
            self._sink(0, self.count)
        self.threshold = self._keys[0] >> native.SCORE_BITS

    def would_keep(self, equity: int, score: int, place: int, tiles: int) -> bool:
        """Whether `offer` would keep a move."""
        self._write(self.capacity, equity, score, place, tiles)
        return self.count < self.limit or self._worse(0, self.capacity)

    def sort(self) -> None:
        """Put the best move first. Nothing more may be offered."""
        self._heapify()
        for end in range(self.count - 1, 0, -1):
            self._copy(end, self.capacity)
            self._copy(0, end)
            self._sink(0, end)

    def score(self, index: int) -> int:
        """The score of a kept move."""
        return self._keys[index] & (native.bit(native.SCORE_BITS) - 1)

    def equity(self, index: int) -> int:
        """What a kept move was ranked by."""
        return self._keys[index] >> native.SCORE_BITS

    def place(self, index: int) -> int:
        """Where a kept move's word starts. An exchange and the pass lie past the last place."""
        return self._places[index]

    def packed(self, index: int) -> int:
        """The tiles that a kept move takes from the rack, in one number."""
        return self._tiles[index]

    def tile(self, index: int, position: int) -> int:
        """One of the tiles that a kept move takes from the rack, or 0 past the last."""
        if position >= native.MOVE_TILES:
            return 0
        shift = native.TILE_BITS * (native.MOVE_TILES - 1 - position)
        return self._tiles[index] >> shift & native.TILE_MASK

    def tiles(self, index: int) -> list[int]:
        """All the tiles that a kept move takes from the rack."""
        tiles: list[int] = []
        while self.tile(index, len(tiles)):
            tiles.append(self.tile(index, len(tiles)))
        return tiles

    def _write(self, slot: int, equity: int, score: int, place: int, tiles: int) -> None:
        self._keys[slot] = equity * native.bit(native.SCORE_BITS) + score
        self._places[slot], self._tiles[slot] = place, tiles

    def _worse(self, index: int, other: int) -> bool:
        # Without a branch, which the processor could not predict.
        later = self._places[index] + (self._tiles[index] > self._tiles[other])
        return self._keys[index] < self._keys[other] + (later > self._places[other])

    def _copy(self, source: int, target: int) -> None:
        self._keys[target] = self._keys[source]
        self._places[target] = self._places[source]
        self._tiles[target] = self._tiles[source]

    def _heapify(self) -> None:
        for index in range(self.count // 2 - 1, -1, -1):
            self._copy(index, self.capacity)
            self._sink(index, self.count)

    def _sink(self, index: int, end: int) -> None:
        """Sift the spare slot's move down from `index`, so that none is worse than its parent."""
        child = 2 * index + 1
        while child < end:
            if child + 1 < end:
                child += self._worse(child + 1, child)
            if not self._worse(child, self.capacity):
                break
            self._copy(child, index)
            index = child
            child = 2 * index + 1
        self._copy(self.capacity, index)
