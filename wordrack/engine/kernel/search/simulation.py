"""The playouts of a Monte Carlo simulation. `analysis/simulation.py` does the statistics.

A playout fills the opponent's rack at random, makes a candidate move, and lets two static players
go on.
"""

from array import array

from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.kept_tiles import KeptTiles
from wordrack.engine.kernel.search.self_play import SelfPlay, StaticPlayer


class Simulation:
    """Samples the future of the position that a game's state has marked.

    Candidates and samples are records of numbers, whose fields `native` names. So is `log`, which
    has the first two moves of each playout of the last `run`, in the order of the samples.
    """

    def __init__(self, game: SelfPlay, kept: KeptTiles | None = None) -> None:
        self._kept = kept
        self._game = game
        self._state = self._game.state
        self._game.first.generator.remembers_lines = True
        self._game.second.generator.remembers_lines = True
        self._own_leave = self._other_leave = 0
        self.log = array("q")

    def run(self, candidates: "array[int]", seeds: range, plies: int) -> "array[int]":
        """A sample for each candidate and seed, in that order. A seed deals the same for all."""
        count, iterations, first_seed = len(candidates) // native.RECORD, len(seeds), seeds.start
        samples = array("q", [0]) * (native.RECORD * count * iterations)
        self.log = array("q", [0]) * (native.LOG_RECORD * count * iterations)
        moves, results, log = native.view(candidates), native.view(samples), native.view(self.log)
        thread = native.release_gil()
        for iteration in range(iterations):  # The same racks in a row find the caches warm.
            for index in range(count):
                self._state.seed = first_seed + iteration
                if self._kept is not None:
                    self._kept.deal(self._state)
                self._state.draw(self._state.second)
                at = native.RECORD * index
                self._state.play(
                    moves[at + native.CANDIDATE_SCORE],
                    moves[at + native.CANDIDATE_PLACE],
                    moves[at + native.CANDIDATE_TILES],
                )
                self._own_leave, self._other_leave = moves[at + native.CANDIDATE_LEAVE], 0
                sample = index * iterations + iteration
                self._play_on(plies, log, native.LOG_RECORD * sample)
                self._write_sample(results, native.RECORD * sample)
                self._state.restore()
        native.acquire_gil(thread)
        return samples

    def _play_on(self, plies: int, log: native.Numbers, at: int) -> None:
        """Play so many turns. Once the bag is empty, the end is near enough to play to."""
        played = 0
        while not self._state.is_over and (played < plies or not self._state.bag.size):
            self._game.play_on(1)
            if self._state.turn:
                self._own_leave = self._leave_of(self._game.first)
            else:
                self._other_leave = self._leave_of(self._game.second)
            if played == 0:
                self._log_move(self._game.second, log, at + native.LOG_REPLY)
            elif played == 1:
                self._log_move(self._game.first, log, at + native.LOG_NEXT)
            played += 1

    def _log_move(self, player: StaticPlayer, log: native.Numbers, at: int) -> None:
        if player.ranking.count:
            log[at + native.LOG_SCORE] = player.ranking.score(0)
            log[at + native.LOG_PLACE] = player.ranking.place(0)
            log[at + native.LOG_TILES] = player.ranking.packed(0)

    def _leave_of(self, player: StaticPlayer) -> int:
        return player.ranking.equity(0) - native.POINT * player.ranking.score(0)

    def _write_sample(self, results: native.Numbers, at: int) -> None:
        lead = native.POINT * (self._state.first.score - self._state.second.score)
        if self._state.is_over:
            results[at + native.SAMPLE_LEAD] = lead
            results[at + native.SAMPLE_RESULT] = self._state.result()
        else:
            results[at + native.SAMPLE_LEAD] = lead + self._own_leave - self._other_leave
            results[at + native.SAMPLE_BAG] = self._state.bag.size
            results[at + native.SAMPLE_SEAT] = 1 - self._state.turn
