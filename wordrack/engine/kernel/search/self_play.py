"""Self-play: turns and whole games between two static players, without the GIL.

A static player looks no move ahead. A `Game` costs many times more than finding its moves, so
matches, training and simulation play here.
"""

from wordrack.core.rules import Rules
from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.generator import Generator
from wordrack.engine.kernel.movegen.leaves import LeaveEvaluator
from wordrack.engine.kernel.search.state import Hand, State


class StaticPlayer:
    """A player who takes the highest equity, or else the highest score."""

    def __init__(self, generator: Generator, leaves: LeaveEvaluator, by_equity: bool) -> None:
        self.generator = generator
        self.leaves = leaves
        self.by_equity = by_equity
        self.racks = self.generator.racks
        self.ranking = self.generator.ranking
        self.hand = Hand(self.racks)

    def move(self, state: State, other: Hand) -> None:
        """Take a turn, and leave the move first in `ranking`.

        A player by score who has no play exchanges all it may, or passes, and `ranking` is then
        empty.
        """
        most_exchanged = state.most_exchanged()
        self.racks.update()
        if self.by_equity and state.bag.size:
            self.leaves.evaluate(state.bag.size, 0, 0)
        elif self.by_equity and state.counts_leftovers:
            self.leaves.evaluate(0, other.size(), other.face())
        elif self.by_equity:
            self.leaves.evaluate_last_turn()
        # One more scoreless turn would end the game, and its unplayed tiles might lose it.
        at_stake = self.racks.face[self.racks.full] if state.counts_leftovers else 0
        must_play = state.is_last_scoreless() and self.hand.score - other.score <= at_stake
        self.ranking.reset(1)
        self.generator.search(True, self.by_equity and not must_play, most_exchanged)
        if self.by_equity and not self.ranking.count:
            self.generator.search(True, True, most_exchanged)
        if self.ranking.count:
            state.play(self.ranking.score(0), self.ranking.place(0), self.ranking.packed(0))
        else:
            given_up = self.racks.packed(self.racks.first(most_exchanged))
            state.play(0, 2 * state.board.area, given_up)


class SelfPlay:
    """Two players and their game. Their generators must share one board."""

    def __init__(self, rules: Rules, first: StaticPlayer, second: StaticPlayer) -> None:
        self.first, self.second = first, second
        self.state = State(rules, self.first.hand, self.second.hand)

    def play(self, tiles: bytes, seed: int, turns: int, home_ending: bool, last_turns: int) -> None:
        """Play a new game with these tiles in the bag, for at most this many turns."""
        cells = bytes(self.state.board.area)
        self.state.load(cells, (b"", b""), tiles, (0, 0), 0, home_ending, last_turns)
        self.state.seed = seed
        thread = native.release_gil()
        self.state.draw(self.first.hand)
        self.state.draw(self.second.hand)
        self.play_on(turns)
        native.acquire_gil(thread)

    def play_on(self, turns: int) -> None:
        """Play this many more turns, or to the end of the game if that comes first."""
        while turns > 0 and not self.state.is_over:
            if self.state.turn:
                self.second.move(self.state, self.first.hand)
            else:
                self.first.move(self.state, self.second.hand)
            turns -= 1
