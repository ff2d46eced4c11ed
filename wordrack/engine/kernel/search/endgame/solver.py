"""An endgame, as the analysis uses it: list the plays, test them, and follow a variation.

A turn is the place of its first new tile, its tiles (packed, the first lowest) and its score.
Scores and values are in units, of which `point` make a point. A value is what the player to
move goes on to gain over the other, leftovers included.
"""

from collections.abc import Callable

from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.endgame import layout
from wordrack.engine.kernel.search.endgame.board import HashedBoard
from wordrack.engine.kernel.search.endgame.line_moves import LineMoveCache, LineMoveGenerator
from wordrack.engine.kernel.search.endgame.racks import Racks
from wordrack.engine.kernel.search.endgame.search import Search
from wordrack.engine.kernel.search.endgame.slow_play import SlowPlay
from wordrack.engine.kernel.search.endgame.transposition_table import TranspositionTable
from wordrack.engine.kernel.search.state import State

Turn = tuple[int, int, int]
PASS_TURN = (0, 0, 0)


class HaltedError(Exception):
    """The search met its limit of nodes, or was stopped. What it has learned is kept."""


class Endgame:
    """The game from a state whose bag is empty. It takes over the state's board.

    `first` is to move. Each rack may be loaded with two tiles too many, for `deal` to share out.
    Tables grow as needed, and at their peak take at most `memory` bytes.
    """

    def __init__(self, state: State, memory: int, stop: Callable[[], bool]) -> None:
        self._load(state, memory, stop)

    def _load(self, state: State, memory: int, stop: Callable[[], bool]) -> None:
        self._racks = Racks(state.first.racks, state.second.racks, state.home_ending)
        self.point = self._racks.point
        self._mine, self._theirs = state.first.racks.full, layout.SIDE + state.second.racks.full
        letters = self._racks.playable[self._mine] | self._racks.playable[self._theirs]
        self._board = HashedBoard(state.board, letters)
        generator = LineMoveGenerator(self._board, self._racks, state.rack_size, state.bingo_bonus)
        # In numbers of 8 bytes: half of the memory for the table, an eighth for the lists of plays
        # and a sixteenth for the totals of slow plays. The rest is for the lists' index, and for
        # the copy that growing may make.
        self._cache = LineMoveCache(generator, memory // 64)
        self._scoreless_limit = state.scoreless_limit
        slow_play = SlowPlay(
            self._board, self._racks, state.rack_size, state.bingo_bonus, memory // 128
        )
        table = TranspositionTable(memory // 16)
        self.search = Search(self._cache, table, slow_play, state.scoreless_limit == 1, stop)
        self._passes_left = max(1, state.scoreless_limit - state.scoreless)
        self._key = 0
        self._history: list[tuple[int, int, int, int, int]] = []

    def is_over(self) -> bool:
        """Whether the turns pushed have ended the game."""
        return not self._passes_left or not self._racks.size[self._theirs]

    def ending_value(self, points: int) -> int:
        """The value of an ending in which the leftovers gain so many points."""
        return self._racks.ending_value(points * self.point)

    def passed_out_value(self) -> int:
        """Return the value if both players pass until the game ends."""
        return self._racks.ending_value(
            self._racks.face[self._theirs] - self._racks.face[self._mine]
        )

    def plays(self, most: int, kept: int) -> list[tuple[Turn, int, int]]:
        """Return the out-plays and the `most` likeliest others, each as (turn, estimate, bound).

        The bound is an upper one. If `kept` is a tile, only plays that keep it on the rack are
        listed.
        """
        self._cache.scan(self._mine)
        live, picker = self._cache.live, self.search.picker
        found = [] if kept else self._outs(live)
        most += len(found)
        picker.add(self._mine, self._theirs, live, layout.MINUS_INFINITY, 0)
        while picker.heaps.used and len(found) < most:
            estimate = picker.estimate(0)
            play = self._cache.locate(picker.take(0), self._mine)
            leave = self._cache.pool.numbers[play + layout.LEAVE]
            if play and (not kept or self._racks.held[leave] >> kept & 1):
                found.append((self._turn(play), estimate, picker.upper_bound(play)))
        picker.heaps.used = 0
        self.search.raise_pending()
        return found

    def test(self, turn: Turn, target: int, width: int) -> int:
        """Return a bound on a turn's value, which reaches `target` just if the value does.

        That is certain only if `search.proved` is then set. Raises HaltedError.
        """
        score = turn[2]
        self.push(turn)
        try:
            if self.is_over():
                self.search.proved = True
                return score - self._final_value()
            bound = self.search.run(
                self._mine, self._theirs, self._key, self._pass_ends(), score + 1 - target, width
            )
        finally:
            self.pop()
        if self.search.halted:
            raise HaltedError
        return score - bound

    def best(self, value: int, width: int) -> tuple[Turn, int]:
        """Return a turn that is worth at least `value`, or else as much as any, and its bound."""
        while True:
            bound = self.search.run_for_move(
                self._mine, self._theirs, self._key, self._pass_ends(), value, width
            )
            if self.search.halted:
                raise HaltedError
            if bound >= value:
                break
            value = bound
        if self.search.move_id == layout.PASS:
            return PASS_TURN, bound
        return self._turn(self._cache.locate(self.search.move_id, self._mine)), bound

    def push(self, turn: Turn) -> None:
        """Make a turn, which must fit the board and the rack."""
        square, tiles = self._board.lines.square_at[turn[0]], turn[1]
        self._history.append(
            (self._mine, self._theirs, self._key, self._passes_left, self._board.change_count)
        )
        self._mine, self._theirs = self._theirs, self._racks.without(self._mine, tiles)
        self._passes_left = self._scoreless_limit if tiles else self._passes_left - 1
        if tiles:
            self._key ^= self._board.place(square, tiles)

    def pop(self) -> None:
        """Take back the last turn."""
        self._mine, self._theirs, self._key, self._passes_left, changes = self._history.pop()
        self._board.undo(changes)

    def deal(self, mine: bytes, theirs: bytes) -> None:
        """Give the player to move, and the other, these parts of the racks that were loaded.

        In every search, the racks and the tiles pushed must add up to the same tiles. Only
        `plays` may leave some out, and it takes at most one tile too many.
        """
        self._mine, self._theirs = self._part(self._mine, mine), self._part(self._theirs, theirs)

    def _part(self, rack: int, tiles: bytes) -> int:
        side = rack // layout.SIDE
        part = side * layout.SIDE
        for index in range(len(tiles)):
            part += self._racks.step[side * native.TILE_ROW + tiles[index]]
        return part

    def _pass_ends(self) -> bool:
        return self._passes_left == 1

    def _final_value(self) -> int:
        if self._racks.size[self._theirs]:
            return self.passed_out_value()
        return -self._racks.forfeit[self._mine]

    def _outs(self, live: int) -> list[tuple[Turn, int, int]]:
        outs = []
        while live:
            plays = self._cache.plays(native.lowest_bit(live), self._mine)
            live &= live - 1
            numbers = self._cache.pool.numbers
            for number in range(numbers[plays + layout.COUNT]):
                play = plays + layout.HEADER + number * layout.PLAY
                if not self._racks.size[numbers[play + layout.LEAVE]]:
                    value = numbers[play + layout.SCORE] + self._racks.forfeit[self._theirs]
                    outs.append((self._turn(play), value, value))
        return outs

    def _turn(self, play: int) -> Turn:
        numbers = self._cache.pool.numbers
        place = self._board.lines.place[numbers[play + layout.SQUARE]]
        return place, numbers[play + layout.TILES], numbers[play + layout.SCORE]
