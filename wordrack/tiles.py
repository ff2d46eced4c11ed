"""Tile sets and racks. A rack is a string of capitals, with `?` for a blank.

This module is on the start-up path of a rack query, so it imports nothing heavy.
"""

from wordrack.errors import WordrackError, quoted

BLANK = "?"
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
VOWELS = "AEIOU"


def _is_small(number: object) -> bool:
    return isinstance(number, int) and 0 <= number <= 100


class TileSet:
    """The tiles of a game: `TileSet({"A": (count, value), ...}, blanks=2)`."""

    __slots__ = ("_values", "all_tiles", "blanks", "letters")

    def __init__(self, letters: dict[str, tuple[int, int]], blanks: int = 2) -> None:
        for letter, pair in letters.items():
            if len(letter) != 1 or letter not in ALPHABET:
                raise WordrackError(f"{quoted(letter)} cannot be a tile: use one capital, A to Z.")
            if not (isinstance(pair, tuple) and len(pair) == 2 and all(map(_is_small, pair))):
                raise WordrackError(f"Give {letter} a (count, value), each from 0 to 100.")
        if not _is_small(blanks):
            raise WordrackError("Give the tile set 0 to 100 blanks.")
        self.letters = "".join(sorted(letters))
        self.blanks = blanks
        self.all_tiles = "".join(letter * letters[letter][0] for letter in self.letters)
        self.all_tiles += BLANK * blanks
        self._values = {letter: letters[letter][1] for letter in self.letters}

    def count(self, tile: str) -> int:
        """How many of a capital letter, or of `?`, the set holds."""
        return self.all_tiles.count(tile)

    def value(self, tiles: str) -> int:
        """The face value of some tiles. Only capitals score: `?` and small letters are blanks."""
        values = self._values
        return sum([values.get(tile, 0) for tile in tiles])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TileSet) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(self.all_tiles)

    def __repr__(self) -> str:
        letters = {letter: (self.count(letter), value) for letter, value in self._values.items()}
        return f"TileSet({letters}, blanks={self.blanks})"


# fmt: off
ENGLISH = TileSet({
    "A": (9, 1), "B": (2, 3), "C": (2, 3), "D": (4, 2), "E": (12, 1), "F": (2, 4), "G": (3, 2),
    "H": (2, 4), "I": (9, 1), "J": (1, 8), "K": (1, 5), "L": (4, 1), "M": (2, 3), "N": (6, 1),
    "O": (8, 1), "P": (2, 3), "Q": (1, 10), "R": (6, 1), "S": (4, 1), "T": (6, 1), "U": (4, 1),
    "V": (2, 4), "W": (2, 4), "X": (1, 8), "Y": (2, 4), "Z": (1, 10),
})
# fmt: on


def read_rack(text: str, most: int = 7, least: int = 1) -> str:
    """Read a rack as people type it: either case, with `?`, `*` or `_` for a blank."""
    text = text.strip()
    if len(text) <= 4 * most:
        for character in text:
            if not (character.isascii() and character.isalpha()) and character not in "?*_":
                raise WordrackError(f"The rack {quoted(text)} {_fault(character)}")
    if len(text) > most:
        raise WordrackError(
            f"The rack {quoted(text)} is too long: it has {len(text)} tiles. "
            f"Give at most {most}; a blank counts as a tile."
        )
    if len(text) < least:
        problem = f"{quoted(text)} is too short" if text else "is empty"
        raise WordrackError(f"The rack {problem}. Give {least} to {most} tiles, such as AEINRST.")
    return text.upper().replace("*", BLANK).replace("_", BLANK)


def _fault(character: str) -> str:
    shown = quoted(character)
    if character.isdigit():
        return f"has the digit {shown}. Tiles are the letters A to Z; write a blank as ?."
    if character.isspace():
        return "has a space. Write the tiles together, and a blank as ?."
    if character.isalpha() or "\u0300" <= character <= "\u036f":
        return f"has {shown}, an accented or non-English letter. Use the plain letters A to Z."
    return f"has {shown}, which is not a tile. Use the letters A to Z, and ? for a blank."


def sort_tiles(tiles: str) -> str:
    """Put tiles in alphabetical order, blanks last."""
    return "".join(sorted(tiles.replace(BLANK, ""))) + BLANK * tiles.count(BLANK)


def as_rack_tiles(letters: str) -> str:
    """The tiles behind letters on a board, where a small letter is a blank."""
    return "".join([BLANK if letter.islower() else letter for letter in letters])


def without(tiles: str, removed: str) -> str:
    """What is left of `tiles` when `removed` are taken out. Any that it lacks are ignored."""
    for tile in removed:
        tiles = tiles.replace(tile, "", 1)
    return tiles
