"""Pre-endgames: `python -m benchmarks.pre_endgames proofs FILE`, or `... errors`.

`proofs` analyses each CGP line of FILE on one thread, and says when its best play was proved.
`errors` sets estimates against proved chances, in close games between experts. With `--one-tile`
it takes plays that leave one of two tiles in the bag. No search proves those, so their chances are
those against an opponent who answers with the solver for one tile in the bag, without seeing it.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from benchmarks.endgames import CpuLimit
from wordrack import Analysis, Game, Lexicon, Position, RankedMove, plays
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.analyse import analyse
from wordrack.engine.analysis.bags import possible_bags
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.estimates import with_method_error
from wordrack.engine.analysis.root_moves import WIDTHS, EndgameAdapter, RootMove
from wordrack.engine.analysis.searched_samples import (
    FEWEST_NODES,
    MOST_NODES,
    race_searched_samples,
)
from wordrack.engine.analysis.simulation import simulate
from wordrack.engine.kernel.search.endgame.solver import HaltedError
from wordrack.engine.plays import load_word_graph
from wordrack.formats.cgp import read_cgp

MOST_SECONDS = 20  # Of CPU time: what one core gives within the default limit.
PLAYS_EACH, ITERATIONS = 3, 1000
PROOF_NODES = 500_000  # For one draw. A play with a harder draw is left out.
REPLY_NODES, SOLVER_NODES = 200_000, 2_000_000
CLOSE = 0.05  # A position counts if the playouts put its best chance this far from 0 and from 1.


def time_proofs(position: Position, lexicon: Lexicon) -> str:
    """Say which play is best, and the CPU time until its wins and then the analysis were exact."""
    start, stop = time.process_time(), CpuLimit(MOST_SECONDS)
    proved_at: dict[RankedMove, str] = {}

    def hear(found: Analysis) -> None:
        if found.best.exact:
            proved_at.setdefault(found.best.move, f"{time.process_time() - start:.1f} s")
        if found.exact:
            stop.set()

    found = analyse(position, lexicon=lexicon, threads=1, nodes=10**12, stop=stop, progress=hear)
    hear(found)
    seconds = f"{time.process_time() - start:.1f} s" if found.exact else "no"
    return (
        f"{found.best.move} wins {found.best.win:.1%}; "
        f"its wins proved: {proved_at.get(found.best.move, 'no')}; proved best: {seconds}"
    )


def close_positions(
    lexicon: Lexicon, one_tile: bool
) -> Iterator[tuple[Position, list[RankedMove]]]:
    """Close positions with two or three tiles in the bag, and their best plays that empty it.

    With `one_tile`, those with two in the bag, and their best play of one tile.
    """
    for seed in count():
        game = Game(["human", "human"], seed=seed)
        while not game.is_over and (position := game.position()).bag_size > 3 - one_tile:
            game.make(plays(position, by="equity", limit=1)[0])
        if game.is_over or position.bag_size < 2:
            continue
        position = Position(position.board, position.rack, scores=position.scores)
        best = plays(position, by="equity", limit=200)
        moves = [move for move in best if len(move.placements) >= position.bag_size][:PLAYS_EACH]
        if one_tile:
            moves = [move for move in best if len(move.placements) == 1][:1]
        if moves:
            found = simulate(
                position, lexicon, moves, plies=2, seed=1, budget=Budget(iterations=50)
            )
            if CLOSE < (found.best.win or 0) < 1 - CLOSE:
                yield position, moves


def proved_chances(
    position: Position, lexicon: Lexicon, moves: list[RankedMove]
) -> dict[RankedMove, float]:
    """The share of all draws that each play wins, for those that can be proved."""
    adapter, bags = EndgameAdapter(position, lexicon, Budget()), possible_bags(position)
    chances = dict.fromkeys(moves, 0.0)
    for bag, weight in bags.items():
        endgame = adapter.endgame(position.rack + bag, remove_tiles(position.unseen, bag))
        for move in [*chances]:
            so_far, root = chances.pop(move), RootMove(endgame, adapter.turn(move), move.score)
            endgame.search.limit = endgame.search.nodes() + PROOF_NODES
            with suppress(HaltedError):
                for width in WIDTHS:
                    root.decide(-adapter.lead, width)
                chances[move] = so_far + root.chance(adapter.lead) * weight / sum(bags.values())
    return chances


def chance_against_solver(position: Position, lexicon: Lexicon, move: RankedMove) -> float:
    """The share of all draws that a play of one tile wins, if the solver replies to it."""
    board, bags, wins = position.board.copy(), possible_bags(position), 0.0
    board.push(move)
    scores = position.scores[1], position.scores[0] + move.score
    for bag, weight in bags.items():
        theirs = Position(board, remove_tiles(position.unseen, bag), scores=scores)
        replies = analyse(
            theirs, lexicon=lexicon, top=2, nodes=REPLY_NODES, threads=1, explain="none"
        ).plays
        reply = next(candidate.move for candidate in replies if candidate.move.word)
        for drawn in bag:
            known = replace(theirs, opponent_rack=move.leave + drawn)
            wins += weight / 2 * (1 - proved_chances(known, lexicon, [reply])[reply])
    return wins / sum(bags.values())


def estimates(position: Position, lexicon: Lexicon, moves: list[RankedMove]) -> dict[str, Analysis]:
    """The moves as each method judges them, with the margins of the sample alone."""
    budget = Budget(iterations=ITERATIONS)
    found = {"playouts": simulate(position, lexicon, moves, plies=2, seed=0, budget=budget)}
    for nodes in FEWEST_NODES, MOST_NODES:
        *_, found[f"search of {nodes:,} nodes"] = race_searched_samples(
            position,
            lexicon,
            moves,
            possible_bags(position),
            seed=0,
            budget=budget,
            nodes_each=nodes,
            most_iterations=ITERATIONS,
        )
    if len(moves[0].tiles) == 1:
        solved = analyse(
            position,
            lexicon=lexicon,
            top=1,
            include=moves,
            nodes=SOLVER_NODES,
            threads=1,
            explain="none",
        )
        own = [replace(c, win_margin=0) for c in solved.plays if c.move in moves]
        found["opponent sees the bag"] = Analysis(method="pre-endgame", plays=tuple(own))
    return found


def measure_errors(lexicon: Lexicon, positions: int, one_tile: bool) -> None:
    """Print how far each method lies from the proved chance, and how often its margin holds."""
    results: dict[str, list[tuple[float, float, float]]] = {}
    for position, moves in islice(close_positions(lexicon, one_tile), positions):
        truth = {} if one_tile else proved_chances(position, lexicon, moves)
        with suppress(KeyError):  # An endgame was too hard to prove.
            if one_tile:
                truth = {moves[0]: chance_against_solver(position, lexicon, moves[0])}
        for method, found in estimates(position, lexicon, [*truth]).items() if truth else ():
            shown = with_method_error(position, found, method != "playouts")
            for plain, candidate in zip(found.plays, shown.plays, strict=True):
                error = (candidate.win or 0) - truth[candidate.move]
                row = error, plain.win_margin, candidate.win_margin
                results.setdefault(method, []).append(row)
    for method, rows in results.items():
        sizes = sorted(abs(error) for error, _, _ in rows)
        print(
            f"{method}: {len(rows)} plays; too high by {statistics.mean(r[0] for r in rows):.1%};",
            f"mean error {statistics.mean(sizes):.1%}, largest {sizes[-1]:.1%};",
            f"within the sample's margin {statistics.mean(abs(r[0]) <= r[1] for r in rows):.0%},",
            f"within the margin shown {statistics.mean(abs(r[0]) <= r[2] for r in rows):.0%},",
            f"which averages {statistics.mean(r[2] for r in rows):.1%}",
        )


def main() -> None:
    """Run one of the measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("proofs").add_argument("file", type=Path)
    errors = commands.add_parser("errors")
    errors.add_argument("--positions", type=int, default=40)
    errors.add_argument("--one-tile", action="store_true")
    options = parser.parse_args()
    lexicon = Lexicon.load("sowpods")
    load_word_graph(lexicon)
    if options.command == "proofs":
        for line in options.file.read_text().splitlines():
            print(time_proofs(read_cgp(line), lexicon), flush=True)
    else:
        measure_errors(lexicon, options.positions, options.one_tile)


if __name__ == "__main__":
    main()
