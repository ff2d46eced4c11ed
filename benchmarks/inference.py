"""How well `wordrack.infer` guesses a leave, and its cost: `python -m benchmarks.inference`.

The error is the squared difference between a tile's chance and whether one was kept, summed over
the kinds of unseen tile and over the turns. It is compared with that of a random leave. The turns
are the plays and exchanges that keep a tile, with tiles in the bag and the whole rack on record.
"""

import argparse
import time
from collections.abc import Iterable, Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from wordrack import Game, Record, WordrackError, infer
from wordrack.app.setup import setup_of_record
from wordrack.core.tiles import remove_tiles
from wordrack.engine.plays import load_word_graph
from wordrack.formats import read_gcg
from wordrack.game.record import replay_steps
from wordrack.game.record_checks import why_rack_is_unusable


def expert_games(seeds: range) -> Iterator[Record]:
    """A game between two experts for each seed."""
    for seed in seeds:
        game = Game(["expert", "expert"], seed=seed)
        game.play_computers()
        yield game.record


def measure_turns(record: Record) -> Iterator[tuple[float, float, float]]:
    """For each turn: the inference's error, a random leave's, and the CPU time."""
    try:
        lexicon = setup_of_record(record, None).lexicon
    except WordrackError:  # No list of its language is installed.
        return
    load_word_graph(lexicon)
    written = record.rules.tiles.alphabet.to_notation
    for event, state in replay_steps(record):
        if not event.move.tiles or not event.is_turn or why_rack_is_unusable(event, state):
            continue
        position = record.position(state.turns + 2)
        kept = {*map(written, remove_tiles(event.rack, event.move.tiles))}
        turn = position.opponent_turn
        if not kept or not state.bag_size or not turn or turn.withdrawn:
            continue
        start = time.process_time()
        found = infer(position, lexicon=lexicon)
        seconds = time.process_time() - start
        own, usual = (
            sum((chance - (tile in kept)) ** 2 for tile, chance in chances.items())
            for chances in (found.tiles, found.usual)
        )
        yield own, usual, seconds


def report(name: str, records: Iterable[Record]) -> None:
    """Print how far the error lies below a random leave's, with its 95 % margin."""
    games = [turns for record in records if (turns := list(measure_turns(record)))]
    own, usual, seconds = zip(*(turn for turns in games for turn in turns), strict=True)
    ratio = sum(own) / sum(usual)
    residuals = [sum(error - ratio * random for error, random, _ in turns) for turns in games]
    margin = 1.96 * stdev(residuals) * sqrt(len(games)) / sum(usual)
    print(
        f"{name}: {len(own)} turns of {len(games)} games, error {100 * (1 - ratio):.1f} "
        f"± {100 * margin:.1f} % lower; mean {fmean(seconds):.2f} s, most {max(seconds):.2f} s",
        flush=True,
    )


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="GCG files, in place of new games")
    parser.add_argument("--games", type=int, default=50, help="how many the experts play")
    options = parser.parse_args()
    if options.files:
        report("Files", (read_gcg(path.read_bytes()) for path in options.files))
    else:
        report("Experts", expert_games(range(options.games)))


if __name__ == "__main__":
    main()
