"""The strongest computer: it simulates, and solves pre-endgames and endgames.

It takes a proved win whenever it finds one. Otherwise it plays for the best chance against an
opponent who plays by equity, which in a lost endgame means setting a trap.

Its budgets count work, never seconds, so that undo and resume repeat its moves.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from wordrack.core.move import Move, RankedMove
from wordrack.core.position import Position
from wordrack.core.rules import LAST_TURNS
from wordrack.core.tiles import value_scale
from wordrack.engine.analysis.analyse import analyse, is_solvable
from wordrack.engine.analysis.candidates import avoid_game_ending_passes
from wordrack.engine.analysis.checks import why_not_searchable
from wordrack.engine.analysis.inference import PEOPLE, ErrorModel, infer_leave
from wordrack.engine.analysis.results import Candidate
from wordrack.engine.analysis.selection import select_best
from wordrack.engine.analysis.simulation import ROLLOUT_BAG, Sampler, utility
from wordrack.engine.analysis.traps import find_trap
from wordrack.engine.analysis.winning import static_chance
from wordrack.engine.kernel import engine_mode
from wordrack.engine.plays import ranked_moves
from wordrack.engine.solver import WHOLE_GAME
from wordrack.lexicon.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class Search:
    """How the champion simulates in one phase of the game.

    It looks at the best `candidates` by equity, down to `equity_gap` English points behind the
    first. Equity tells two of them apart about as well as `prior_samples` samples do. A sample must
    be expected to gain its `price` in winning chance. Inference tries `racks` in a level game.
    """

    candidates: int
    equity_gap: float
    plies: int
    prior_samples: int
    price: float
    most_samples: int
    racks: int = 1500
    opponent: ErrorModel = PEOPLE


_MIDDLE_GAME = Search(
    candidates=40, equity_gap=35, plies=2, prior_samples=50, price=4e-8, most_samples=60_000
)
_LATE_GAME = Search(
    candidates=40, equity_gap=30, plies=4, prior_samples=30, price=2e-7, most_samples=50_000
)
_PRE_ENDGAME = replace(
    _LATE_GAME, candidates=150, equity_gap=inf, plies=WHOLE_GAME, prior_samples=8
)
_LATE_BAG = 20
_SOLVING_NODES, _TRAP_PLAYOUTS = 500_000, 3000
# The interpreter gets so much less, to keep a move to a few seconds.
_INTERPRETED_NODES_SHARE, _INTERPRETED_PLAYOUTS_SHARE, _INTERPRETED_SAMPLES_SHARE = 12, 80, 240
_LEAST_SAMPLES = 16  # For each candidate. A budget too small for that takes fewer candidates.
_LEAST_RACKS = 100  # An inference from fewer would stake too much on a few leaves.


def champion_move(
    lexicon: Lexicon, seed: int, position: Position, search: Search | None = None
) -> Move:
    """The move with the best winning chance that the champion's budget finds.

    `search` replaces that of `usual_search`, for measuring what each of its parts adds.
    """
    search = search or usual_search(position)
    if not is_solvable(position) and not why_not_searchable(position):
        return _simulated(position, lexicon, seed, search, _candidates(position, lexicon, search))
    solved = solve(position, lexicon)
    # Under `last-turns`, equity is the best that the opponent can do with their last move.
    if solved.win == 1 or position.ending == LAST_TURNS or why_not_searchable(position):
        return solved.move
    if position.bag_size:
        moves = dict.fromkeys([solved.move, *_candidates(position, lexicon, search)])
        return _simulated(position, lexicon, seed, search, [*moves][: search.candidates])
    if (solved.win or 0) >= 0.5:  # A tie is not given up for a trap.
        return solved.move
    playouts = _scaled(_TRAP_PLAYOUTS, _INTERPRETED_PLAYOUTS_SHARE)
    return find_trap(position, lexicon, playouts) or solved.move


def solve(position: Position, lexicon: Lexicon) -> Candidate:
    """The best move against perfect play, as far as the champion's budget finds it."""
    nodes = _scaled(_SOLVING_NODES, _INTERPRETED_NODES_SHARE)
    return analyse(position, lexicon=lexicon, top=1, nodes=nodes, threads=1, explain="none").best


def usual_search(position: Position) -> Search:
    """The search for a position's phase. The nearer the end, the less equity says."""
    bag = position.bag_size
    search = (
        _PRE_ENDGAME if bag <= ROLLOUT_BAG else _LATE_GAME if bag <= _LATE_BAG else _MIDDLE_GAME
    )
    samples = _scaled(search.most_samples, _INTERPRETED_SAMPLES_SHARE)
    candidates = min(search.candidates, samples // _LEAST_SAMPLES)
    racks = _scaled(search.racks, _INTERPRETED_SAMPLES_SHARE)
    return replace(search, candidates=candidates, most_samples=samples, racks=racks)


def _scaled(budget: int, interpreted_share: int) -> int:
    return budget if engine_mode() == "compiled" else budget // interpreted_share


def _candidates(position: Position, lexicon: Lexicon, search: Search) -> list[RankedMove]:
    moves = ranked_moves(position, lexicon, limit=search.candidates, by="equity", merge_blanks=True)
    moves = avoid_game_ending_passes(position, lexicon, moves)
    least = moves[0].equity - search.equity_gap * value_scale(position.board.rules.tiles)
    return [move for move in moves if move.equity >= least]


def _simulated(
    position: Position, lexicon: Lexicon, seed: int, search: Search, moves: Sequence[RankedMove]
) -> RankedMove:
    """The move that does best in a simulation, with the opponent's racks dealt by inference."""
    if len(moves) == 1:
        return moves[0]
    chances = [static_chance(position, move) for move in moves]
    closeness = 4 * chances[0] * (1 - chances[0])  # 1 in a level game, and 0 in a decided one.
    racks, kept = int(search.racks * closeness), None
    if racks >= _LEAST_RACKS and (
        inference := infer_leave(position, lexicon, racks=racks, seed=seed, model=search.opponent)
    ):
        kept = inference.kept_tiles()
    sampler = Sampler(position, lexicon, search.plies, kept)
    first = random.Random(f"champion {seed} {position.bag_size}").getrandbits(62)

    def sample(indexes: Sequence[int], numbers: range) -> list[list[float]]:
        seeds = range(first + numbers.start, first + numbers.stop)
        return sampler.utilities([moves[index] for index in indexes], seeds)

    best = select_best(
        [utility(chance, move.equity) for chance, move in zip(chances, moves, strict=True)],
        sample,
        prior_samples=search.prior_samples,
        price=search.price,
        most_samples=search.most_samples,
    )
    return moves[best]
