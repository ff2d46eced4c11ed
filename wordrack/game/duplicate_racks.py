"""The racks of a duplicate game: drawing them, rejecting them, and when none can be drawn."""

from itertools import count
from typing import NamedTuple

from wordrack.core.alphabet import Alphabet
from wordrack.core.board import Board
from wordrack.core.position import Position
from wordrack.core.rules import Rules
from wordrack.core.tiles import BLANK, remove_tiles, sort_tiles
from wordrack.engine.plays import ranked_moves
from wordrack.engine.solver import draw_tiles
from wordrack.lexicon.installed import language_of
from wordrack.lexicon.lexicon import Lexicon

TURNS_NEEDING_TWO = 15  # Vowels and consonants. Later turns need one of each.
_MOST_DRAWS = 1000  # For one minimum on one turn. No usual set of tiles comes near.
_MOST_WITHOUT_PLAY = 50  # Racks that meet the minimum, before the board counts as blocked.


class Rack(NamedTuple):
    """The tiles that were `kept`, those just `drawn`, and whether a rack was rejected first."""

    kept: str
    drawn: str
    follows_rejection: bool = False

    @property
    def tiles(self) -> str:
        """All of them."""
        return self.kept + self.drawn

    def notation(self, alphabet: Alphabet) -> str:
        """`AA+BLRNT` with a leave, `-BBNOORS` after a rejection, and otherwise just the tiles."""
        start = "-" if self.follows_rejection else self.kept and f"{self.kept}+"
        return alphabet.to_notation(start + self.drawn)


def meets_minimum(tiles: str, least: int, rules: Rules) -> bool:
    """Whether tiles have so many vowels and so many consonants. A small rack needs fewer.

    A blank counts as one or the other, and so does the French Y.
    """
    least = min(least, rules.rack_size // 2)
    either = BLANK + "Y" * (language_of(rules) == "french")
    fixed = [tile for tile in tiles if tile not in either]
    vowels = sum(tile in rules.tiles.alphabet.vowels for tile in fixed)
    lacking = max(0, least - vowels) + max(0, least - (len(fixed) - vowels))
    return lacking <= len(tiles) - len(fixed)


def draw_rack(board: Board, leave: str, turn: int, seed: int, lexicon: Lexicon) -> Rack | None:
    """Return the rack of a turn, counted from 1, or None if the game is over.

    A rack that falls short of the minimum, or has no play, goes back whole. The draws depend only
    on the tiles that are left, the seed and the turn, and never on what the player found.
    """
    rules, left = board.rules, board.unplayed
    alphabet, serials = rules.tiles.alphabet, count(turn * 2 * _MOST_DRAWS)
    kept, is_rejected, without_play = sort_tiles(leave, alphabet), False, 0
    for least in (2, 1) if turn <= TURNS_NEEDING_TWO else (1,):
        for _ in range(_MOST_DRAWS if left and meets_minimum(left, least, rules) else 0):
            wanted = rules.rack_size - len(kept)
            drawn = draw_tiles(remove_tiles(left, kept), wanted, seed, next(serials), alphabet)
            if meets_minimum(kept + drawn, least, rules):
                if ranked_moves(Position(board, kept + drawn), lexicon, limit=1):
                    drawn = sort_tiles(drawn, alphabet)
                    return Rack(kept, drawn, is_rejected) if drawn else Rack("", kept)
                without_play += 1
                if without_play == _MOST_WITHOUT_PLAY:
                    return None
            kept, is_rejected = "", True
    return None


def explain_end(board: Board) -> str:
    """Why no rack could be drawn on this board."""
    left = board.rules.tiles.alphabet.to_notation(board.unplayed)
    if not left:
        return "Every tile has been played."
    if not meets_minimum(board.unplayed, 1, board.rules):
        return f"The tiles that are left, {left}, do not give both a vowel and a consonant."
    return "No rack with a play could be drawn from the tiles that are left."
