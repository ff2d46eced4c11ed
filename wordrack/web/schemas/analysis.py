"""The JSON form of an analysis."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from wordrack.core.position import Position
from wordrack.engine.analysis.results import DANGEROUS_SCORE, Method
from wordrack.engine.analysis.results import Analysis as EngineAnalysis
from wordrack.engine.analysis.results import Candidate as EngineCandidate
from wordrack.engine.analysis.results import Danger as EngineDanger
from wordrack.web.schemas.board import RankedPlay, ScoredMove, ranked_play, scored_move


class Danger(BaseModel):
    """A square, and the chance that a dangerous reply puts a tile on it."""

    row: int
    column: int
    chance: float


class Candidate(RankedPlay):
    """A move and what it leads to. The margins are half the width of a 95 % interval."""

    win: float | None = Field(description="From 0 to 1; null with over two players.")
    win_margin: float
    spread: float = Field(description="What the player's lead is expected to gain.")
    spread_margin: float
    iterations: int
    exact: bool
    losing_draws: str = Field(description="With one tile in the bag: those that lose.")
    losing_pairs: list[str] = Field(description="With two in the bag: the pairs that lose.")
    reply_score: float | None = Field(description="The mean score of the opponent's reply.")
    reply_score_margin: float
    reply_bingo: float | None = Field(description="The chance that it is a bingo.")
    reply_bingo_margin: float
    next_score: float | None = Field(description="The mean score of the player's next turn.")
    next_score_margin: float
    next_bingo: float | None = Field(description="The chance that it is a bingo.")
    next_bingo_margin: float
    danger: list[Danger] = Field(
        description="Where dangerous replies land, or an endgame's best reply."
    )
    why: str = Field(description="How the move compares with the best, in plain English.")


class Ply(BaseModel):
    """A move of an endgame's line, by the player to move or by the other."""

    move: ScoredMove
    mine: bool


class Analysis(BaseModel):
    """The candidates, best first. `exact` is true only if the best one's result is proved."""

    lexicon: str
    method: Method
    exact: bool
    plays: list[Candidate]
    line: list[Ply]
    notices: list[str]
    dangerous_score: int = Field(description="A reply that scores this or more is dangerous.")


def from_analysis(position: Position, lexicon: str, analysis: EngineAnalysis) -> Analysis:
    """The JSON form of what was found for a position, in the list of this name."""
    board, line = position.board.copy(), []
    for index, move in enumerate(analysis.line):
        line.append(Ply(move=scored_move(board, move), mine=index % 2 == 0))
        if move.kind == "play":
            board.push(move)
    return Analysis(
        lexicon=lexicon,
        method=analysis.method,
        exact=analysis.exact,
        plays=[_candidate(position, candidate) for candidate in analysis.plays],
        line=line,
        notices=[analysis.notice] if analysis.notice else [],
        dangerous_score=DANGEROUS_SCORE,
    )


def _candidate(position: Position, candidate: EngineCandidate) -> Candidate:
    figures = vars(candidate).copy()
    alphabet = position.board.rules.tiles.alphabet
    figures["losing_draws"] = alphabet.to_notation(candidate.losing_draws)
    figures["losing_pairs"] = [*map(alphabet.to_notation, candidate.losing_pairs)]
    figures["danger"] = danger_squares(candidate.danger)
    return Candidate(**vars(ranked_play(position.board, figures.pop("move"))), **figures)


def danger_squares(danger: Iterable[EngineDanger]) -> list[Danger]:
    """The JSON form of a candidate's dangerous squares."""
    return [Danger(row=row, column=column, chance=chance) for (row, column), chance in danger]
