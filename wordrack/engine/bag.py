"""Drawing tiles. A draw is a pure function, so undo, resume and self-play all repeat it."""

from wordrack.engine.kernel.bag import Bag
from wordrack.engine.numbering import RACK_TILES, tile_numbers


def draw(bag: str, count: int, seed: int, serial: int) -> str:
    """The `count` tiles of a game's draw number `serial`; fewer if the bag runs out.

    Seat `i` is dealt with serial `i`, and the draw after turn `t` (from 0) has `players + t`.
    """
    tiles = Bag()
    tiles.fill(tile_numbers(bag))
    drawn = [tiles.take(seed, serial, index) for index in range(min(count, len(bag)))]
    return "".join([RACK_TILES[number] for number in drawn])
