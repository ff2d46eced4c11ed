"""What the subcommands' argument parsers share."""

import argparse
from collections.abc import Callable, Container
from functools import partial
from typing import NoReturn

from wordrack.cli.terminal.output import terminal_width
from wordrack.errors import printable, quoted

_Action = Callable[[argparse.Namespace], None]
LARGEST_COUNT = 10**9  # For a flag such as `--top`: more than any list has words.
_LONGEST_MESSAGE = 500
_HELP_MARGIN = 2
_SQUARE_FLAGS = {
    "--at": ("N=LETTER", "letter number N (or `last`) is this one, played from the rack"),
    "--through": (
        "LETTERS|N=LETTER",
        "letters already on the board: together anywhere in the word, or one as letter number N",
    ),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Refuse the arguments. argparse repeats them as given, with any escape codes in them."""
        cut = message if len(message) <= _LONGEST_MESSAGE else f"{message[:_LONGEST_MESSAGE]}..."
        super().error(printable(cut))


def make_parser(command: str, description: str, examples: str = "") -> argparse.ArgumentParser:
    """A parser for `wordrack COMMAND`, with its examples at the end of `--help`."""
    # Left to itself, argparse loads a slow module to find the width. It keeps this margin too.
    formatter = partial(argparse.RawDescriptionHelpFormatter, width=terminal_width() - _HELP_MARGIN)
    return _Parser(
        prog=f"wordrack {command}",
        description=description,
        epilog=f"examples:\n{examples}" if examples else None,
        formatter_class=formatter,
        allow_abbrev=False,  # An abbreviation that works today would break with the next flag.
    )


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    """Add `--encoding`, for a file whose encoding is detected wrongly."""
    parser.add_argument(
        "--encoding", metavar="NAME", help="the file's, such as cp1250 (detected if left out)"
    )


def add_lexicon_option(parser: argparse.ArgumentParser, default: object = None) -> None:
    """Add `--lexicon`."""
    parser.add_argument(
        "--lexicon",
        metavar="NAME|FILE",
        default=default,
        help="sowpods, twl06, a list that you added, or a file",
    )


def add_rules_option(parser: argparse.ArgumentParser, default: object = None) -> None:
    """Add `--rules`, whose value is None if it is left out."""
    parser.add_argument(
        "--rules",
        metavar="NAME|FILE",
        default=default,
        help="the game and language, such as wwf or french; `wordrack rules list` names them all",
    )


def add_vocabulary_options(parser: argparse.ArgumentParser, default: object = None) -> None:
    """Add `--rules` and `--lexicon`."""
    add_rules_option(parser, default)
    add_lexicon_option(parser, default)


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


def number_of(unit: str, example: int) -> Callable[[str], float]:
    """Return an argument type for a number that may have a fraction. It checks no limits."""

    def read(text: str) -> float:
        try:
            return float(text)
        except ValueError:
            raise argparse.ArgumentTypeError(
                f"give a number of {unit}, such as {example}"
            ) from None

    return read


def add_number_option(
    parser: argparse.ArgumentParser, flag: str, least: int, most: int, default: int, text: str
) -> None:
    """Add a flag that takes a whole number, with its default in the help."""
    parser.add_argument(
        flag,
        metavar="N",
        type=whole_number(least, most),
        default=default,
        help=f"{text} (default: %(default)s)",
    )


def add_infer_option(parser: argparse.ArgumentParser, work: str = "look ahead") -> None:
    """Add `--no-infer`, which sets `infer` to False."""
    parser.add_argument(
        "--no-infer",
        dest="infer",
        action="store_false",
        help=f"{work} with random racks for the opponent, whatever they did on their last turn",
    )


def add_json_option(parser: "argparse._ActionsContainer", default: object = False) -> None:
    """Add `--json`."""
    parser.add_argument(
        "--json", action="store_true", default=default, help="print one JSON object a query"
    )


def add_actions(
    parser: argparse.ArgumentParser, default: _Action
) -> Callable[[str, _Action, str], argparse.ArgumentParser]:
    """Give a command actions, such as `list` in `wordrack rules list`.

    Returns a function that adds one action, from its name, its function and its summary. `default`
    runs if none is named. `--json` and `--rules` may come before the action or after it.
    """
    parser.set_defaults(action=default)
    add_json_option(parser)
    add_rules_option(parser)
    actions = parser.add_subparsers(metavar="ACTION")

    def add_action(name: str, action: _Action, summary: str) -> argparse.ArgumentParser:
        own = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        own.set_defaults(action=action)
        add_json_option(own, default=argparse.SUPPRESS)
        add_rules_option(own, default=argparse.SUPPRESS)
        return own

    return add_action


def add_listing_options(parser: argparse.ArgumentParser) -> None:
    """Add `--top`, and `--json` or `--csv`, for a command that lists words."""
    parser.add_argument(
        "--top",
        metavar="N",
        type=whole_number(1, LARGEST_COUNT),
        help="keep only the first N words",
    )
    formats = parser.add_mutually_exclusive_group()
    add_json_option(formats)
    formats.add_argument("--csv", action="store_true", help="print CSV, with a header")


def attach_values(arguments: list[str], flags: Container[str]) -> list[str]:
    """Join each of these flags to a value that starts with a dash, as `--include=-ABC`.

    Otherwise argparse would take the value for another flag.
    """
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in flags and argument[:1] == "-" and argument[1:2] != "-":
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def attach_positions(arguments: list[str]) -> list[str]:
    """`attach_values` for a position counted from the end of a word, as in `--at -1=s`."""
    return attach_values(arguments, _SQUARE_FLAGS)


def add_square_options(parser: argparse.ArgumentParser) -> None:
    """Add `--at` and `--through`."""
    for flag, (value, meaning) in _SQUARE_FLAGS.items():
        parser.add_argument(flag, action="append", default=[], metavar=value, help=meaning)
