"""`wordrack match`: two computer players play many games."""

import argparse
import os

from wordrack.cli.options import add_lexicon_option, make_parser, whole_number
from wordrack.cli.output import print_json
from wordrack.cli.terminal import load_lexicon, show_progress
from wordrack.engine.players import LEVELS
from wordrack.errors import WordrackError, printable, quoted
from wordrack.game.match import MatchResult, play_match
from wordrack.game.settings import LARGEST_SEED

MOST_GAMES = 10_000_000
MOST_THREADS = 256


def main(arguments: list[str]) -> int:
    """Play the match and print its result."""
    options = _parser().parse_args(arguments)
    bots = [bot.strip().lower() for bot in options.bots.split(",")]
    if len(bots) != 2:
        raise WordrackError(f"--bots is {quoted(options.bots)}. Name two, such as expert,greedy.")
    lexicon = load_lexicon(options.lexicon)
    result = play_match(
        bots,
        lexicon,
        games=options.games,
        seed=options.seed,
        threads=options.threads,
        progress=show_progress,
    )
    show = _print_json if options.json else _print_text
    show(bots, lexicon.name, options.seed, result)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = make_parser(
        "match",
        "Let two computer players play seeded games, taking turns to start.",
        "  wordrack match --bots expert,greedy --games 2000\n"
        "  wordrack match --bots casual,beginner --seed 7 --json",
    )
    parser.add_argument(
        "--bots",
        metavar="A,B",
        default="expert,greedy",
        help=f"two of {', '.join(LEVELS)} (default: %(default)s)",
    )
    for flag, least, most, default, text in (
        ("--games", 1, MOST_GAMES, 1000, "how many games to play"),
        ("--seed", 0, LARGEST_SEED, 0, "the same seed gives the same games"),
        ("--threads", 1, MOST_THREADS, min(os.cpu_count() or 1, MOST_THREADS), "games at a time"),
    ):
        parser.add_argument(
            flag,
            metavar="N",
            type=whole_number(least, most),
            default=default,
            help=f"{text} (default: %(default)s)",
        )
    add_lexicon_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _print_json(bots: list[str], lexicon: str, seed: int, result: MatchResult) -> None:
    print_json(
        {
            "bots": bots,
            "lexicon": lexicon,
            "seed": seed,
            "games": result.games,
            "wins": result.wins,
            "ties": result.ties,
            "win_rate": result.win_rate,
            "margin_95": result.margin_95,
            "mean_scores": result.mean_scores,
        }
    )


def _print_text(bots: list[str], lexicon: str, seed: int, result: MatchResult) -> None:
    first, second = result.mean_scores
    losses = result.games - result.wins - result.ties
    print(
        f"{bots[0]} against {bots[1]} ({printable(lexicon)}, seed {seed})\n"
        f"Games:       {result.games:,} (won {result.wins:,}, lost {losses:,}, "
        f"tied {result.ties:,})\n"
        f"Win rate:    {100 * result.win_rate:.1f} % +/- {100 * result.margin_95:.1f} "
        "(95 % margin)\n"
        f"Mean scores: {first:.1f} to {second:.1f} ({first - second:+.1f})"
    )
