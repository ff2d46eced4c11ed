"""The pre-endgame with up to seven tiles in the bag: samples that end in an endgame search.

A sample deals the unseen tiles and makes the candidate. If that leaves tiles in the bag, both sides
play by equity until it is empty. The endgame search is then asked whether the game is won, at
growing widths until that is proved or its nodes are spent.

Equity chooses the play that empties the bag badly, and a perfect endgame then punishes that, which
would flatter any candidate that leaves the choice to the opponent. So that play is whichever of the
best few by equity turns out best. That removes about half of the error.

The candidates race as in `simulation`, on the same deals. An endgame that comes up again is not
searched again. Each is searched with tables of its own, so the threads change no result.
"""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from wordrack.core.move import RankedMove
from wordrack.core.position import Position
from wordrack.core.rules import LAST_TURNS
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.after_move import position_after
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.candidates import best_by_equity
from wordrack.engine.analysis.last_turns import WIDE, TwoPlySearch
from wordrack.engine.analysis.results import Analysis
from wordrack.engine.analysis.root_moves import WIDTHS, EndgameAdapter, RootMove, outcome
from wordrack.engine.analysis.simulation import (
    LEAST_ITERATIONS,
    NODES_PER_MOVE,
    CandidateSamples,
    prune_candidates,
    ranked_by_samples,
)
from wordrack.engine.analysis.winning import final_result
from wordrack.engine.kernel.search.endgame.solver import PASS_TURN, HaltedError
from wordrack.engine.workers import run_in_threads
from wordrack.lexicon.lexicon import Lexicon

FEWEST_SAMPLES = 48  # For each candidate. Fewer say less than many playouts by equity do.
FEWEST_NODES, MOST_NODES = 2_000, 20_000  # That one search may take.
_ROUND, _LONGEST_ROUND = 16, 4000  # Iterations. Between these, it is a quarter of all so far.
SEARCHES_PER_SAMPLE = 2  # About as many as it needs, on average.
_REPLIES = 4  # With fewer, a play that leaves one tile in the bag looks too good.
_SETUP_NODES = 500  # What it costs to set up one endgame.
_SHARERS = 64  # A short search needs little of the memory, however many threads there are.


class _Sample(NamedTuple):
    win: float
    spread: float
    nodes: int


def race_searched_samples(
    position: Position,
    lexicon: Lexicon,
    moves: Sequence[RankedMove],
    bags: dict[str, int],
    *,
    seed: int,
    budget: Budget,
    nodes_each: int,
    most_iterations: int,
) -> Iterator[Analysis]:
    """Yield the moves, ranked, after each round that brings them to `FEWEST_SAMPLES` or more.

    `bags` is what `possible_bags` gives. The iterations are limited as `simulate` limits them.
    """
    chance, totals = random.Random(f"samples {seed}"), [*accumulate(bags.values())]
    all_results = {move: CandidateSamples() for move in moves}
    running, done, spent = dict(all_results), 0, 0
    most = budget.iterations or most_iterations
    known: dict[tuple[RankedMove, str], _Sample] = {}

    def sample(task: tuple[RankedMove, str]) -> _Sample:
        return _play_out(position, lexicon, *task, nodes_each)

    while size := min(max(_ROUND, done // 4), _LONGEST_ROUND, most - done):
        if budget.nodes is not None:
            cost = spent // len(known) if known else nodes_each * SEARCHES_PER_SAMPLE
            size = min(size, (budget.nodes - spent) // (cost * len(running) + 1))
        dealt = chance.choices([*bags], cum_weights=totals, k=max(size, 0))
        deals = ["".join(chance.sample(bag, len(bag))) for bag in dealt]
        tasks = {move: [(move, _as_drawn(move, deal)) for deal in deals] for move in running}
        new = [*dict.fromkeys(t for each in tasks.values() for t in each if t not in known)]
        samples = run_in_threads([sample] * budget.threads, new, budget.is_interrupted)
        if not deals or len(samples) < len(new) or budget.is_interrupted():
            return
        known.update(zip(new, samples, strict=True))
        done, spent = done + size, spent + sum(found.nodes for found in samples)
        for move, results in running.items():
            results.add([known[task][:2] for task in tasks[move]])
        if done < min(FEWEST_SAMPLES, most):
            continue
        if budget.iterations is None:
            prune_candidates([*running.values()])
            running = {move: results for move, results in running.items() if not results.beaten_by}
        yield ranked_by_samples("pre-endgame", all_results)
        if budget.iterations is None and len(running) == 1 and done >= LEAST_ITERATIONS:
            return


def _as_drawn(move: RankedMove, bag: str) -> str:
    """The bag with the move's own draw sorted, since the order of those tiles changes nothing."""
    return "".join(sorted(bag[: len(move.tiles)])) + bag[len(move.tiles) :]


def _play_out(
    position: Position, lexicon: Lexicon, move: RankedMove, bag: str, nodes: int
) -> _Sample:
    """The result of a move, if the bag holds these tiles in this order."""
    after = position_after(position, move, remove_tiles(position.unseen, bag))
    drawn = len(move.tiles)
    rack, bag = move.leave + bag[:drawn], bag[drawn:] + move.exchanged
    if after.scoreless_turns >= position.board.rules.scoreless_limit:
        theirs = _passed_out(after, rack)
    elif not bag:
        theirs = _search(after, lexicon, nodes)
    else:
        bag = "".join(random.Random(bag).sample(bag, len(bag))) if move.exchanged else bag
        theirs = _reply(after, lexicon, bag, nodes)
    return _Sample(1 - theirs.win, move.score - theirs.spread, theirs.nodes + NODES_PER_MOVE)


def _reply(position: Position, lexicon: Lexicon, bag: str, nodes: int) -> _Sample:
    """The result for a player who is to move while tiles are left in the bag."""
    moves = best_by_equity(position, lexicon, _REPLIES, [])
    emptying = [move for move in moves if move.word and len(move.tiles) >= len(bag)]
    tried = []
    for move in emptying if moves[0] in emptying else moves[:1]:
        tried.append(_play_out(position, lexicon, move, bag, nodes))
        if tried[-1].win == 1:
            break
    return max(tried)._replace(nodes=sum(sample.nodes for sample in tried))


def _passed_out(position: Position, other_rack: str) -> _Sample:
    """The result for the player to move of a game that scoreless turns have ended."""
    face, lead = position.board.rules.tiles.value, position.scores[0] - position.scores[1]
    gain = 0 if position.ending == LAST_TURNS else face(other_rack) - face(position.rack)
    return _Sample(final_result(lead + gain or lead * (position.ending == "home")), gain, 0)


def _search(position: Position, lexicon: Lexicon, nodes: int) -> _Sample:
    """The result of an endgame for the player to move."""
    if position.ending == LAST_TURNS:
        search = TwoPlySearch(position, lexicon)
        gain, _ = search.best_gain(position.board, position.rack, position.unseen, WIDE)
        win = final_result(position.scores[0] - position.scores[1] + gain)
        return _Sample(win, gain, _SETUP_NODES + search.nodes)
    # A position's value is that of a pass before it, which is not counted as a scoreless turn.
    adapter = EndgameAdapter(replace(position, scoreless_turns=-1), lexicon, Budget())
    endgame, tie = adapter.endgame(position.unseen, position.rack, _SHARERS), adapter.lead
    root = RootMove(endgame, PASS_TURN, 0)
    root.evaluate(0)
    endgame.search.limit = nodes
    with suppress(HaltedError):
        for width in WIDTHS:
            root.decide(tie, width)
    win = 1 - outcome(root.estimate, tie) / 2
    return _Sample(win, -adapter.points(root.estimate), _SETUP_NODES + endgame.search.nodes())
