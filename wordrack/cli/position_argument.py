"""The POSITION argument of `moves`, `analyse`, `infer` and `play`, and its options."""

import argparse
import re
from collections.abc import Callable

from wordrack.app.position_reader import PositionReader
from wordrack.cli.options import add_lexicon_option, add_rules_option, whole_number
from wordrack.cli.terminal.console import notice, show_progress
from wordrack.errors import quoted


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    """Add POSITION, and the options that `PositionReader` obeys."""
    parser.add_argument(
        "position",
        nargs="?",
        metavar="POSITION",
        help="a CGP line; a file with CGP, a text grid or a GCG game; a screenshot or a photo; "
        "a saved game's id; or - for CGP lines on standard input (default: the empty board)",
    )
    add_position_options(parser)


def add_position_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `PositionReader` obeys."""
    add = parser.add_argument
    add("--rack", metavar="TILES", help="the rack, ? for a blank (default: the position's)")
    add("--opponent-rack", metavar="TILES", help="tiles that the opponent is known to hold")
    add(
        "--scores",
        type=_scores,
        metavar="A,B",
        help="the scores, that of the player to move first (default: the position's)",
    )
    add("--turn", type=whole_number(1, 9999), metavar="N", help="take this turn of a game")
    add_rules_option(parser)
    add_lexicon_option(parser)


def make_reader(
    options: argparse.Namespace, *, needs_rack: bool = True, notify: Callable[[str], None] = notice
) -> PositionReader:
    """Return a reader that obeys those options. By default its notices go to the terminal."""
    reader = PositionReader(
        rules=options.rules,
        lexicon=options.lexicon,
        rack=options.rack,
        opponent_rack=options.opponent_rack,
        scores=options.scores,
        turn=options.turn,
        needs_rack=needs_rack,
        notify=notify,
        progress=show_progress,
    )
    if options.position == "-":
        reader.start_batch()
    return reader


def _scores(text: str) -> tuple[int, ...]:
    if found := re.fullmatch(r" *(-?[0-9]{1,6}) *[,/] *(-?[0-9]{1,6}) *", text):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(f"{quoted(text)} will not do: give two, such as 120,98")
