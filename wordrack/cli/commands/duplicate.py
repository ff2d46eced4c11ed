"""`wordrack duplicate`: find the top on each rack, as in French clubs."""

import argparse
import sys
from contextlib import redirect_stdout, suppress

from wordrack.app.duplicate import DuplicateChoices, SavedDuplicate, open_or_start_duplicate
from wordrack.app.saves.folder import DUPLICATES
from wordrack.cli.duplicate import HELP, listing_lines, play_turns, sheet_as_json, sheet_lines
from wordrack.cli.options import (
    add_json_option,
    add_vocabulary_options,
    make_parser,
    number_of,
    whole_number,
)
from wordrack.cli.terminal.console import notice, show_progress
from wordrack.cli.terminal.output import print_json, shell_quoted
from wordrack.core.coordinates import COORDINATES
from wordrack.errors import WordrackError, printable
from wordrack.game.duplicate import MOST_SECONDS
from wordrack.game.settings import LARGEST_SEED

_EXAMPLES = f"""\
  wordrack duplicate
  wordrack duplicate jeudi.json --rules french --coordinates french --time 180
  wordrack duplicate jeudi.json                   go on, or see the sheet

{HELP}"""


def main(arguments: list[str]) -> int:
    """Run the command."""
    options = _parser().parse_args(arguments)
    if options.json and (options.list or options.delete or options.restore):
        raise WordrackError("--json prints a game's sheet. Name the game, or leave --json out.")
    if options.list:
        print(*listing_lines(deleted=options.list == "deleted"), sep="\n")
    elif options.delete is not None:
        game_id = DUPLICATES.delete(options.delete)
        print(f"Deleted. To bring it back: wordrack duplicate --restore {game_id}")
    elif options.restore is not None:
        print(f"Restored. To open it: wordrack duplicate {DUPLICATES.restore(options.restore)}")
    else:
        _play(options)
    return 0


def _play(options: argparse.Namespace) -> None:
    file = None if options.file == "-" else options.file  # Standard input has the moves anyway.
    choices = DuplicateChoices(
        rules=options.rules,
        lexicon=options.lexicon,
        seed=options.seed,
        seconds=options.time,
        coordinates=options.coordinates,
    )
    saved = open_or_start_duplicate(file, choices, show_progress)
    if saved.notice:
        notice(saved.notice)
    try:
        with redirect_stdout(sys.stderr if options.json else sys.stdout), suppress(EOFError):
            play_turns(saved)
    except KeyboardInterrupt:
        print(file=sys.stderr)  # The prompt's line is still open.
        raise
    finally:
        with suppress(WordrackError):  # If it goes on elsewhere, so does its clock.
            saved.pause()
        if options.json:
            print_json(sheet_as_json(saved.game))
        elif saved.game.turns:
            print("", *sheet_lines(saved.game), sep="\n")
        print(_part_from(saved, is_named=bool(file)), file=sys.stderr)


def _part_from(saved: SavedDuplicate, is_named: bool) -> str:
    """Say how to come back to a game, or discard it if it is untouched."""
    if not (is_named or saved.game.turns) and saved.discard():
        return "You made no move, so this game is not kept."
    name = printable(shell_quoted(saved.path if saved.is_named else saved.id))
    step = "go on" if saved.game.rack else "see the sheet again"
    return f"Saved. To {step}: wordrack duplicate {name}"


def _parser() -> argparse.ArgumentParser:
    parser = make_parser(
        "duplicate",
        "Play solo duplicate: find the top, the highest score, on each rack. Only the top is "
        "placed. The game is saved after every move.",
        _EXAMPLES,
    )
    add, which = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    which(
        "file",
        nargs="?",
        metavar="FILE",
        help="a new file, or a file or id to go on with (default: in Wordrack's own folder)",
    )
    which(
        "--list",
        nargs="?",
        const="saved",
        choices=("saved", "deleted"),
        help="list the latest games in that folder",
    )
    which("--delete", metavar="ID", help="delete a game")
    which("--restore", metavar="ID", help="bring a deleted game back")
    add(
        "--seed",
        type=whole_number(0, LARGEST_SEED),
        metavar="N",
        help="the same seed gives the same racks, whatever you play",
    )
    add(
        "--time",
        type=number_of("seconds", 180),
        metavar="SECONDS",
        help=f"for each turn, up to {MOST_SECONDS}; clubs play 180 (default: no limit)",
    )
    add(
        "--coordinates",
        type=str.lower,
        choices=COORDINATES,
        help="standard (default): 8D is across; french: rows have letters, and that is H4",
    )
    add_vocabulary_options(parser)
    add_json_option(parser)
    return parser
