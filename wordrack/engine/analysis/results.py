"""What an analysis finds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordrack.core.alphabet import alphabet_of
from wordrack.core.move import Move, RankedMove, Square, square_name

Method = Literal["simulation", "pre-endgame", "endgame", "equity"]
DANGEROUS_SCORE = 40  # A reply that scores at least this is a dangerous one.
FIGURES = ("reply_score", "reply_bingo", "next_score", "next_bingo")


class Danger(NamedTuple):
    """A square, and the chance that a dangerous reply puts a tile on it."""

    square: Square
    chance: float


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A move, and what it leads to for the player who makes it.

    `win` is the winning chance, from 0 to 1, with a tie as half; None with over two players.
    `spread` is what the player's lead is expected to gain, the move's own score included.
    The margins are half the width of a 95 % interval. `exact` says that the result is proved.
    With one tile in the bag, `losing_draws` has each tile that loses if it is that one.
    With two, `losing_pairs` has each pair that loses, in one order or in both. A play of one tile
    also has `losing_orders`: each tile that it may draw and lose, followed by the one that is left.

    `reply_score` and `reply_bingo` are the mean score of the opponent's reply and its chance of
    being a bingo, and `next_score` and `next_bingo` those of the player's own next turn. They are
    None where they are not known. `danger` has the squares where dangerous replies land, likeliest
    first; in an endgame, those of the best reply. `why` says how the move compares with the best.
    """

    move: RankedMove
    win: float | None
    spread: float
    win_margin: float = 0.0
    spread_margin: float = 0.0
    iterations: int = 0
    exact: bool = False
    losing_draws: str = ""
    losing_pairs: tuple[str, ...] = ()
    losing_orders: tuple[str, ...] = ()
    reply_score: float | None = None
    reply_score_margin: float = 0.0
    reply_bingo: float | None = None
    reply_bingo_margin: float = 0.0
    next_score: float | None = None
    next_score_margin: float = 0.0
    next_bingo: float | None = None
    next_bingo_margin: float = 0.0
    danger: tuple[Danger, ...] = ()
    why: str = ""


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The candidates, best first. `exact` is true only if the best one's result is proved.

    `line` is an endgame's best sequence of moves, and `notice` what the user should be told.
    """

    method: Method
    plays: tuple[Candidate, ...]
    exact: bool = False
    line: tuple[Move, ...] = ()
    notice: str | None = None

    @property
    def best(self) -> Candidate:
        """The first of the candidates."""
        return self.plays[0]

    def rows(self) -> list[dict[str, object]]:
        """One flat dictionary for each candidate, as `pandas.DataFrame` and JSON take them."""
        return [
            {
                "play": str(candidate.move),
                "score": candidate.move.score,
                "leave": _to_notation(candidate.move.leave),
                "equity": candidate.move.equity,
                "win": candidate.win,
                "win_margin": candidate.win_margin,
                "spread": candidate.spread,
                "spread_margin": candidate.spread_margin,
                "iterations": candidate.iterations,
                "exact": candidate.exact,
                "losing_draws": _to_notation(candidate.losing_draws),
                "losing_pairs": [*map(_to_notation, candidate.losing_pairs)],
                **{
                    name: getattr(candidate, name)
                    for figure in FIGURES
                    for name in (figure, f"{figure}_margin")
                },
                "danger": " ".join(square_name(*square) for square, _ in candidate.danger),
                "why": candidate.why,
            }
            for candidate in self.plays
        ]


Report = Callable[[Analysis], None]  # Hears the best answer so far, on the caller's thread.


def _to_notation(tiles: str) -> str:
    return alphabet_of(tiles).to_notation(tiles)
