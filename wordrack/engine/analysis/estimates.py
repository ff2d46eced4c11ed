"""Estimating a pre-endgame that is not solved: many candidates, and then a search of the best few.

Equity says little near the end, so the candidates also come by score and by the number of tiles
that they play. A first pass plays each game out by equity, which is cheap. If the budget allows,
the best few are then sampled again, with a search of each endgame (`searched_samples`).

Neither is perfect play, and more samples do not mend that. So a margin allows for the error of the
method, as well as for the luck of the sample.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, hypot, sqrt

from wordrack.core.move import RankedMove
from wordrack.core.position import Position
from wordrack.engine.analysis.after_move import empties_bag
from wordrack.engine.analysis.bags import possible_bags
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.candidates import best_by_equity, varied_moves
from wordrack.engine.analysis.inference import Posterior
from wordrack.engine.analysis.results import Analysis, Candidate, Report
from wordrack.engine.analysis.searched_samples import (
    FEWEST_NODES,
    FEWEST_SAMPLES,
    MOST_NODES,
    SEARCHES_PER_SAMPLE,
    race_searched_samples,
)
from wordrack.engine.analysis.simulation import (
    LEAST_ITERATIONS,
    NODES_PER_ROLLOUT,
    simulate,
)
from wordrack.engine.solver import WHOLE_GAME
from wordrack.lexicon.lexicon import Lexicon

# How far 19 in 20 chances lie from the proved one, at an even chance. `benchmarks/pre_endgames.py`
# measures them: for games played out by equity, and for those that end in a search.
PLAYOUT_ERROR, SEARCH_ERROR = 0.30, 0.08
_SUREST = 0.98  # A chance beyond this is allowed as much error as this one.
_MOST_CANDIDATES = 150
_PLAYOUTS_PER_CANDIDATE = 80  # On average. Most drop out after far fewer.
_FIRST_PASS_SHARE = 4  # With a search to follow, the first pass gets a quarter of the budget,
_FIRST_PASS_ITERATIONS = 128  # and ends after so many iterations.
_SPARE_FINALISTS = 6  # Searched beyond those shown, since the first pass misjudges many.


def estimate_pre_endgame(
    position: Position,
    lexicon: Lexicon,
    top: int,
    own: Sequence[RankedMove],
    budget: Budget,
    *,
    seed: int,
    most_iterations: int,
    inference: Posterior | None,
    report: Report | None,
) -> Analysis:
    """The best `top` moves found, and those of `own`. The options are those of `simulate`."""
    nodes = budget.expected_nodes()
    searches = (budget.iterations or FEWEST_SAMPLES) * SEARCHES_PER_SAMPLE  # For each finalist.
    for_search = nodes - nodes // _FIRST_PASS_SHARE
    finalists = min(for_search // (searches * FEWEST_NODES) - len(own), top + _SPARE_FINALISTS)
    will_search = finalists >= top + (0 if budget.iterations else _SPARE_FINALISTS // 2)

    def shown(analysis: Analysis, is_searched: bool = False) -> Analysis:
        best = replace(analysis, plays=_best(analysis, top, own))
        return with_method_error(position, best, is_searched)

    first = budget
    if will_search:
        nodes //= _FIRST_PASS_SHARE
        first = replace(budget, iterations=None, nodes=nodes)
    count = min(nodes // (NODES_PER_ROLLOUT * _PLAYOUTS_PER_CANDIDATE), _MOST_CANDIDATES)
    moves = best_by_equity(position, lexicon, top, own)
    if count > len(moves) and not first.iterations:
        moves = [*dict.fromkeys([*moves, *varied_moves(position, lexicon, count)])]
    played_out = simulate(
        position,
        lexicon,
        moves,
        plies=WHOLE_GAME,
        seed=seed,
        budget=first,
        most_iterations=_FIRST_PASS_ITERATIONS if will_search else most_iterations,
        least_iterations=0 if will_search else LEAST_ITERATIONS,
        inference=inference,
        report=report and (lambda so_far: report(shown(so_far))),
    )
    if played_out.method == "equity":
        return replace(played_out, plays=_best(played_out, top, own))
    answer = shown(played_out)
    if not will_search or budget.is_interrupted():
        return answer
    moves = [candidate.move for candidate in _best(played_out, finalists, own)]
    for searched in race_searched_samples(
        position,
        lexicon,
        moves,
        possible_bags(position, inference),
        seed=seed,
        budget=replace(budget, nodes=budget.nodes and for_search),
        nodes_each=min(max(for_search // (2 * searches * len(moves)), FEWEST_NODES), MOST_NODES),
        most_iterations=most_iterations,
    ):
        answer = shown(searched, is_searched=True)
        if report:
            report(answer)
    return answer


def with_method_error(position: Position, analysis: Analysis, is_searched: bool) -> Analysis:
    """The analysis, with room for the error of the method in each chance that is not proved.

    A move that leaves tiles in the bag has that of a playout in any case, since the next moves are
    not chosen as the best players would choose them.
    """

    def widened(candidate: Candidate) -> Candidate:
        win = min(max(candidate.win or 0, 1 - _SUREST), _SUREST)
        is_all_searched = is_searched and empties_bag(position, candidate.move)
        error = SEARCH_ERROR if is_all_searched else PLAYOUT_ERROR
        margin = hypot(candidate.win_margin, 2 * error * sqrt(win * (1 - win)))
        return replace(candidate, win_margin=ceil(1000 * margin) / 1000)

    return replace(analysis, plays=tuple(c if c.exact else widened(c) for c in analysis.plays))


def _best(analysis: Analysis, count: int, own: Sequence[RankedMove]) -> tuple[Candidate, ...]:
    return tuple(c for rank, c in enumerate(analysis.plays) if rank < count or c.move in own)
