"""Looking ahead from a position, by the method that the bag calls for.

With an empty bag nothing is hidden, and the endgame is solved by search. With one or two tiles in
the bag, the pre-endgame is solved as one endgame for each draw. With up to seven, or too small a
budget for two, it is estimated from games that are played to the end. With more, the candidates are
compared by Monte Carlo simulation. Where none of these applies, they are ranked by equity.
The ending `last-turns` has an endgame and a pre-endgame of its own.
"""

import threading
import time as clock
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal

from wordrack.core.move import Move, RankedMove
from wordrack.core.position import Position
from wordrack.core.rules import LAST_TURNS
from wordrack.engine.analysis.bags import possible_bags
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.candidates import best_by_equity, own_candidates
from wordrack.engine.analysis.checks import analysis_notices, why_not_searchable
from wordrack.engine.analysis.endgame import EndgameSolution
from wordrack.engine.analysis.estimates import estimate_pre_endgame, with_method_error
from wordrack.engine.analysis.explain import Explainer
from wordrack.engine.analysis.inference import Posterior, infer_within
from wordrack.engine.analysis.last_turns import LastTurnsSolution
from wordrack.engine.analysis.pre_endgame import PreEndgameSolution
from wordrack.engine.analysis.results import Analysis, Report
from wordrack.engine.analysis.simulation import (
    LEAST_ITERATIONS,
    MOST_ITERATIONS,
    ROLLOUT_BAG,
    simulate,
)
from wordrack.engine.analysis.static import static_analysis
from wordrack.engine.kernel.search.endgame.solver import HaltedError
from wordrack.engine.workers import MOST_THREADS, usable_cores
from wordrack.errors import join_notices
from wordrack.lexicon.lexicon import Lexicon

DEFAULT_TOP, DEFAULT_PLIES = 10, 2
DEFAULT_SECONDS, MOST_SECONDS = 20, 86_400
LIMITS = {
    "top": (1, 500),
    "plies": (1, 30),
    "iterations": (0, MOST_ITERATIONS),
    "nodes": (1, 10**15),
    "threads": (1, MOST_THREADS),
    "seed": (0, 2**63 - 1),
}
_REPORT_SECONDS = 0.25  # A simulation's short rounds cost less than explaining each one would.
_USUAL_ITERATIONS = 2000  # Without a budget, a simulation stops here even with no clear best.
# For each draw of each candidate. With fewer, playouts judge two tiles in the bag better.
_LEAST_NODES_PER_DRAW = 800
_WEIGHTED_DRAWS = (
    "The draws are not equally likely: they are weighted by what the opponent probably kept "
    "on their last turn."
)


def analyse(
    position: Position,
    *,
    lexicon: Lexicon,
    list_notice: str | None = None,
    top: int = DEFAULT_TOP,
    include: Iterable[Move | str] = (),
    plies: int = DEFAULT_PLIES,
    iterations: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    seed: int = 0,
    infer: bool = True,
    progress: Report | None = None,
    stop: threading.Event | None = None,
    explain: Literal["all", "included", "none"] = "all",
) -> Analysis:
    """The best moves of a position that `require_analysable` accepts, by the method that fits it.

    `wordrack.analyse` explains the options, and checks them. `list_notice` leads the notices.
    `explain` says which moves get their figures and their `why`. The best counts as included.
    """
    words = lexicon.spelled_in(position.board.rules.tiles.alphabet)
    own = own_candidates(position, words, include)
    why_not = why_not_searchable(position)
    notice = join_notices(list_notice, why_not, *analysis_notices(position, words))
    has_budget = (iterations, nodes, time) != (None, None, None)
    seconds = time if has_budget else DEFAULT_SECONDS
    budget = Budget(
        nodes=nodes,
        iterations=iterations,
        deadline=None if seconds is None else clock.monotonic() + seconds,
        threads=threads or usable_cores(),
        stop=stop or threading.Event(),
    )

    @cache
    def inference() -> Posterior | None:
        is_wanted = infer and position.bag_size
        return infer_within(position, words, budget, seed) if is_wanted else None

    @cache
    def bags() -> dict[str, int]:
        return possible_bags(position, inference())

    def simulate_moves(moves: Sequence[RankedMove], **options: Any) -> Analysis:
        """All of a position's simulations deal the same racks, so that they can be compared."""
        return simulate(position, words, moves, seed=seed, inference=inference(), **options)

    explainer = Explainer(
        position,
        budget,
        plies=plies,
        only=None if explain == "all" else own,
        simulate=simulate_moves,
        solve=partial(analyse, lexicon=words, top=1, explain="none"),
        bags=bags,
    )

    def finish(found: Analysis, is_final: bool = True) -> Analysis:
        found = found if explain == "none" else explainer.explain(found, is_final)
        return replace(found, notice=join_notices(notice, found.notice))

    next_report = 0.0

    def report(so_far: Analysis) -> None:
        nonlocal next_report
        if progress and (so_far.method != "simulation" or clock.monotonic() >= next_report):
            progress(finish(so_far, is_final=False))
            next_report = clock.monotonic() + _REPORT_SECONDS

    if why_not or iterations == 0:
        return finish(static_analysis(position, best_by_equity(position, words, top, own)))
    is_late = _is_pre_endgame(position)
    if is_late and inference():
        notice = join_notices(notice, _WEIGHTED_DRAWS)
    if not position.bag_size or (is_late and position.bag_size <= 2):
        draws = len(bags()) * max(top + len(own), DEFAULT_TOP)
        if is_solvable(position) or budget.expected_nodes() >= _LEAST_NODES_PER_DRAW * draws:
            return finish(_solve(position, words, top, own, budget, bags(), progress and report))
    most_iterations = MOST_ITERATIONS if has_budget else _USUAL_ITERATIONS
    if is_late:
        analysis = estimate_pre_endgame(
            position,
            words,
            top,
            own,
            budget,
            seed=seed,
            most_iterations=most_iterations,
            inference=inference(),
            report=progress and report,
        )
    else:
        analysis = simulate_moves(
            best_by_equity(position, words, top, own),
            plies=plies,
            budget=budget,
            most_iterations=most_iterations,
            least_iterations=LEAST_ITERATIONS,
            report=progress and report,
            keep=None if explain == "none" else explainer.samples,
        )
    return finish(analysis)


def _is_pre_endgame(position: Position) -> bool:
    """Whether the bag is nearly empty, and the rack full, as it is in any game until then."""
    is_full = len(position.rack) == position.board.rules.rack_size
    return is_full and 0 < position.bag_size <= ROLLOUT_BAG


def is_solvable(position: Position) -> bool:
    """Whether a position is an endgame, or a pre-endgame with one tile in the bag."""
    return position.bag_size <= int(_is_pre_endgame(position))


def _solve(
    position: Position,
    lexicon: Lexicon,
    top: int,
    own: list[RankedMove],
    budget: Budget,
    bags: dict[str, int],
    report: Report | None,
) -> Analysis:
    if budget.deadline is None:
        budget = replace(budget, nodes=budget.expected_nodes())
    solution: EndgameSolution | PreEndgameSolution | LastTurnsSolution
    if position.ending == LAST_TURNS:
        solution = LastTurnsSolution(position, lexicon, top, own, budget, bags)
    elif position.bag_size:
        solution = PreEndgameSolution(position, lexicon, top, own, budget, bags)
    else:
        solution = EndgameSolution(position, lexicon, top, own, budget)

    def answer() -> Analysis:
        found = solution.analysis()
        if position.bag_size > 1:
            return with_method_error(position, found, is_searched=True)
        return found

    with suppress(HaltedError):
        for _ in solution.steps():
            if report:
                report(answer())
    return answer()
