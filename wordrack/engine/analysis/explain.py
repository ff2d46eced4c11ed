"""Gathering what explains an analysis, whichever method made it.

A simulation logs its playouts as it goes. A candidate that it pruned has too few, and a search has
none, so those get a short simulation of their own, which changes no winning chance and no spread.
All candidates' figures are then taken over the same draws, so that they can be compared. In an
endgame nothing is hidden, and the figures are those of the best line after each candidate.
"""

import time
from array import array
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from wordrack.core.move import Move, RankedMove
from wordrack.core.position import Position
from wordrack.engine.analysis.after_move import ends_game, position_after
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.figures import Playouts, logged_iterations, with_line, with_playouts
from wordrack.engine.analysis.results import Analysis, Candidate
from wordrack.engine.analysis.simulation import NODES_PER_MOVE, CandidateSamples
from wordrack.engine.analysis.why import Evidence, why

_PLIES = 2  # The reply and the next turn.
_ITERATIONS = 256  # Enough to know a mean score to about 3 points.
_MOST_SAMPLES = 5000  # So that a long list of candidates gets fewer iterations each.
_LINE_NODES = 1_000_000  # For the lines after all of an endgame's candidates.
_SHARE_OF_NODES, _SHARE_OF_TIME = 0.5, 0.1  # What explaining may add to a budget.


class Explainer:
    """Adds the figures and the sentences to the analyses of one position.

    `simulate` and `solve` are the functions `simulate` and `analyse`, with all but their moves or
    position and their budget given, and `bags` returns the `possible_bags`. If `only` is not None,
    just those moves and the best are explained. A simulation of `plies` moves should `keep` its
    samples in `samples`.
    """

    def __init__(
        self,
        position: Position,
        budget: Budget,
        *,
        plies: int,
        only: Collection[Move] | None,
        simulate: Callable[..., Analysis],
        solve: Callable[..., Analysis],
        bags: Callable[[], Collection[str]],
    ) -> None:
        self.samples: dict[RankedMove, CandidateSamples] = {}
        self._position, self._budget, self._only = position, budget, only
        self._simulate, self._solve, self._bags = simulate, solve, bags
        self._logs_next_turn = plies >= _PLIES
        self._extra_samples: dict[RankedMove, CandidateSamples] = {}
        self._nodes = None if budget.nodes is None else int(budget.nodes * _SHARE_OF_NODES)
        self._seconds = budget.deadline and (budget.deadline - time.monotonic()) * _SHARE_OF_TIME

    def explain(self, analysis: Analysis, is_final: bool = True) -> Analysis:
        """Return the analysis explained. Until a search is final, nothing more is worked out."""
        chosen = [
            candidate
            for candidate in analysis.plays
            if self._only is None or candidate is analysis.best or candidate.move in self._only
        ]
        lines: dict[RankedMove, Sequence[Move]] = {}
        playouts: dict[RankedMove, Playouts] = {}
        if analysis.method == "endgame":
            lines = self._lines(analysis, chosen if is_final else chosen[:1])
        elif analysis.method != "equity" and (is_final or self.samples):
            playouts = self._playouts([candidate.move for candidate in chosen])

        def with_figures(candidate: Candidate) -> Candidate:
            move = candidate.move
            if move in lines:
                return with_line(candidate, lines[move], self._position.board.rules)
            return with_playouts(candidate, playouts[move]) if move in playouts else candidate

        analysis = replace(analysis, plays=tuple(map(with_figures, analysis.plays)))
        evidence = Evidence(self._position, analysis, self.samples, playouts, lines, self._bags)
        moves = {candidate.move for candidate in chosen}
        plays = [replace(c, why=why(evidence, c)) if c.move in moves else c for c in analysis.plays]
        return replace(analysis, plays=tuple(plays))

    def _playouts(self, moves: Sequence[RankedMove]) -> dict[RankedMove, Playouts]:
        """Each move's playouts, over as many iterations as all of them have."""
        wanted = min(self._budget.iterations or _ITERATIONS, _ITERATIONS)
        wanted = min(wanted, _MOST_SAMPLES // len(moves))
        if self._nodes is not None:
            wanted = min(wanted, self._nodes // (NODES_PER_MOVE * _PLIES * len(moves)))
        is_being_logged = self._budget.iterations and self.samples and self._logs_next_turn
        short = [
            move
            for move in moves
            if logged_iterations(self._log(move)) < wanted and move not in self._extra_samples
        ]
        if short and not is_being_logged:
            budget = replace(self._extra_budget(), iterations=wanted)
            self._simulate(short, plies=_PLIES, budget=budget, keep=self._extra_samples)
        logs = {move: self._log(move) for move in moves}
        iterations = min(map(logged_iterations, logs.values()))
        if not iterations:
            return {}
        return {move: Playouts(self._position, move, logs[move], iterations) for move in moves}

    def _log(self, move: RankedMove) -> "array[int]":
        sources = [self._extra_samples, self.samples if self._logs_next_turn else {}]
        logs = [samples[move].log for samples in sources if move in samples]
        return max(logs, key=len, default=array("q"))

    def _extra_budget(self) -> Budget:
        deadline = self._seconds and time.monotonic() + self._seconds
        return Budget(deadline=deadline, threads=self._budget.threads, stop=self._budget.stop)

    def _lines(
        self, analysis: Analysis, chosen: Sequence[Candidate]
    ) -> dict[RankedMove, Sequence[Move]]:
        """The moves that follow each candidate, where they are found and agree with its value."""
        lines: dict[RankedMove, Sequence[Move]] = {}
        if analysis.line:
            lines[analysis.best.move] = analysis.line[1:]
        budget = self._extra_budget()
        nodes = _LINE_NODES if self._nodes is None else min(self._nodes, _LINE_NODES)
        nodes = max(1, nodes // len(chosen))
        for candidate in chosen[1:]:
            if ends_game(self._position, candidate.move):
                lines[candidate.move] = ()
            elif not budget.is_interrupted():
                after = position_after(self._position, candidate.move, self._position.unseen)
                reply = self._solve(after, nodes=nodes, time=self._seconds, stop=budget.stop)
                agrees = candidate.move.score - reply.best.spread == candidate.spread
                if reply.line and (agrees or not candidate.exact):
                    lines[candidate.move] = reply.line
        return lines
