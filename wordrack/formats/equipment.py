"""Telling games of other languages, boards and variants, to refuse them by name."""

import re

from wordrack.errors import WordrackError, quoted

# What each pragma may say in a standard game. One with no such value is never in one.
_STANDARD_VALUES = {
    "game-type": ("classic",),
    "board-layout": ("crosswordgame", "standard15", "standard"),
    "tile-distribution": ("english",),
    "tile-set": ("english", "standard"),
    "game-board": ("standard",),
    "tile": (),
}
_LEXICONS = {
    "Catalan": r"catalan|disc\d*",
    "Dutch": r"dutch|dsw\d*|swl\d+",
    "French": r"french|fra\d+|ods\d*",
    "German": r"german|deutsch|rd\d+|cgl\d*",
    "Norwegian": r"norwegian|nsf\d*",
    "Polish": r"polish|osps\d*",
    "Spanish": r"spanish|fise\d*|file\d+",
}
_LETTERS = {
    "Polish": "ĄĆĘŁŃÓŚŹŻ",
    "German": "ÄÖÜ",
    "Spanish": "Ñ",
    "Catalan": "Ç",
    "Scandinavian": "ÆØÅ",
}


def require_standard_pragma(name: str, value: str) -> None:
    """Raise WordrackError if a pragma shows that the record is not of the standard game."""
    if name == "lexicon":
        for language, names in _LEXICONS.items():
            if re.fullmatch(names, value.lower()):
                raise _unsupported(f"a {language} word list, {quoted(value)}")
    elif value and name in _STANDARD_VALUES and value.lower() not in _STANDARD_VALUES[name]:
        raise _unsupported(f"the {name.replace('-', ' ')} {quoted(value)}")


def require_english_tiles(field: str) -> None:
    """Raise WordrackError if a rack or a word has the letters of another language."""
    for letter in field:
        if letter.isalpha() and not letter.isascii():
            known = (name for name, letters in _LETTERS.items() if letter.upper() in letters)
            raise _unsupported(f"{next(known, 'non-English')} tiles, such as {quoted(letter)}")


def _unsupported(what: str) -> WordrackError:
    return WordrackError(
        f"The game uses {what}. Other languages, boards and variants are not supported: "
        "open a game with English tiles on the standard board."
    )
