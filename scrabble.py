"""List the words that a Scrabble rack makes, with their scores: `python scrabble.py ZAEFIEE`."""

import gc
import sys

from wordrack.cli.guard import guarded
from wordrack.cli.rack_argument import read_rack_argument
from wordrack.cli.terminal import load_lexicon, notice
from wordrack.words.rack import rack_words
from wordscore import score_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordrack.words.squares import Squares

__all__ = ["main"]

_HELP = """\
examples:
  python scrabble.py ZAEFIEE
  python scrabble.py "PEN*?IN"             quote wildcards from the shell
  python scrabble.py ZAEFIEE --at 3=z      letter 3 is a Z from the rack
  python scrabble.py AEFIE --through 4=z   letter 4 is a Z on the board
  python scrabble.py ZAEFIEE --at 1=f --through last=d

assumptions:
  Positions count from 1, or N is `last`. The flags can repeat and be mixed.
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
    return _solve(read_rack_argument(arguments))


def _run_with_flags(arguments: list[str]) -> int:
    from wordrack.cli.options import (
        add_lexicon_option,
        add_square_options,
        attach_positions,
        make_parser,
    )
    from wordrack.words.squares import Squares

    parser = make_parser("", "List the words that a rack makes, highest score first.")
    parser.prog, parser.epilog = "scrabble.py", _HELP
    parser.add_argument("rack", nargs="*", help="2 to 7 letters, with at most one * and one ?")
    parser.add_argument("--menu", action="store_true", help="check words and racks from a menu")
    add_square_options(parser)
    add_lexicon_option(parser)
    given = parser.parse_intermixed_args(attach_positions(arguments))
    if given.menu:
        if given.rack or given.at or given.through:
            parser.error("--menu asks for its own tiles: give either --menu or a rack")
        from wordrack.cli.menu import run_menu

        return run_menu(given.lexicon)
    # The extra credit: letters at given positions.
    rack, squares = read_rack_argument(given.rack), Squares(given.at, given.through)
    if why := squares.notice(rack):
        notice(why)
    return _solve(rack, given.lexicon, squares)


def _solve(rack: str, source: str | None = None, squares: "Squares | None" = None) -> int:
    """Print each word as (score, word): highest score first, then in alphabetical order."""
    scores = {}
    for words, board in rack_words(load_lexicon(source), rack, squares):
        tiles = rack + "".join(board.values())  # A letter on the board scores like a real tile.
        for word in words:
            scores[word] = score_word(word, tiles)
    ranked = sorted(sorted(scores), key=scores.__getitem__, reverse=True)
    lines = [f"({scores[word]}, {word})\n" for word in ranked]
    print(f"{''.join(lines)}Total number of words: {len(lines)}")
    return 0


if __name__ == "__main__":
    gc.freeze()  # Spares the exit a search of every module for garbage, which is slow.
    sys.exit(main())
