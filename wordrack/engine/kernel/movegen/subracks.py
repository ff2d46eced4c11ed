"""Every part of one rack, numbered, so that a search takes a tile by one subtraction.

A subrack's number is in mixed radix, with one digit for each kind of tile on the rack: how many of
that kind it has. `step[tile]` is that digit's place value. For AAB the steps are 1 and 3, so AB is
4. No tiles are 0 and the whole rack is `full`, so playing a subrack leaves `full` minus its number.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.lines import Lines


class Subracks:
    """Tables about the parts of a rack, by subrack number."""

    def __init__(self, board: Lines, letters: int) -> None:
        self.board = board
        most = 4 << native.MOVE_TILES  # A pre-endgame adds the bag's last two tiles to a rack.
        self._values = self.board.values
        self._tile_keys = self.board.graph.word_map.tile_keys
        self._letters = letters  # What a blank may stand for.
        self._memory: list[object] = []
        self.full = 0
        self.counts = native.allocate(self._memory, native.BLANK + 1)
        self._tabulated = native.allocate(self._memory, native.BLANK + 1)  # The tables' `counts`.
        self.key = 0  # A hash of the rack and of its leaves' values.
        self.step = native.allocate(self._memory, native.BLANK + 1)
        self.size = native.allocate(self._memory, most)
        self.last = native.allocate(self._memory, most)  # Its highest-numbered tile.
        self.held = native.allocate(self._memory, most)  # A bit for each kind of tile in it.
        self.playable = native.allocate(self._memory, most)  # A bit for each letter it can place.
        self.face = native.allocate(self._memory, most)
        self.signature = native.allocate(self._memory, most)
        self.leave_value = native.allocate(self._memory, most)  # `LeaveEvaluator` fills it in.

    def load(self, tiles: bytes) -> None:
        """Take up a rack, given as tile numbers."""
        for tile in range(native.BLANK + 1):
            self.counts[tile] = 0
        for index in range(len(tiles)):
            self.counts[tiles[index]] += 1
        self.tabulate()

    def update(self) -> None:
        """Bring the tables up to date with `counts`. For the same rack, the leave values stay."""
        changes = 0
        for tile in range(native.BLANK + 1):
            changes |= self.counts[tile] ^ self._tabulated[tile]
        if changes:
            self.tabulate()

    def tabulate(self) -> None:
        """Fill the tables for the rack in `counts`, with every leave worth 0."""
        total = 1
        self.leave_value[0] = 0
        for tile in range(1, native.BLANK + 1):
            self.step[tile] = step = total
            self._tabulated[tile] = self.counts[tile]
            if not self.counts[tile]:
                continue
            total *= self.counts[tile] + 1
            letters = self._letters if tile == native.BLANK else native.bit(tile)
            for rack in range(step, total):
                rest = rack - step
                self.size[rack] = self.size[rest] + 1
                self.last[rack] = tile
                self.held[rack] = self.held[rest] | native.bit(tile)
                self.playable[rack] = self.playable[rest] | letters
                self.face[rack] = self.face[rest] + self._values[tile]
                self.signature[rack] = self.signature[rest] + self._tile_keys[tile]
                self.leave_value[rack] = 0
        self.full = total - 1
        self.key = self.signature[self.full]

    def first(self, count: int) -> int:
        """The subrack of the first `count` tiles, or the whole rack if it has no more."""
        rack = self.full
        while self.size[rack] > count:
            rack -= self.step[self.last[rack]]
        return rack

    def packed(self, rack: int) -> int:
        """A subrack's tiles in order, packed as a move holds them."""
        tiles = 0
        while rack:
            tile = self.last[rack]
            tiles |= tile << native.TILE_BITS * (native.MOVE_TILES - self.size[rack])
            rack -= self.step[tile]
        return tiles

    def value_of(self, tiles: bytes) -> int:
        """Return the leave value of these tiles, which must be on the rack."""
        rack = 0
        for index in range(len(tiles)):
            rack += self.step[tiles[index]]
        return self.leave_value[rack]
