"""`wordrack infer`: what the opponent probably kept."""

import argparse
from collections.abc import Iterator
from itertools import islice, zip_longest

from wordrack.app.inference import Inference, infer
from wordrack.cli.options import (
    LARGEST_COUNT,
    add_json_option,
    attach_values,
    make_parser,
    whole_number,
)
from wordrack.cli.position_argument import add_position_options, make_reader
from wordrack.cli.terminal.console import BOLD, notice, paint, show_progress
from wordrack.cli.terminal.output import print_json, wrap
from wordrack.cli.terminal.table import format_table
from wordrack.engine.analysis.analyse import LIMITS
from wordrack.errors import WordrackError

_DESCRIPTION = """\
Say what the opponent probably kept on their last play or exchange, from only
what the player to move can see."""
_EXAMPLES = """\
  wordrack infer game.gcg
  wordrack infer game.gcg --turn 7 --top 20
  wordrack infer game.gcg --rack AEINRST --opponent-rack Q --json"""
_USUAL_ROWS = 10
_LEAST_SHOWN = 0.0005  # A smaller chance would be written as 0.0 %.


def main(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    options = _parser().parse_args(attach_values(arguments, ["--scores"]))
    if options.position == "-":
        raise WordrackError("CGP lines have no history to infer from. Give a GCG file.")
    problem = make_reader(options, needs_rack=False).read(options.position)
    position, lexicon, heading = problem.position, problem.lexicon, problem.heading
    found = infer(position, lexicon=lexicon, seed=options.seed, progress=show_progress)
    if options.json:
        leaves = islice(found.leaves.items(), options.top)
        print_json(
            {
                "lexicon": lexicon.name,
                "rack": position.board.rules.tiles.alphabet.to_notation(position.rack),
                "summary": found.summary,
                "sampled": found.sampled,
                "tiles": found.rows(),
                "leaves": [{"leave": leave, "chance": chance} for leave, chance in leaves],
                "notice": found.notice,
            }
        )
    else:
        print(*heading, wrap(found.summary), *_tables(found, options.top or _USUAL_ROWS), sep="\n")
    if found.notice:
        notice(found.notice)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("infer", _DESCRIPTION, _EXAMPLES)
    parser.add_argument("position", metavar="FILE.gcg", help="a GCG file, or a saved game's id")
    add_position_options(parser)
    parser.add_argument(
        "--top",
        type=whole_number(1, LARGEST_COUNT),
        metavar="N",
        help=f"list N leaves (default: {_USUAL_ROWS}, or all with --json)",
    )
    parser.add_argument(
        "--seed",
        type=whole_number(*LIMITS["seed"]),
        default=0,
        metavar="N",
        help="picks the leaves to try, if they are too many for all (default: %(default)s)",
    )
    add_json_option(parser)
    return parser


def _tables(found: Inference, top: int) -> Iterator[str]:
    """The tiles in two columns, and then the likeliest leaves."""
    if not any(found.leaves):
        return
    cells = [
        (tile, _percent(found.tiles[tile]), _percent(found.usual[tile])) for tile in found.tiles
    ]
    half = (len(cells) + 1) // 2
    pairs = zip_longest(cells[:half], cells[half:], fillvalue=("", "", ""))
    names = "Tile", "Kept", "Usual"
    rows = [(*left, "", *right) for left, right in [(names, names), *pairs]]
    heading, *lines = format_table(rows, "<>><<>>")
    yield wrap("Kept is the chance of at least one, and Usual the same for a random leave.")
    yield from ["", paint(heading, BOLD), *lines, ""]
    leaves = [(leave, _percent(chance)) for leave, chance in islice(found.leaves.items(), top)]
    heading, *lines = format_table([("Leave", "Chance"), *leaves], "<>")
    yield from [paint(heading, BOLD), *lines]
    if found.sampled:
        yield wrap("The leaves are too many to try, so these are the likeliest of a sample.")


def _percent(chance: float) -> str:
    return "<0.1 %" if 0 < chance < _LEAST_SHOWN else f"{100 * chance:.1f} %"
