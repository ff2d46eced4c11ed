"""Tiles as the kernel numbers them: A to Z are 1 to 26, and a blank on a rack is 27."""

from wordrack.tiles import ALPHABET, BLANK

RACK_TILES = f" {ALPHABET}{BLANK}"  # By number.
_NUMBERS = bytes.maketrans(RACK_TILES.encode(), bytes(range(len(RACK_TILES))))


def tile_numbers(tiles: str) -> bytes:
    """The numbers of rack tiles, which must be capitals or `?`."""
    return tiles.encode().translate(_NUMBERS)


def tile_bits(tiles: str) -> int:
    """A set of rack tiles, with one bit for each number."""
    return sum(1 << number for number in set(tile_numbers(tiles)))
