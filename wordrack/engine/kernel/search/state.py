"""The bag. What is drawn depends only on its contents, a seed and the number of the draw.

A game between two players, as the kernel holds it: the board, racks, bag and scores.

The tests hold it to the same draws, turns and final scores as a `Game` with the same seed.
"""

from wordrack.core.rules import Rules
from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.subracks import Subracks


class Bag:
    """Tiles, counted by number. A draw depends only on them, a seed and its serial number."""

    def __init__(self) -> None:
        self._memory: list[object] = []
        self.counts = native.allocate(self._memory, native.BLANK + 1)
        self.size = 0

    def fill(self, tiles: bytes) -> None:
        """Hold just these tiles."""
        for tile in range(native.BLANK + 1):
            self.counts[tile] = 0
        self.size = 0
        for index in range(len(tiles)):
            self.add(tiles[index])

    def add(self, tile: int) -> None:
        """Put a tile in."""
        self.counts[tile] += 1
        self.size += 1

    def remove(self, tile: int) -> None:
        """Take out a tile that is in the bag."""
        self.counts[tile] -= 1
        self.size -= 1

    def take(self, seed: int, serial: int, index: int) -> int:
        """Take out tile `index` of draw `serial`. The bag must not be empty."""
        random_bits = self._hash32(serial * native.MOVE_TILES + index + 1)
        random_bits = self._hash32(self._hash32(random_bits ^ seed) ^ seed >> native.HALF_BITS)
        position = random_bits * self.size >> native.HALF_BITS  # From 0 to `size` - 1.
        tile = 1
        while position >= self.counts[tile]:
            position -= self.counts[tile]
            tile += 1
        self.remove(tile)
        return tile

    def _hash32(self, number: int) -> int:
        """Hash the low 32 bits. No product reaches 2**63, so C and Python agree."""
        number &= native.LOW_HALF
        number = (number ^ number >> 16) * 0x21F0AAAD & native.LOW_HALF
        number = (number ^ number >> 15) * 0x735A2D97 & native.LOW_HALF
        return number ^ number >> 15


class Hand:
    """One player's rack and score.

    Moves and draws change only `racks.counts`. Call `racks.update` before reading its tables.
    """

    def __init__(self, racks: Subracks) -> None:
        self.racks = racks
        self.score = self._marked_score = 0
        self._memory: list[object] = []
        self._marked_counts = native.allocate(self._memory, native.BLANK + 1)

    def face(self) -> int:
        """The face value of the rack."""
        face = 0
        for tile in range(native.BLANK):
            face += self.racks.counts[tile] * self.racks.board.values[tile]
        return face

    def size(self) -> int:
        """The number of tiles on the rack."""
        size = 0
        for tile in range(native.BLANK + 1):
            size += self.racks.counts[tile]
        return size

    def mark(self) -> None:
        """Note the rack and score, for `restore`."""
        self._marked_score = self.score
        for tile in range(native.BLANK + 1):
            self._marked_counts[tile] = self.racks.counts[tile]

    def restore(self) -> None:
        """Go back to the mark."""
        self.score = self._marked_score
        for tile in range(native.BLANK + 1):
            self.racks.counts[tile] = self._marked_counts[tile]


class State:
    """Makes moves, draws tiles and scores the ending. Both hands' racks must share one board.

    A move is a score, a place and packed tiles, as `Ranking` gives them.
    """

    def __init__(self, rules: Rules, first: Hand, second: Hand) -> None:
        self.first, self.second = first, second
        self.board = self.first.racks.board
        self.bag = Bag()
        self.rack_size, self.bingo_bonus = rules.rack_size, rules.bingo_bonus
        self._exchange_minimum = rules.exchange_minimum
        self.scoreless_limit = rules.scoreless_limit
        self.home_ending = self.is_over = False
        self.counts_leftovers = True
        self._last_turns = self._marked_last_turns = 0
        self.turn = 0  # 0 when `first` is to move, else 1.
        self.scoreless = self.seed = self.serial = 0  # `serial` numbers the draws.
        self._memory: list[object] = []
        self._covered = native.allocate(self._memory, self.board.area)  # Since the mark.
        self._marked_bag = native.allocate(self._memory, native.BLANK + 1)
        self._covered_count = self._marked_bag_size = self._marked_turn = 0
        self._marked_scoreless = self._marked_serial = self._lead_before_leftovers = 0

    def load(
        self,
        cells: bytes,
        racks: tuple[bytes, bytes],
        bag: bytes,
        scores: tuple[int, int],
        scoreless: int,
        home_ending: bool,
        last_turns: int = 0,
    ) -> None:
        """Set up a position from tile numbers, with `first` to move, and mark it.

        Unless `last_turns` is 0, the game ends after so many turns with an empty bag, whoever goes
        out, and leftovers do not count.
        """
        self.board.load(cells)
        self.first.racks.load(racks[0])
        self.second.racks.load(racks[1])
        self.bag.fill(bag)
        self.first.score, self.second.score = scores
        self.scoreless, self.home_ending = scoreless, home_ending
        self._last_turns, self.counts_leftovers = last_turns, not last_turns
        self.turn = self.serial = 0
        self.is_over = False
        self.mark()

    def mark(self) -> None:
        """Note the position, which must not be over, for `restore`."""
        self.first.mark()
        self.second.mark()
        for tile in range(native.BLANK + 1):
            self._marked_bag[tile] = self.bag.counts[tile]
        self._marked_bag_size, self._marked_serial = self.bag.size, self.serial
        self._marked_turn, self._marked_scoreless = self.turn, self.scoreless
        self._marked_last_turns = self._last_turns
        self._covered_count = 0

    def restore(self) -> None:
        """Take back every move and draw since the mark."""
        for index in range(self._covered_count):
            self.board.put(self._covered[index], 0)
        self._covered_count = 0
        self.first.restore()
        self.second.restore()
        for tile in range(native.BLANK + 1):
            self.bag.counts[tile] = self._marked_bag[tile]
        self.bag.size, self.serial = self._marked_bag_size, self._marked_serial
        self.turn, self.scoreless = self._marked_turn, self._marked_scoreless
        self._last_turns = self._marked_last_turns
        self.is_over = False

    def most_exchanged(self) -> int:
        """How many tiles the player to move may exchange."""
        return min(self.rack_size, self.bag.size) if self.bag.size >= self._exchange_minimum else 0

    def is_last_scoreless(self) -> bool:
        """Whether an exchange or a pass would end the game."""
        return self.scoreless + 1 >= self.scoreless_limit

    def result(self) -> int:
        """1 if `first` has won the finished game, -1 if `second` has, and 0 for a tie."""
        lead = self.first.score - self.second.score
        if not lead and self.home_ending:
            lead = self._lead_before_leftovers
        return (lead > 0) - (lead < 0)

    def draw(self, hand: Hand) -> None:
        """Fill a rack from the bag. What comes depends on `seed` and `serial`."""
        counts = hand.racks.counts
        for index in range(min(self.rack_size - hand.size(), self.bag.size)):
            tile = self.bag.take(self.seed, self.serial, index)
            counts[tile] += 1
        self.serial += 1

    def play(self, score: int, place: int, tiles: int) -> None:
        """Make a move for the player whose turn it is, and draw. That may set `is_over`."""
        if self.turn:
            self._move(self.second, self.first, score, place, tiles)
        else:
            self._move(self.first, self.second, score, place, tiles)
        self.turn ^= 1

    def _move(self, mover: Hand, other: Hand, score: int, place: int, tiles: int) -> None:
        if not (self.bag.size or self.counts_leftovers):
            self._last_turns -= 1
        counts, count = mover.racks.counts, 0
        while self._tile(tiles, count):
            tile = min(self._tile(tiles, count), native.BLANK)
            counts[tile] -= 1
            count += 1
        self.draw(mover)
        if place < 2 * self.board.area:
            self._lay(self.board.square_at[place], tiles, count)
            mover.score += score
            self.scoreless = 0
        else:
            for position in range(count):  # Exchanged tiles go back once the new ones are out.
                self.bag.add(self._tile(tiles, position))
            self.scoreless += 1
        if not self.counts_leftovers:
            self.is_over = not self._last_turns or self.scoreless >= self.scoreless_limit
        elif not mover.size() or self.scoreless >= self.scoreless_limit:
            self._end_game(mover, other)

    def _tile(self, tiles: int, position: int) -> int:
        """One of a move's packed tiles, or 0 past the last."""
        if position >= native.MOVE_TILES:
            return 0
        shift = native.TILE_BITS * (native.MOVE_TILES - 1 - position)
        return tiles >> shift & native.TILE_MASK

    def _lay(self, square: int, tiles: int, count: int) -> None:
        for position in range(count):
            while self.board.tile[square]:
                square += 1
            self.board.put(square, self._tile(tiles, position))
            self._covered[self._covered_count] = square
            self._covered_count += 1

    def _end_game(self, mover: Hand, other: Hand) -> None:
        """Score the unplayed tiles, after `mover` has gone out or made the last scoreless turn."""
        self.is_over = True
        self._lead_before_leftovers = self.first.score - self.second.score
        if mover.size():
            mover.score -= mover.face()
            other.score -= other.face()
        elif self.home_ending:
            mover.score += other.face()
            other.score -= other.face()
        else:
            mover.score += 2 * other.face()
