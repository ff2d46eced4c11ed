"""What the subcommands' argument parsers share."""

import argparse
from collections.abc import Callable

from wordrack.errors import quoted


def make_parser(command: str, description: str, examples: str = "") -> argparse.ArgumentParser:
    """A parser for `wordrack COMMAND`, with its examples at the end of `--help`."""
    return argparse.ArgumentParser(
        prog=f"wordrack {command}",
        description=description,
        epilog=f"examples:\n{examples}" if examples else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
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
