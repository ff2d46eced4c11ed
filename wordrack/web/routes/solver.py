"""A position: its ranked moves, its faults, and its forms as text."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordrack.board.audit import invalid_runs, position_notices
from wordrack.engine.plays import ranked_moves
from wordrack.formats.cgp import write_cgp
from wordrack.formats.grid import write_grid
from wordrack.formats.positions import read_position
from wordrack.web.catalogue import Lists
from wordrack.web.drafts import Draft, score_draft
from wordrack.web.lanes import in_lane
from wordrack.web.limits import MOST_PLAYS
from wordrack.web.shapes import (
    Input,
    LexiconName,
    Placements,
    Position,
    RankedPlay,
    Square,
    from_position,
    ranked_play,
    to_position,
)

router = APIRouter(tags=["solver"])


class PositionRequest(Input):
    """A position, and the list that judges its words."""

    position: Position
    lexicon: LexiconName = None


class MovesRequest(PositionRequest):
    """By equity, the moves include the exchanges and the pass."""

    by: Literal["score", "equity"] = "score"
    top: int = Field(15, ge=1, le=MOST_PLAYS)


class ScoreRequest(PositionRequest):
    """Tiles to try on a position's board. They need not be on its rack."""

    tiles: Placements


class ReadRequest(Input):
    """A CGP line or a text grid. `default_lexicon` is used unless it names an installed list."""

    text: str = Field(examples=["15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0"])
    default_lexicon: LexiconName = None


class Moves(BaseModel):
    """The best moves, best first."""

    lexicon: str
    rack: str
    plays: list[RankedPlay]


class InvalidWord(BaseModel):
    """A word on the board that the lexicon lacks."""

    word: str
    squares: list[Square]


class Inspection(BaseModel):
    """`unseen` has the tiles that are in the bag or on another rack."""

    invalid_words: list[InvalidWord]
    notices: list[str]
    unseen: str
    bag: int
    cgp: str
    grid: str


class ReadPosition(BaseModel):
    """A position read from text. The notice says if its word list is not installed."""

    position: Position
    lexicon: str
    lexicon_notice: str | None


@router.post("/moves", dependencies=in_lane("engine"))
def rank_moves(request: MovesRequest, lists: Lists) -> Moves:
    """The best moves of a position, as `wordrack moves` ranks them."""
    position, lexicon = to_position(request.position), lists.load(request.lexicon)
    moves = ranked_moves(position, lexicon, limit=request.top, by=request.by)
    plays = [ranked_play(position.board, move) for move in moves]
    return Moves(lexicon=lists.name_of(lexicon), rack=position.rack, plays=plays)


@router.post("/score")
def score_play(request: ScoreRequest, lists: Lists) -> Draft:
    """What some tiles would score, or why they are not a play."""
    board = to_position(request.position).board
    return score_draft(board, request.tiles, lists.load(request.lexicon))


@router.post("/positions/inspect")
def inspect_position(request: PositionRequest, lists: Lists) -> Inspection:
    """What is odd about a position, its unseen tiles, and its text as CGP and as a grid."""
    lexicon = lists.load(request.lexicon)
    position = replace(to_position(request.position), lexicon=lists.name_of(lexicon).upper())
    return Inspection(
        invalid_words=[
            InvalidWord(word=word, squares=[Square(row=r, column=c) for r, c in squares])
            for word, squares in invalid_runs(position.board, lexicon)
        ],
        notices=position_notices(position, lexicon),
        unseen=position.unseen,
        bag=position.bag_size,
        cgp=write_cgp(position),
        grid=write_grid(position),
    )


@router.post("/positions/read", dependencies=in_lane("words"))
def read_position_text(request: ReadRequest, lists: Lists) -> ReadPosition:
    """Read a position from a CGP line or a text grid."""
    position = read_position(request.text)
    lexicon, notice = lists.named_by_file(position.lexicon, request.default_lexicon)
    return ReadPosition(
        position=from_position(position), lexicon=lists.name_of(lexicon), lexicon_notice=notice
    )
