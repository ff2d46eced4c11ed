"""Whole games between two computer players, without the interpreter or its lock.

A `Game` costs many times more than finding its moves, so matches and training play here. The
tests hold a duel to the same draws, moves and final scores as a `Game` with the same seed.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.bag import Bag
from wordrack.engine.kernel.generator import Generator
from wordrack.engine.kernel.leaves import Leaves


class Seat:
    """A player who takes the highest equity, or else the highest score."""

    def __init__(self, generator: Generator, leaves: Leaves, by_equity: bool) -> None:
        self.generator = generator
        self.leaves = leaves
        self.by_equity = by_equity
        self.racks = self.generator.racks
        self.ranking = self.generator.ranking
        self.score = 0


class Duel:
    """Plays games with the tournament ending, in which an exchange needs a rackful in the bag.

    Both seats' generators must share one board.
    """

    def __init__(self, tiles: bytes, rack_size: int, scoreless_limit: int) -> None:
        self._tiles = tiles
        self._rack_size = rack_size
        self._scoreless_limit = scoreless_limit
        self._bag = Bag()
        self._seed = self._serial = self._scoreless = 0

    def play(self, first: Seat, second: Seat, seed: int, turns: int) -> None:
        """Play a new game, for at most this many turns."""
        self._board = first.generator.board
        self._board.load(b"." * self._board.area)
        self._bag.fill(self._tiles)
        self._seed, self._serial, self._scoreless = seed, 0, 0
        first.racks.load(b"")
        second.racks.load(b"")
        first.score = second.score = 0
        state = native.release_gil()
        self._run(first, second, turns)
        native.acquire_gil(state)

    def _run(self, first: Seat, second: Seat, turns: int) -> None:
        self._refill(first, 0)
        self._refill(second, 0)
        for turn in range(turns):
            if self._turn(second, first) if turn % 2 else self._turn(first, second):
                return

    def _turn(self, seat: Seat, other: Seat) -> bool:
        """Make one move, and say whether it ended the game."""
        other_value = other.racks.face[other.racks.full]
        most_exchanged = self._rack_size if self._bag.size >= self._rack_size else 0
        if seat.by_equity:
            seat.leaves.appraise(self._bag.size, other.racks.size[other.racks.full], other_value)
        seat.ranking.reset(1)
        seat.generator.search(True, seat.by_equity, most_exchanged)
        if seat.ranking.count and seat.ranking.place(0) < 2 * self._board.area:
            self._place(seat)
        elif seat.ranking.count:
            self._exchange(seat, self._chosen_tiles(seat))
        else:
            self._exchange(seat, seat.racks.full if most_exchanged else 0)
        if not seat.racks.full:
            seat.score += 2 * other_value
            return True
        if self._scoreless < self._scoreless_limit:
            return False
        seat.score -= seat.racks.face[seat.racks.full]
        other.score -= other_value
        return True

    def _chosen_tiles(self, seat: Seat) -> int:
        """The subrack that the best move takes."""
        rack = position = 0
        while seat.ranking.tile(0, position):
            rack += seat.racks.step[min(seat.ranking.tile(0, position), native.BLANK)]
            position += 1
        return rack

    def _place(self, seat: Seat) -> None:
        square = self._board.square_at[seat.ranking.place(0)]
        rack = self._chosen_tiles(seat)
        for position in range(seat.racks.size[rack]):
            while self._board.tile[square]:
                square += 1
            self._board.put(square, seat.ranking.tile(0, position))
        seat.score += seat.ranking.score(0)
        self._scoreless = 0
        self._refill(seat, rack)

    def _exchange(self, seat: Seat, rack: int) -> None:
        """Exchange a subrack; 0 is a pass. Its tiles go back only when the new ones are out."""
        tiles = seat.racks.packed(rack)
        self._scoreless += 1
        self._refill(seat, rack)
        while tiles:
            if tiles & native.LETTER_OF:
                self._bag.add(tiles & native.LETTER_OF)
            tiles >>= native.TILE_BITS

    def _refill(self, seat: Seat, spent: int) -> None:
        counts, kept = seat.racks.counts, seat.racks.size[seat.racks.full - spent]
        while spent:
            tile = seat.racks.last[spent]
            counts[tile] -= 1
            spent -= seat.racks.step[tile]
        for index in range(min(self._rack_size - kept, self._bag.size)):
            tile = self._bag.take(self._seed, self._serial, index)
            counts[tile] += 1
        self._serial += 1
        seat.racks.tabulate()
