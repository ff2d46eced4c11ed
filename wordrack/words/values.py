"""Reading the values that users give to the word tools: ranges, letters and counts."""

import sys

from wordrack.errors import WordrackError, quoted

# 7, (7, 8) or (7, None), or as on the command line: "7", "7-8", "7-" or "-8". Both ends count.
Range = int | str | tuple[int | None, int | None]
MOST_TILES = 30
MOST_LETTERS = 100


def read_range(value: object) -> range:
    """The whole numbers that a `Range` means."""
    if isinstance(value, tuple | list) and len(value) == 2:
        text = "-".join("" if end is None else str(end) for end in value)
    else:
        text = str(value)
    low, dash, high = (part.strip() for part in text.replace("\u2013", "-").partition("-"))
    digits = low + high
    if not (digits.isascii() and digits.isdigit() and len(digits) < 30):
        raise WordrackError(f"{quoted(text)} is not a number or a range. Write 7, 7-8 or 7-.")
    first, last = int(low or 0), int(high or sys.maxsize) if dash else int(low)
    if first > last:
        raise WordrackError(f"The range {text} runs backwards. Put the smaller number first.")
    return range(first, last + 1)


def read_letters(value: object) -> str:
    """Letters from A to Z, in either case, as small letters."""
    text = str(value).strip()
    if not (text.isascii() and text.isalpha()):
        raise WordrackError(f"{quoted(text)} will not do: use only the letters A to Z.")
    if len(text) > MOST_LETTERS:
        raise WordrackError(f"{quoted(text)} is too long. Give at most {MOST_LETTERS} letters.")
    return text.lower()


def read_top(top: int | None) -> int | None:
    """How many results to keep; None for all."""
    if top is not None and top < 1:
        raise WordrackError(f"Cannot keep the top {top} words. Give a number from 1 up.")
    return top
