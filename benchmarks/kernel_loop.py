"""The process that `board_solver` times: `kernel_loop.py LIMIT`, with CGP lines as its input.

It loads each position into the kernel and, unless LIMIT is 0, ranks that many plays there.
"""

import sys

from wordrack.board.rules import STANDARD
from wordrack.engine.graphs import word_graph
from wordrack.engine.numbering import tile_numbers
from wordrack.engine.solver import Solver, make_squares
from wordrack.formats.cgp import read_cgp
from wordrack.lexicon.lexicon import Lexicon


def main() -> None:
    """Read first and search afterwards, so that reading costs the same for every limit."""
    limit = int(sys.argv[1])
    lines = sys.stdin.readlines()
    positions = {line: read_cgp(line) for line in set(lines)}
    squares = make_squares(word_graph(Lexicon.load("sowpods")), STANDARD)
    generator = Solver(squares, STANDARD).generator
    for line in lines:
        squares.load(positions[line].board.cells.encode())
        generator.racks.load(tile_numbers(positions[line].rack))
        if limit:
            generator.generate(limit, False, 0)


if __name__ == "__main__":
    main()
