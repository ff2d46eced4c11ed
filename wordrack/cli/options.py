"""What the subcommands' argument parsers share."""

import argparse
from collections.abc import Callable
from functools import partial

from wordrack.cli.output import terminal_width
from wordrack.errors import quoted

_SQUARE_FLAGS = {"--at": "played from the rack", "--through": "already on the board"}


def make_parser(command: str, description: str, examples: str = "") -> argparse.ArgumentParser:
    """A parser for `wordrack COMMAND`, with its examples at the end of `--help`."""
    return argparse.ArgumentParser(
        prog=f"wordrack {command}",
        description=description,
        epilog=f"examples:\n{examples}" if examples else None,
        # Left to find the width itself, argparse imports shutil, even when no help is shown.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=terminal_width() - 2),
        allow_abbrev=False,  # An abbreviation that works today would break with the next flag.
    )


def add_lexicon_option(parser: argparse.ArgumentParser) -> None:
    """Add `--lexicon`."""
    parser.add_argument(
        "--lexicon", metavar="NAME|FILE", help="sowpods, twl06, a list that you added, or a file"
    )


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument type: a whole number from `least` to `most`."""

    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} will not do: give a whole number from {least:,} to {most:,}"
        )

    return read


def add_json_option(parser: "argparse._ActionsContainer", default: object = False) -> None:
    """Add `--json`."""
    parser.add_argument(
        "--json", action="store_true", default=default, help="print one JSON object a query"
    )


def add_listing_options(parser: argparse.ArgumentParser) -> None:
    """Add `--top`, and `--json` or `--csv`, for a command that lists words."""
    parser.add_argument(
        "--top", metavar="N", type=whole_number(1, 10**9), help="keep only the first N words"
    )
    formats = parser.add_mutually_exclusive_group()
    add_json_option(formats)
    formats.add_argument("--csv", action="store_true", help="print CSV, with a header")


def attach_positions(arguments: list[str]) -> list[str]:
    """Join `--at -1=s` into one argument; argparse would take the position for a flag."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in _SQUARE_FLAGS and argument[:1] == "-" and argument[1:2] != "-":
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def add_square_options(parser: argparse.ArgumentParser) -> None:
    """Add `--at` and `--through`."""
    for flag, source in _SQUARE_FLAGS.items():
        parser.add_argument(
            flag,
            action="append",
            default=[],
            metavar="N=LETTER",
            help=f"letter number N (or `last`) is this one, {source}",
        )
