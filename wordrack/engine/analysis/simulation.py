"""Monte Carlo simulation of candidate moves, with common random numbers and early stopping.

In one iteration the opponent gets a random rack, the candidate is played, and both sides play on by
equity for some plies. The model in `winning` turns the lead at that point into a winning chance. A
candidate's result is its mean over the iterations.

Iteration n has the same seed for every candidate, so candidates can be compared by their paired
differences, which cancels most of the luck. The iterations run in rounds. After each, a candidate
that is significantly behind the leader is pruned, and the work stops when one is left. This is
known as racing, or successive elimination. It is a statistical test and no proof: the best move can
be pruned, though seldom when it is better by much.

Every decision falls between two rounds, and an iteration's draws depend only on the seed and its
number. So the answer does not depend on the threads.
"""

import random
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, fsum, sqrt
from operator import mul, sub
from typing import NamedTuple

from wordrack.core.move import RankedMove
from wordrack.core.position import Position
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.inference import Posterior
from wordrack.engine.analysis.results import Analysis, Candidate, Method, Report
from wordrack.engine.analysis.static import static_analysis
from wordrack.engine.analysis.winning import winning_model
from wordrack.engine.graphs import word_graph
from wordrack.engine.kernel import engine_mode, native
from wordrack.engine.kernel.search.kept_tiles import KeptTiles
from wordrack.engine.kernel.search.simulation import Simulation
from wordrack.engine.solver import (
    WHOLE_GAME,
    SelfPlayMatch,
    kernel_ending,
    kernel_move,
    level_model,
    numbering,
)
from wordrack.engine.workers import run_in_threads
from wordrack.lexicon.lexicon import Lexicon

_Z_95 = 1.96
_Z_PRUNE = 2.3  # Standard errors behind the leader, at which a candidate is pruned.
# What a point of spread counts beside a win. It ranks the moves of a game that is won or lost.
_UTILITY_PER_POINT = 0.0002
_NEGLIGIBLE = 0.0005  # A rival that could be better by no more than this is not worth the time.


class Estimate(NamedTuple):
    """A mean, and half the width of its 95 % interval."""

    mean: float
    margin: float


class CandidateSamples:
    """One candidate's results, by iteration. Once it is pruned, `beaten_by` is the leader.

    `log` has the reply and the next move of the first iterations, if `simulate` is to `keep` them.
    """

    def __init__(self) -> None:
        self.wins, self.spreads, self.utilities = array("d"), array("d"), array("d")
        self.log = array("q")
        self.beaten_by: CandidateSamples | None = None

    def add(self, samples: Sequence[tuple[float, float]]) -> None:
        """Count more iterations, each a winning chance and a spread."""
        for win, spread in samples:
            self.wins.append(win)
            self.spreads.append(spread)
            self.utilities.append(utility(win, spread))

    def estimate(self, series: str) -> Estimate:
        """Return the mean of `wins` or `spreads`.

        A candidate that was pruned met only the first draws, which may have been lucky for
        everybody. So it is put as far behind the leader's mean as it was on those draws.
        """
        if self.beaten_by is None:
            return _estimate(getattr(self, series))
        leader = self.beaten_by.estimate(series)
        gap = self.gap(self.beaten_by, series)
        return Estimate(leader.mean + gap.mean, sqrt(leader.margin**2 + gap.margin**2))

    def gap(self, other: "CandidateSamples", series: str) -> Estimate:
        """Return the mean of a series less the other's, paired over the iterations of both."""
        return _estimate(list(map(sub, getattr(self, series), getattr(other, series))))


def wilson_margin(chance: Estimate, samples: int) -> float:
    """How far from a sampled chance its Wilson score interval reaches, on the wider side.

    The usual margin is 0 if every sample was a win, though a loss may just not have come up yet.
    """
    z2_over_n = _Z_95**2 / samples
    reach = z2_over_n * abs(chance.mean - 0.5) + sqrt(chance.margin**2 + (z2_over_n / 2) ** 2)
    return max(chance.margin, reach / (1 + z2_over_n))


def utility(win: float, spread: float) -> float:
    """What a result is worth: the winning chance, and a little for the spread."""
    return win + _UTILITY_PER_POINT * spread


def prune_candidates(all_results: Sequence[CandidateSamples]) -> None:
    """Set `beaten_by` on each candidate that is unlikely to be usefully better than the leader.

    All must have had the same iterations.
    """
    leader = max(all_results, key=lambda results: sum(results.utilities))
    for results in all_results:
        gap = results.gap(leader, "utilities")
        if results is not leader and gap.mean + _Z_PRUNE / _Z_95 * gap.margin < _NEGLIGIBLE:
            results.beaten_by = leader


def _estimate(values: Sequence[float]) -> Estimate:
    return estimate_from_sums(len(values), fsum(values), fsum(map(mul, values, values)))


def estimate_from_sums(count: int, total: float, squares: float) -> Estimate:
    """The mean of `count` values, from their sum and the sum of their squares."""
    mean = total / count
    variance = max(0.0, squares - count * mean * mean) / max(count - 1, 1)
    return Estimate(mean, _Z_95 * sqrt(variance / count))


ROLLOUT_BAG = 7  # With up to so many tiles in the bag, games are played to their end.
MOST_ITERATIONS = 1_000_000
LEAST_ITERATIONS = 256  # Even a clear best move needs these to estimate its winning chance.
NODES_PER_MOVE = 60  # A simulated move costs about as much as so many endgame nodes.
NODES_PER_ROLLOUT = 3 * NODES_PER_MOVE  # It has more moves than that, but from shorter racks.
_FIRST_ROUND = 16  # Iterations. Fewer say too little about their own variance.
_LONGEST_ROUND = 4000  # Samples, so that progress is heard a few times a second.
_FEWEST_ROUNDS = 8  # But a round is at least 1/8 of all so far, since each rereads them all.
_BATCH_SAMPLES = 40  # Few enough to stop at once, and enough to seldom need the interpreter.
# A round's size as a multiple of the iterations so far, with and without pruning. Threads wait
# for each other after a round, so rounds are short only where something is decided between them.
_PRUNING_GROWTH, _PLAIN_GROWTH = 0.5, 8.0
_MOST_LOGGED = 10_000  # Iterations. By then a mean score is known to half a point.
_NOTHING_SIMULATED = "The budget allowed no simulation, so the moves are judged by equity alone."

_Sample = tuple[float, float]  # The winning chance and the spread.


def simulate(
    position: Position,
    lexicon: Lexicon,
    moves: Sequence[RankedMove],
    *,
    plies: int,
    seed: int,
    budget: Budget,
    most_iterations: int = MOST_ITERATIONS,
    least_iterations: int = 0,
    inference: Posterior | None = None,
    report: Report | None = None,
    keep: dict[RankedMove, CandidateSamples] | None = None,
) -> Analysis:
    """Return the moves ranked by simulation.

    If the budget sets the iterations, each move gets them all. Otherwise moves are pruned, and it
    ends when one is left and has had `least_iterations`, or several have had `most_iterations`.
    Each move's samples are put in `keep`, if it is given, with their log.
    With an `inference` for this position, the opponent's racks are dealt by it.
    """
    to_the_end = position.bag_size <= ROLLOUT_BAG
    method: Method = "pre-endgame" if to_the_end else "simulation"
    cost = NODES_PER_ROLLOUT if to_the_end else NODES_PER_MOVE * plies
    samples_left = None if budget.nodes is None else budget.nodes // cost
    plies = WHOLE_GAME if to_the_end else plies
    kept = inference.kept_tiles() if inference else None
    samplers = [Sampler(position, lexicon, plies, kept) for _ in range(budget.threads)]
    first_seed = random.Random(f"simulation {seed}").getrandbits(62)
    all_results = {move: CandidateSamples() for move in moves}
    if keep is not None:
        keep.update(all_results)
    running, done = dict(all_results), 0
    most = budget.iterations or most_iterations
    growth = _PLAIN_GROWTH if budget.iterations else _PRUNING_GROWTH
    while size := _round_size(done, growth, len(running), most, samples_left):
        seeds = range(first_seed + done, first_seed + done + size)
        is_logged = keep is not None and done < _MOST_LOGGED
        finished = _run_round(samplers, running, seeds, budget.is_interrupted, is_logged)
        done += finished
        if finished < size:
            break
        if samples_left is not None:
            samples_left -= size * len(running)
        if budget.iterations is None and done >= _FIRST_ROUND:
            prune_candidates([*running.values()])
            running = {move: results for move, results in running.items() if not results.beaten_by}
            if len(running) == 1 and done >= least_iterations:
                break
        if report:
            report(ranked_by_samples(method, all_results))
    if not done:
        return replace(static_analysis(position, moves), notice=_NOTHING_SIMULATED)
    return ranked_by_samples(method, all_results)


def _round_size(
    done: int, growth: float, candidates: int, most: int, samples_left: int | None
) -> int:
    size = min(max(_FIRST_ROUND, int(done * growth)), _LONGEST_ROUND // candidates + 1)
    size = min(max(size, done // _FEWEST_ROUNDS), most - done)
    return size if samples_left is None else min(size, samples_left // candidates)


def _run_round(
    samplers: Sequence["Sampler"],
    running: dict[RankedMove, CandidateSamples],
    seeds: range,
    is_interrupted: Callable[[], bool],
    is_logged: bool,
) -> int:
    """Give each candidate an iteration for each seed, and return how many were finished."""
    batch = max(1, _BATCH_SAMPLES // len(running)) if engine_mode() == "compiled" else 1
    batches = [seeds[at : at + batch] for at in range(0, len(seeds), batch)]
    candidates = samplers[0].packed([*running])
    workers = [partial(sampler.sample, candidates) for sampler in samplers]
    finished = 0
    for samples, log in run_in_threads(workers, batches, is_interrupted):
        iterations, logged = len(samples) // len(running), len(log) // len(running)
        for index, results in enumerate(running.values()):
            results.add(samples[index * iterations : (index + 1) * iterations])
            if is_logged:
                results.log += log[index * logged : (index + 1) * logged]
        finished += iterations
    return finished


def self_play_from(position: Position, lexicon: Lexicon) -> SelfPlayMatch:
    """Two experts, whose first game is marked at a position. Unknown tiles are all in its bag."""
    rules = position.board.rules
    numbers = numbering(rules.tiles.alphabet).numbers
    model = level_model("expert", rules)
    experts = SelfPlayMatch(word_graph(lexicon), rules, [model, model])
    experts.games[0].state.load(
        numbers(position.board.cells),
        (numbers(position.rack), numbers(position.opponent_rack)),
        numbers(remove_tiles(position.unseen, position.opponent_rack)),
        (position.scores[0], position.scores[1]),
        position.scoreless_turns,
        *kernel_ending(position.ending),
    )
    return experts


class Sampler:
    """One thread's copy of the position."""

    def __init__(
        self, position: Position, lexicon: Lexicon, plies: int, kept: KeptTiles | None = None
    ) -> None:
        rules = position.board.rules
        game = self_play_from(position, lexicon).games[0]
        self._simulation, self._plies = Simulation(game, kept), plies
        self._rules, self._model = rules, winning_model(rules, position.ending)
        self._lead = position.scores[0] - position.scores[1]

    def packed(self, moves: Sequence[RankedMove]) -> "array[int]":
        """Candidates as the kernel takes them."""
        numbers = array("q")
        for move in moves:
            leave = round((move.equity - move.score) * native.POINT)
            numbers.extend([move.score, *kernel_move(move, self._rules), leave])
        return numbers

    def sample(self, candidates: "array[int]", seeds: range) -> tuple[list[_Sample], "array[int]"]:
        """A sample for each candidate and seed, in that order, and the kernel's log of them."""
        numbers = self._simulation.run(candidates, seeds, self._plies)
        return list(self._to_samples(iter(numbers))), self._simulation.log

    def utilities(self, moves: Sequence[RankedMove], seeds: range) -> list[list[float]]:
        """For each move, the utility of its sample for each seed."""
        samples, _ = self.sample(self.packed(moves), seeds)
        values = [utility(win, spread) for win, spread in samples]
        return [values[at : at + len(seeds)] for at in range(0, len(values), len(seeds))]

    def _to_samples(self, numbers: Iterator[int]) -> Iterator[_Sample]:
        chance, usual_leave = self._model.chance, self._model.usual_leave
        for hundredths, bag, seat, result in zip(numbers, numbers, numbers, numbers, strict=True):
            lead = hundredths / native.POINT
            # The model takes the usual leave off a lead, for the player who is to move. This lead
            # has their real leave taken off already, so the usual one is added back.
            if not bag:
                win = (result + 1) / 2
            elif seat:
                win = 1 - chance(1 + bag, usual_leave(1 + bag) - lead)
            else:
                win = chance(1 + bag, usual_leave(1 + bag) + lead)
            yield win, lead - self._lead


def ranked_by_samples(method: Method, all_results: dict[RankedMove, CandidateSamples]) -> Analysis:
    """The moves by their mean results, each with the margins of its sample."""
    candidates = [_candidate(move, results) for move, results in all_results.items()]
    candidates.sort(key=lambda candidate: (candidate.win, candidate.spread), reverse=True)
    return Analysis(method=method, plays=tuple(candidates))


def _candidate(move: RankedMove, results: CandidateSamples) -> Candidate:
    win, spread = results.estimate("wins"), results.estimate("spreads")
    return Candidate(
        move=move,
        win=round(min(max(win.mean, 0.0), 1.0), 3),  # So the spread decides between near equals.
        win_margin=ceil(1000 * wilson_margin(win, len(results.wins))) / 1000,
        spread=round(spread.mean, 2),
        spread_margin=round(spread.margin, 2),
        iterations=len(results.wins),
    )
