"""Reading a position whose format is not known: a CGP line or a text grid."""

import re

from wordrack.board.position import Position
from wordrack.errors import WordrackError
from wordrack.files import split_lines
from wordrack.formats.cgp import read_cgp

# Rows joined by slashes. Even a damaged CGP has more of them than a date or an address in a title.
_CGP_BOARD = re.compile(r"\W{0,9}(?:load )?(?:cgp )?(?:[^\s/]{1,40}/){7}")


def looks_like_cgp(line: str) -> bool:
    """Whether a line opens as CGP does, whether or not it can be read."""
    return _CGP_BOARD.match(line.strip()) is not None


def read_position(text: str) -> Position:
    """Read a CGP line or a text grid, whichever this is."""
    lines = [
        (number, line)
        for number, line in enumerate(split_lines(text.lstrip("\ufeff")), 1)
        if line.strip() and not line.lstrip().startswith("#")
    ]
    found = [(number, line) for number, line in lines if looks_like_cgp(line)]
    if len(lines) == 1 and "/" in lines[0][1]:
        found = lines
    if not found:
        from wordrack.formats.grid import read_grid  # Its patterns take a while to compile.

        return read_grid(text)
    if len(found) > 1:
        raise WordrackError(
            f"line {found[1][0]} has a second position. "
            "Give one, or send them all to `wordrack moves -` on standard input."
        )
    number, line = found[0]
    try:
        return read_cgp(line)
    except WordrackError as error:
        if line.strip() == text:
            raise
        raise WordrackError(f"line {number}: {error}") from None
