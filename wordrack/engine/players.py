"""Computer players. Each is a function from a position to a move, so it sees nothing else."""

import os
import random
from collections.abc import Callable
from functools import partial

from wordrack.board.move import Move
from wordrack.board.position import Position
from wordrack.engine.plays import ranked_moves
from wordrack.errors import WordrackError, quoted
from wordrack.lexicon import DATA_FOLDER
from wordrack.lexicon.lexicon import Lexicon
from wordrack.tiles import sort_tiles

Player = Callable[[Position], Move]

LEVELS = ("beginner", "casual", "greedy", "expert")
FAMILIAR_WORDS = os.path.join(DATA_FOLDER, "familiar.txt")

# The points that a relaxed player aims to make for each tile that it plays.
_POINTS_PER_TILE = {"beginner": 4.05, "casual": 7.3}
_USUAL_TILES = 3.5  # In one of its plays.
_TILE_APPEAL = 2.0  # Points off target that it accepts for each further tile, to open the board.

_familiar: dict[str, Lexicon | None] = {}


def computer(level: str, lexicon: Lexicon, seed: int = 0) -> Player:
    """The computer player of a level. Its move depends only on the position and the seed."""
    require_level(level)
    if level == "expert":
        return partial(_highest_equity, lexicon)
    if level == "greedy":
        return partial(_highest_score, lexicon)
    return partial(_relaxed, familiar_part(lexicon), _POINTS_PER_TILE[level], seed)


def require_level(level: str) -> None:
    """Raise WordrackError unless this names a computer player."""
    if level not in LEVELS:
        raise WordrackError(f"There is no computer {quoted(level)}. Use {', '.join(LEVELS)}.")


def familiar_part(lexicon: Lexicon) -> Lexicon | None:
    """The everyday, inoffensive words of a lexicon, if it has any."""
    if lexicon.checksum not in _familiar:
        with open(FAMILIAR_WORDS, encoding="ascii") as file:
            words = [word for word in file.read().split() if word in lexicon]
        _familiar[lexicon.checksum] = Lexicon.from_words(words, "familiar") if words else None
    return _familiar[lexicon.checksum]


def _highest_equity(lexicon: Lexicon, position: Position) -> Move:
    return ranked_moves(position, lexicon, limit=1, by="equity")[0]


def _highest_score(lexicon: Lexicon, position: Position) -> Move:
    best = ranked_moves(position, lexicon, limit=1)
    return best[0] if best else _give_up(position)


def _relaxed(words: Lexicon | None, points_per_tile: float, seed: int, position: Position) -> Move:
    """The familiar play nearest to a modest target, which varies from turn to turn."""
    choices = ranked_moves(position, words) if words else []
    if not choices:
        return _give_up(position)
    chance = random.Random(f"{seed} {position.board.cells} {sort_tiles(position.rack)}")
    usual = points_per_tile * _USUAL_TILES
    # Making up part of a shortfall keeps its total steady, whether the opponent is quick or slow.
    expected = points_per_tile * len(position.board.tiles) / len(position.scores)
    shortfall = max(-usual, min(expected - position.scores[0], 2 * usual))
    target = (usual + shortfall / 3) * chance.uniform(0.6, 1.4)
    return min(choices, key=lambda play: abs(play.score - target) - _TILE_APPEAL * len(play.tiles))


def _give_up(position: Position) -> Move:
    """With no play, exchange all that the bag allows. Exchanging nothing is the pass."""
    most = position.board.rules.most_exchanged(position.bag_size)
    return Move(exchanged=sort_tiles(position.rack)[:most])
