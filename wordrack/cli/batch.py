"""Queries read from standard input, one a line."""

import sys
from collections.abc import Callable, Iterator

from wordrack.cli.guard import BAD_INPUT
from wordrack.cli.output import print_json
from wordrack.errors import WordrackError, printable

LONGEST_LINE = 10_000


def answer_lines(answer: Callable[[str, int], None], *, as_json: bool) -> int:
    """Give `answer` each line and its number. A bad line is reported and the rest go on."""
    status = 0
    for number, line in enumerate(_lines(), 1):
        try:
            if line is None:
                raise WordrackError(f"The line is over {LONGEST_LINE:,} characters. Shorten it.")
            answer(line, number)
        except WordrackError as error:
            status = BAD_INPUT
            if as_json:
                print_json({"error": str(error)})
            else:
                print(f"Error: line {number}: {printable(str(error))}", file=sys.stderr)
        sys.stdout.flush()
    return status


def _lines() -> Iterator[str | None]:
    """Each line of standard input, stripped; None for one that is too long to keep."""
    while line := sys.stdin.readline(LONGEST_LINE + 2):
        if len(line.rstrip("\r\n")) <= LONGEST_LINE:
            yield line.lstrip("\ufeff").strip()
            continue
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(LONGEST_LINE)
        yield None
