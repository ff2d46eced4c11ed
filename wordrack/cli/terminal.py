"""Colour, prompts, notices and progress, which depend on whether a person is watching."""

import os
import sys

from wordrack.errors import printable
from wordrack.lexicon.lexicon import Lexicon, choose_lexicon

_BAR_WIDTH, _NARROWEST_BAR = 24, 5


def use_colour() -> bool:
    """Whether standard output is a terminal that wants colour."""
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout.isatty()


def paint(text: str, style: str) -> str:
    """Wrap text in an ANSI style such as `1;32`, if colour is in use."""
    return f"\x1b[{style}m{text}\x1b[0m" if style and use_colour() else text


def notice(message: str) -> None:
    """Tell the user something on standard error."""
    print(f"Note: {printable(message)}", file=sys.stderr)


def show_progress(task: str, done: int, total: int) -> None:
    """Draw a progress bar on a terminal, and clear it when `done` reaches `total`."""
    if not sys.stderr.isatty():
        return
    line = ""
    if done < total:
        from wordrack.cli.output import terminal_width  # Not on the path of a rack query.

        # A line that wrapped could not be drawn over, so the bar gives way, then the task.
        room = terminal_width(descriptor=2) - len(" [] 99% ")
        task = printable(task)[: max(room - _NARROWEST_BAR, 0)]
        width = min(room - len(task), _BAR_WIDTH)
        line = f"{task} [{('#' * (width * done // total)).ljust(width)}] {100 * done // total}%"
    print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """Read an answer, without the spaces around it. Raises EOFError when the input has ended."""
    try:
        return input(prompt).lstrip("\ufeff").strip()
    except EOFError:
        print()  # Ends the prompt's line.
        raise


def load_lexicon(
    flag: str | None, named_by_file: str | None = None, *, default: str = "sowpods"
) -> Lexicon:
    """`choose_lexicon` for a command: with a progress bar, and with its notice shown."""
    lexicon, message = choose_lexicon(flag, named_by_file, default=default, progress=show_progress)
    if message:
        notice(message)
    return lexicon
