"""`wordrack analyse`: look ahead from a position."""

import argparse
from dataclasses import replace

from wordrack.app.position_reader import PositionReader, Problem
from wordrack.app.positions import load_and_analyse, position_as_cgp
from wordrack.cli.options import (
    add_infer_option,
    add_json_option,
    attach_values,
    make_parser,
    whole_number,
)
from wordrack.cli.position_argument import add_position_arguments, make_reader
from wordrack.cli.terminal.analysis import report, status_line
from wordrack.cli.terminal.batch import answer_lines
from wordrack.cli.terminal.console import show_progress, show_status
from wordrack.cli.terminal.output import print_json
from wordrack.core.rules import LAST_TURNS
from wordrack.engine.analysis.analyse import (
    DEFAULT_PLIES,
    DEFAULT_SECONDS,
    DEFAULT_TOP,
    LIMITS,
    MOST_SECONDS,
)
from wordrack.engine.analysis.results import Analysis
from wordrack.errors import WordrackError, quoted

_DESCRIPTION = """\
Look ahead from a position. An empty bag is solved exactly, one or two tiles
in it are solved for every draw, and otherwise the game is simulated.
Ctrl-C stops it, and shows the best so far."""
_EXAMPLES = """\
  wordrack analyse game.gcg --turn 7
  wordrack analyse board.txt --rack AEINRST --include "8D RETAINS" --time 5
  wordrack analyse - --iterations 500 --seed 1 --json < positions.cgp"""
_NUMBERS = {
    "top": (DEFAULT_TOP, "the best N moves are the candidates (default: %(default)s)"),
    "plies": (DEFAULT_PLIES, "moves simulated after each candidate (default: %(default)s)"),
    "iterations": (None, "simulations of each candidate; 0 judges by equity alone"),
    "nodes": (None, "a repeatable limit on any method: a million take up to a second"),
    "threads": (None, "the default is one for each core"),
    "seed": (0, "the same seed deals the same racks (default: %(default)s)"),
}


def main(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    options = _parser().parse_args(attach_values(arguments, ["--include", "--scores"]))
    reader = make_reader(options)
    if options.position != "-":
        _answer(reader.read(options.position), reader, options)
        return 0

    def answer_line(line: str, number: int) -> None:
        _answer(reader.read_line(line, number), reader, options)
        print(end="" if options.json else "\n")

    return answer_lines(answer_line, as_json=options.json)


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("analyse", _DESCRIPTION, _EXAMPLES)
    add_position_arguments(parser)
    parser.add_argument(
        "--include",
        action="append",
        default=[],
        metavar="PLAY",
        help="a candidate of your own: '8D WORD', -ABC to exchange, or pass",
    )
    add_infer_option(parser)
    parser.add_argument(
        "--last-turns",
        type=int,
        metavar="N",
        help="in Crossplay, with the bag empty: the turns left, this one included",
    )
    for name, (default, meaning) in _NUMBERS.items():
        parser.add_argument(
            f"--{name}",
            type=whole_number(*LIMITS[name]),
            metavar="N",
            default=default,
            help=meaning,
        )
    parser.add_argument(
        "--time",
        type=_seconds,
        metavar="SECONDS",
        help=f"stop after so long (default: {DEFAULT_SECONDS}, if there is no other limit)",
    )
    add_json_option(parser)
    return parser


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} will not do: give seconds, above 0 and at most {MOST_SECONDS:,}"
    )


def _answer(problem: Problem, reader: PositionReader, options: argparse.Namespace) -> None:
    if options.last_turns is not None:
        if problem.position.ending != LAST_TURNS:
            raise WordrackError(
                "This game does not end with last turns. Leave out --last-turns, or name a game "
                "that does, as with --rules crossplay."
            )
        position = replace(problem.position, last_turns=options.last_turns)
        problem = problem._replace(position=position)
    latest: Analysis | None = None

    def show_best(so_far: Analysis) -> None:
        nonlocal latest
        latest = so_far
        show_status(status_line(so_far))

    try:
        latest = load_and_analyse(
            problem.position,
            problem.lexicon,
            show_progress,
            include=options.include,
            time=options.time,
            infer=options.infer,
            progress=show_best,
            **{name: getattr(options, name) for name in _NUMBERS},
        )
    finally:  # After Ctrl-C too.
        show_status("")
        if latest:
            if latest.notice:
                reader.notify_once(latest.notice)
            _print(problem, latest, options.json)


def _print(problem: Problem, analysis: Analysis, as_json: bool) -> None:
    position, lexicon, heading, _ = problem
    if not as_json:
        print(*heading, *report(position, lexicon.name, analysis), sep="\n")
        return
    alphabet = position.board.rules.tiles.alphabet
    print_json(
        {
            "lexicon": lexicon.name,
            "rack": alphabet.to_notation(position.rack),
            "method": analysis.method,
            "exact": analysis.exact,
            "plays": analysis.rows(),
            "line": [str(move) for move in analysis.line],
            "notice": analysis.notice,
            "cgp": position_as_cgp(position, lexicon.name),
        }
    )
