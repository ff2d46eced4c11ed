"""Play a match between two leave models: files from `train_leaves.py`, or `greedy`."""

import argparse

from wordrack.engine.duels import Table
from wordrack.engine.graphs import word_graph
from wordrack.engine.leaves import read_model
from wordrack.game.match import run_games
from wordrack.lexicon.lexicon import Lexicon


def main() -> None:
    """Print the first model's win rate and spread."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs=2)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    graph = word_graph(Lexicon.load("sowpods"))
    models = [None if name == "greedy" else read_model(name) for name in options.models]
    series = f"comparison {options.seed}"
    result = run_games(lambda: Table(graph, models).play, options.games, series, options.threads)
    first, second = result.mean_scores
    print(f"{result.win_rate:.2%} ± {result.margin_95:.2%}, {first:.1f} to {second:.1f}")


if __name__ == "__main__":
    main()
