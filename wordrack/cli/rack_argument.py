"""The rack that `scrabble.py` takes, whose rules are stricter than those of `wordrack find`."""

from wordrack.errors import WordrackError, quoted
from wordrack.tiles import read_rack


def read_rack_argument(arguments: list[str]) -> str:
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
