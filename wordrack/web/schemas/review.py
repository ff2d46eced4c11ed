"""The JSON form of a review over HTTP: the rows of `wordrack review --json`, with boards to draw.

Both forms are released, and three keys mean something else here. `player` is a seat and not a
nickname. `move` is an object and not text. `notices` is what `--json` calls `remarks`, and the
notices of `--json` are among the `caveats`.
"""

from pydantic import BaseModel, Field

from wordrack.app.reviews import ReviewReport
from wordrack.engine.analysis.results import DANGEROUS_SCORE, Method
from wordrack.reviews.review import Depth, TurnReview
from wordrack.web.catalogue import Catalogue
from wordrack.web.schemas.analysis import Danger, danger_squares
from wordrack.web.schemas.board import (
    Position,
    RankedPlay,
    ScoredMove,
    from_position,
    ranked_play,
    scored_move,
)
from wordrack.web.schemas.setup import Rules, describe_rules


class Turn(BaseModel):
    """A turn beside the best move. `position` is before it, and `scores` and `win` are after it.

    Where the record does not show the whole rack, `best` and the losses are null.
    """

    turn: int
    line: int
    player: int
    position: Position
    move: ScoredMove
    recorded_score: int
    points: int = Field(description="What it scored by the rules: 0 if it was `withdrawn`.")
    withdrawn: bool
    invalid_words: list[str]
    unlisted_words: list[str] = Field(description="The game's own, missing list may have these.")
    method: Method | None
    basis: str = Field(description="A sentence on how it was judged.")
    best: RankedPlay | None
    is_best: bool
    equity_loss: float | None
    win: float | None = Field(description="The player's chance, from 0 to 1.")
    best_win: float | None = Field(description="The chance that the best move would have left.")
    win_loss: float | None
    doubt: str | None = Field(description="Why the turn is not judged.")
    deciding: bool
    scores: tuple[int, ...]
    findings: list[str]
    why: str | None = Field(description="How the best move beats the one made, if that lost.")
    danger: list[Danger] = Field(description="Where dangerous replies to the move made land.")
    best_danger: list[Danger] = Field(description="The same for the best move.")
    notes: tuple[str, ...]


class ReviewedPlayer(BaseModel):
    """One player's game. `score` is as recorded, and the losses are over the `judged` turns."""

    name: str
    score: int
    judged: int
    best_moves: int
    equity_loss: float
    win_loss: float | None
    bingos: int
    missed_bingos: int


class Review(BaseModel):
    """A reviewed game. `notices` are the faults of its record."""

    version: str | None = Field(description="Of a saved game.")
    rules: Rules
    lexicon: str | None = Field(description="Null if the language has no list: no move is judged.")
    lexicon_notice: str | None
    caveats: list[str] = Field(description="That notice, and all else that the verdicts rest on.")
    depth: Depth
    players: list[ReviewedPlayer]
    turns: list[Turn]
    notices: list[str]
    dangerous_score: int = Field(description="A reply that scores this or more is dangerous.")


def from_report(report: ReviewReport, lists: Catalogue) -> Review:
    """Return the JSON form of a review."""
    review, record = report.review, report.review.record
    players = zip(report.names, record.final_scores, review.summaries, strict=True)
    turns = zip(review.turns, review.rows(), strict=True)
    return Review(
        version=report.version,
        rules=describe_rules(lists, record.rules),
        lexicon=report.list_name,
        lexicon_notice=report.list_notice,
        caveats=report.notices,
        depth=review.depth,
        players=[
            ReviewedPlayer(name=name, score=score, **vars(summary))
            for name, score, summary in players
        ],
        turns=[Turn.model_validate(row | _page_keys(report, turn)) for turn, row in turns],
        notices=report.record_faults,
        dangerous_score=DANGEROUS_SCORE,
    )


def _page_keys(report: ReviewReport, turn: TurnReview) -> dict[str, object]:
    """The keys of a turn that its row in `--json` lacks, or has in another form."""
    event, board = turn.event, turn.position.board
    move = scored_move(board, event.move)
    if event.hidden:  # An exchange of which the record has only the number of tiles.
        move.kind, move.play = "exchange", event.notation
    comments = report.comments(turn)
    if turn is report.review.turns[-1] and report.early_ending:
        comments.append(report.early_ending)
    return {
        "player": event.player,
        "position": from_position(turn.position),
        "move": move,
        "best": ranked_play(board, turn.best) if turn.best else None,
        "danger": danger_squares(turn.danger),
        "best_danger": danger_squares(turn.best_danger),
        "basis": turn.basis,
        "findings": comments,
        "notes": () if event.is_lost_challenge else event.notes,
    }
