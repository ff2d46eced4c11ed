"""The model of leave values, which `tools/train_leaves.py` learns from self-play.

A model is a row of weights in hundredths of a point. First comes one for each group of up to
`depth` tiles, the empty group included: by size, then in colexicographic order of tile numbers.
Then comes one for each shape, at `vowels * 9 + consonants`. The file is that row as 16-bit
little-endian numbers.
"""

import os
import sys
from array import array
from functools import cache
from math import comb
from typing import NamedTuple

from wordrack.engine.kernel import native
from wordrack.lexicon import DATA_FOLDER
from wordrack.tiles import ENGLISH, TileSet

SHIPPED_MODEL = os.path.join(DATA_FOLDER, "leaves.bin")
SHAPES = (native.MOVE_TILES + 1) ** 2


class LeaveModel(NamedTuple):
    """The size of the largest group that has a weight, and the weights."""

    depth: int
    weights: "array[int]"


def group_count(depth: int) -> int:
    """How many groups of up to `depth` tiles there are."""
    return comb(native.BLANK + depth, depth)


NO_LEAVES = LeaveModel(1, array("q", [0]) * (group_count(1) + SHAPES))


def read_model(path: str) -> LeaveModel:
    """Read a model's file. Its length tells its depth."""
    weights = array("h")
    with open(path, "rb") as file:
        weights.frombytes(file.read())
    if sys.byteorder == "big":
        weights.byteswap()
    for depth in range(1, native.MOVE_TILES):
        if len(weights) == group_count(depth) + SHAPES:
            return LeaveModel(depth, array("q", weights.tolist()))
    raise OSError(f"{path} is damaged. Install Wordrack again.")


@cache
def model_for(tiles: TileSet) -> LeaveModel:
    """The shipped model for English tiles. It would mislead with others, whose leaves count 0."""
    return read_model(SHIPPED_MODEL) if tiles == ENGLISH else NO_LEAVES
