"""How every program ends: an exit status and a message, never a traceback."""

import io
import os
import sys

from wordrack.errors import WordrackError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BAD_INPUT = 2
INTERRUPTED = 130


def guarded(program: "Callable[[list[str]], int]", arguments: list[str]) -> int:
    """Run a program; bad input becomes a message, and Ctrl-C or a closed pipe a quiet end."""
    # A stream that the shell has closed is None.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    try:
        status = program(arguments)
        print(end="", flush=True)
    except WordrackError as error:
        report_error(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        # The interpreter flushes standard output again on exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 0
        report_error(error)
        return BAD_INPUT
    return status


def report_error(error: Exception) -> None:
    """Show an error's message on standard error."""
    print(f"Error: {printable(str(error))}", file=sys.stderr)
