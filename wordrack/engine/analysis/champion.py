"""The strongest computer: it simulates, and solves pre-endgames and endgames.

Its budget is in nodes, never in seconds, so that undo and resume repeat its moves.
"""

from wordrack.core.move import Move
from wordrack.core.position import Position
from wordrack.engine.analysis.analyse import DEFAULT_PLIES, analyse, is_solvable
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.candidates import avoid_game_ending_passes
from wordrack.engine.analysis.checks import why_not_searchable
from wordrack.engine.analysis.results import Candidate
from wordrack.engine.analysis.simulation import ROLLOUT_BAG, simulate, utility
from wordrack.engine.analysis.winning import static_chance
from wordrack.engine.kernel import engine_mode
from wordrack.engine.plays import ranked_moves
from wordrack.lexicon.lexicon import Lexicon

_SIMULATING_NODES, _SOLVING_NODES = 400_000, 500_000
_INTERPRETED_SHARE = 12  # The interpreter gets so much less, to keep a move to a few seconds.
# How many moves it looks at, and how far behind the best they may be in equity.
_CANDIDATES, _EQUITY_GAP = 12, 18
_LATE_CANDIDATES = 25  # Near the end, equity says much less.
_EQUITY_ITERATIONS = 50  # Equity tells two moves apart about as well as so many iterations do.


def champion_move(lexicon: Lexicon, seed: int, position: Position) -> Move:
    """The move with the best winning chance that the champion's budget finds."""
    nodes = _SOLVING_NODES if is_solvable(position) else _SIMULATING_NODES
    nodes //= 1 if engine_mode() == "compiled" else _INTERPRETED_SHARE
    if is_solvable(position) or why_not_searchable(position):
        found = analyse(position, lexicon=lexicon, top=1, nodes=nodes, threads=1, explain="none")
        return found.best.move
    is_late = position.bag_size <= ROLLOUT_BAG
    limit = _LATE_CANDIDATES if is_late else _CANDIDATES
    moves = ranked_moves(position, lexicon, limit=limit, by="equity", merge_blanks=True)
    moves = avoid_game_ending_passes(position, lexicon, moves)
    moves = [move for move in moves if is_late or move.equity >= moves[0].equity - _EQUITY_GAP]
    if len(moves) == 1:
        return moves[0]
    budget = Budget(nodes=nodes)
    analysis = simulate(position, lexicon, moves, plies=DEFAULT_PLIES, seed=seed, budget=budget)
    return max(analysis.plays, key=lambda rival: _advantage(position, rival, analysis.best)).move


def _advantage(position: Position, rival: Candidate, best: Candidate) -> float:
    """Return how much better a rival is than the simulation's choice.

    The simulated difference is shrunk towards the difference by equity, the more so the fewer the
    iterations.
    """

    def by_equity(candidate: Candidate) -> float:
        return utility(static_chance(position, candidate.move), candidate.move.equity)

    simulated = utility(rival.win or 0, rival.spread) - utility(best.win or 0, best.spread)
    weight = rival.iterations / (rival.iterations + _EQUITY_ITERATIONS)
    return weight * simulated + (1 - weight) * (by_equity(rival) - by_equity(best))
