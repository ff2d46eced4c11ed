"""Reviews of uploaded and finished games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from wordrack.errors import WordrackError
from wordrack.formats.gcg import read_gcg
from wordrack.game.narration import describe_event, describe_findings, short_name
from wordrack.game.record import Record
from wordrack.game.review import TurnReview, review
from wordrack.lexicon.lexicon import Lexicon
from wordrack.saves.folder import open_game
from wordrack.web.catalogue import Catalogue, Lists
from wordrack.web.lanes import in_lane
from wordrack.web.shapes import (
    LexiconName,
    Position,
    RankedPlay,
    ScoredMove,
    from_position,
    ranked_play,
    scored_move,
)

router = APIRouter(tags=["review"], dependencies=in_lane("review"))

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class Turn(BaseModel):
    """A turn beside the best move. `position` is before it, and `scores` are after it.

    Where the record does not show the whole rack, `best` and `equity_loss` are null.
    """

    turn: int
    line: int
    player: int
    position: Position
    move: ScoredMove
    recorded_score: int
    withdrawn: bool
    best: RankedPlay | None
    equity_loss: float | None
    scores: tuple[int, ...]
    findings: list[str]
    notes: tuple[str, ...]


class ReviewedPlayer(BaseModel):
    """One player's game. `score` is as recorded, and `equity_loss` is over the `judged` turns."""

    name: str
    score: int
    judged: int
    best_moves: int
    equity_loss: float
    bingos: int
    missed_bingos: int


class Review(BaseModel):
    """A reviewed game. `notices` are the faults of its record."""

    lexicon: str
    lexicon_notice: str | None
    players: list[ReviewedPlayer]
    turns: list[Turn]
    notices: list[str]


async def _content(request: Request) -> bytes:
    return await request.body()


@router.post("/review", openapi_extra={"requestBody": {"required": True, "content": _FILE}})
def review_file(
    content: Annotated[bytes, Depends(_content)],
    lists: Lists,
    lexicon: LexiconName = None,
    default_lexicon: LexiconName = None,
) -> Review:
    """Review the GCG file in the body: by `lexicon`, else its own list, else `default_lexicon`."""
    record = read_gcg(content)
    own = None if lexicon else record.lexicon
    words, notice = lists.named_by_file(own, lexicon or default_lexicon)
    return _review(record, words, notice, lists)


@router.get("/games/{game_id}/review")
def review_game(game_id: str, lists: Lists, lexicon: LexiconName = None) -> Review:
    """Review a finished game, by default in its own word list."""
    saved = open_game(game_id)
    if not saved.game.is_over:
        raise WordrackError("A review would show every rack. Finish the game first.")
    words, notice = (lists.load(lexicon), None) if lexicon else (saved.game.lexicon, saved.notice)
    return _review(saved.game.record, words, notice, lists)


def _review(record: Record, lexicon: Lexicon, notice: str | None, lists: Catalogue) -> Review:
    result = review(record, lexicon=lexicon)
    players = zip(record.players, record.final_scores, result.summaries, strict=True)
    return Review(
        lexicon=lists.name_of(lexicon),
        lexicon_notice=notice,
        players=[
            ReviewedPlayer(name=short_name(player.name), score=score, **vars(summary))
            for player, score, summary in players
        ],
        turns=[_turn(record, turn) for turn in result.turns],
        notices=[f"Line {line}: {text}." for line, text in result.remarks],
    )


def _turn(record: Record, turn: TurnReview) -> Turn:
    event, board = turn.event, turn.position.board
    move = scored_move(board, event.move)
    if event.hidden:
        move.kind, move.play = "exchange", event.notation
    sequel = [describe_event(record, later) for later in turn.sequel if later.kind != "withdrawn"]
    return Turn(
        turn=turn.number,
        line=event.line,
        player=event.player,
        position=from_position(turn.position),
        move=move,
        recorded_score=event.score,
        withdrawn=turn.withdrawn,
        best=ranked_play(board, turn.best) if turn.best else None,
        equity_loss=turn.equity_loss,
        scores=turn.scores,
        findings=describe_findings(turn) + sequel,
        notes=() if event.is_lost_challenge else event.notes,
    )
