"""The errors that bad input raises, and how users' text is shown in them."""

import re
from collections.abc import Sequence
from contextvars import ContextVar

COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JOINERS = "\u200c\u200d"  # Invisible, but part of an emoji or of a Persian word.

# Whether the work in hand is for a request from the page. See `advise`.
FOR_PAGE = ContextVar("FOR_PAGE", default=False)


class WordrackError(ValueError):
    """Bad input. The message names the cause and the fix, and is fit to show to a user."""


class NotationError(WordrackError):
    """Text that cannot be read as a move."""


class IllegalMoveError(WordrackError):
    """A move that is well written but breaks a rule."""


def advise(usual: str, *, page: str) -> str:
    """Return the words for the fix in a message: the `usual` ones, or those for the page.

    The usual ones may name a command or a flag. Somebody on the page may have no terminal, so
    theirs name a control, or nothing. Call this as the message is made, not on import.
    """
    return page if FOR_PAGE.get() else usual


def advise_installing(extra: str) -> str:
    """Return the words for the fix when an optional part of Wordrack is not installed."""
    return advise(
        f"In Wordrack's folder, run pip install \".[{extra}]\", or add the extra to uvx's --from.",
        page="Install Wordrack with that extra, as its README says.",
    )


def printable(text: str) -> str:
    """Return a user's text in a form that cannot steer a terminal.

    Colour codes are dropped. Other escapes, line breaks and direction marks become spaces.
    """
    if text.isprintable():
        return text
    return "".join(
        character if character.isprintable() or character in _JOINERS else " "
        for character in COLOUR_CODE.sub("", text)
    )


def quoted(text: str, most: int = 40) -> str:
    """Quote a user's text for a message: cut short, with control characters spelled out."""
    return repr(text if len(text) <= most else text[:most] + "...")


def join_words(items: Sequence[str], conjunction: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def join_notices(*notices: str | None) -> str | None:
    """Return the notices that are not empty as one text, or None if there are none."""
    return " ".join(filter(None, notices)) or None


def is_out_of_threads(error: Exception) -> bool:
    """Whether the system refused to start a thread. Python has no error class for that."""
    return isinstance(error, RuntimeError) and "start new thread" in str(error)
