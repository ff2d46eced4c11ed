"""List the words that a Scrabble rack makes, with their scores: `python scrabble.py ZAEFIEE`."""

import sys

from wordrack.cli.guard import guarded
from wordrack.cli.terminal import load_lexicon, notice
from wordrack.errors import WordrackError, quoted
from wordrack.tiles import read_rack
from wordrack.words.rack import rack_words
from wordscore import score_word

__all__ = ["main"]

_HELP = """\
examples:
  python scrabble.py ZAEFIEE
  python scrabble.py "PEN*?IN"                quote wildcards, or the shell may expand them
  python scrabble.py ZAEFIEE --at 3=z         the third letter is a Z from the rack
  python scrabble.py AEFIE --through 4=z      the fourth letter is a Z on the board
  python scrabble.py ZAEFIEE --at 1=f --through last=d

assumptions:
  Positions count from 1, and N may be `last`. Both flags can be repeated and mixed.
  An --at letter takes a rack tile; a wildcard may serve, and scores 0.
  A --through letter takes no rack tile and scores its value.
  There are no premium squares and no bonus for using seven tiles."""


def main(arguments: list[str] | None = None) -> int:
    """Run the program and return its exit status."""
    return guarded(_run, sys.argv[1:] if arguments is None else arguments)


def _run(arguments: list[str]) -> int:
    # Importing argparse takes longer than solving a rack, so it waits until there is a flag.
    if any(argument.startswith("-") for argument in arguments):
        return _run_with_flags(arguments)
    return _solve(_read_rack(arguments), None, [], [])


def _run_with_flags(arguments: list[str]) -> int:
    from wordrack.cli.options import add_lexicon_option, add_square_options, make_parser

    parser = make_parser("", "List the words that a rack makes, highest score first.")
    parser.prog, parser.epilog = "scrabble.py", _HELP
    parser.add_argument("rack", nargs="*", help="2 to 7 letters, with at most one * and one ?")
    parser.add_argument("--menu", action="store_true", help="check words and racks from a menu")
    add_square_options(parser)
    add_lexicon_option(parser)
    given = parser.parse_intermixed_args(arguments)
    if not given.menu:
        return _solve(_read_rack(given.rack), given.lexicon, given.at, given.through)
    if given.rack or given.at or given.through:
        raise WordrackError("--menu asks for its own tiles. Give either --menu or a rack.")
    from wordrack.cli.menu import run_menu

    return run_menu(given.lexicon)


def _read_rack(arguments: list[str]) -> str:
    """The one rack among the arguments, in small letters with `?` for each wildcard."""
    if not arguments:
        raise WordrackError(
            "No rack was given. Give 2 to 7 tiles, as in: python scrabble.py ZAEFIEE. "
            "Or use --menu for a menu, or --help."
        )
    if len(arguments) > 1:
        raise WordrackError(
            f"Got {len(arguments)} arguments, not one rack. The shell probably expanded an "
            'unquoted wildcard. Put the rack in quotes, without spaces: "PEN*?IN".'
        )
    text = arguments[0]
    start = f"The rack {quoted(text)} has"
    if "_" in text:
        raise WordrackError(f"{start} '_', which is not a tile. Write a wildcard as * or ?.")
    if text != text.strip():
        raise WordrackError(f"{start} a space. Write the tiles together, and a wildcard as ?.")
    rack = read_rack(text, most=7, least=2).lower()
    if rack.count("?") > 2:
        raise WordrackError(f"{start} too many wildcards. Use at most two: one * and one ?.")
    if text.count("*") > 1 or text.count("?") > 1:
        raise WordrackError(f"{start} the same wildcard twice. Write two wildcards as *?.")
    return rack


def _solve(rack: str, source: str | None, at: list[str], through: list[str]) -> int:
    """Print each word as (score, word): highest score first, then in alphabetical order."""
    squares = None
    if at or through:  # The extra credit: letters at given positions.
        from wordrack.words.squares import Squares

        squares = Squares(rack, at, through)
        if why := squares.notice():
            notice(why)
    found = []
    for words, board in rack_words(load_lexicon(source), rack, squares):
        tiles = rack + "".join(board.values())  # A letter on the board scores like a real tile.
        found += [(-score_word(word, tiles), word) for word in words]
    lines = [f"({-score}, {word})\n" for score, word in sorted(found)]
    print(f"{''.join(lines)}Total number of words: {len(lines)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
