"""A match of `champion` against `expert`: `python -m benchmarks.champion play --seed 1`.

Processes with different seeds play different games, so they can share a match. Give each a file
with `--save`, and `python -m benchmarks.champion combine FILE...` adds them up, finished or not.

Time is the CPU time of all the champion's moves, even those that needed no thought.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from math import inf, sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from wordrack import Lexicon, Move, Position, match
from wordrack.engine.players import computer
from wordrack.engine.plays import load_word_graph

Z_95 = 1.96  # The standard errors on each side of a 95 % confidence interval.
PAIRS_PER_SEED = 1_000_000
PAIRS_PER_REPORT = 25


class Pair(NamedTuple):
    """Two games on one seed, with the seats swapped: the champion's means, and its moves' times."""

    seed: int
    wins: float
    lead: float
    seconds: list[float]


def margin_95(values: Sequence[float]) -> float:
    """Half the width of the 95 % interval for the mean of independent values."""
    return Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf


def play_pairs(seeds: range, largest_bag: float) -> Iterator[Pair]:
    """Play a pair of games for each seed. With a larger bag, `expert` moves for the champion."""
    lexicon = Lexicon.load("sowpods")
    load_word_graph(lexicon)
    champion, expert = computer("champion", lexicon), computer("expert", lexicon)
    seconds: list[float] = []

    def challenger(position: Position) -> Move:
        if position.bag_size > largest_bag:
            return expert(position)
        start = time.process_time()
        move = champion(position)
        seconds.append(round(time.process_time() - start, 4))
        return move

    for seed in seeds:
        seconds.clear()
        result = match([challenger, "expert"], lexicon=lexicon, games=2, seed=seed)
        own, other = result.mean_scores
        yield Pair(seed, result.win_rate, own - other, [*seconds])


def summary(pairs: Sequence[Pair]) -> str:
    """One line on the games so far. A pair's games share their draws, so the pair is the trial."""
    wins = [pair.wins for pair in pairs]
    seconds = [each for pair in pairs for each in pair.seconds] or [0.0]
    return (
        f"{2 * len(pairs)} games: {fmean(wins):.1%} +/- {100 * margin_95(wins):.1f}, "
        f"by {fmean(pair.lead for pair in pairs):+.1f} points, "
        f"{fmean(seconds):.3f} s a move (longest {max(seconds):.2f})"
    )


def play(options: argparse.Namespace) -> None:
    """Play a match, with a running result."""
    first, pairs = options.seed * PAIRS_PER_SEED, []
    for pair in play_pairs(range(first, first + options.pairs), options.bag):
        pairs.append(pair)
        if options.save:
            with options.save.open("a", encoding="ascii") as file:
                print(json.dumps(pair._asdict()), file=file)
        if len(pairs) % PAIRS_PER_REPORT == 0 or len(pairs) == options.pairs:
            print(summary(pairs), flush=True)


def combine(options: argparse.Namespace) -> None:
    """Print the result of saved games. A pair that was played twice counts once."""
    lines = [line for path in options.files for line in path.read_text("ascii").splitlines()]
    pairs = [Pair(**json.loads(line)) for line in lines]
    print(summary([*{pair.seed: pair for pair in pairs}.values()]))


def main() -> None:
    """Play a match, or add up saved ones."""
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    playing = commands.add_parser("play")
    playing.add_argument("--pairs", type=int, default=500)
    playing.add_argument("--seed", type=int, default=1)
    playing.add_argument("--bag", type=int, default=inf, help="look ahead only from this bag on")
    playing.add_argument("--save", type=Path, help="add a line to this file for each pair")
    playing.set_defaults(run=play)
    combining = commands.add_parser("combine")
    combining.add_argument("files", type=Path, nargs="+")
    combining.set_defaults(run=combine)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
