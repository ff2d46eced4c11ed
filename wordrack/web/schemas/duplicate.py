"""The JSON forms of a duplicate game. None has the top of a rack that is still to be answered."""

from typing import Literal

from pydantic import BaseModel, Field

from wordrack.app.duplicate import SavedDuplicate
from wordrack.game.duplicate import MOST_SECONDS, DuplicateGame
from wordrack.game.settings import LARGEST_SEED
from wordrack.web.catalogue import Catalogue
from wordrack.web.schemas.base import Input, LexiconName, RulesId
from wordrack.web.schemas.board import (
    Placement,
    Placements,
    Position,
    from_position,
    placements,
    written_rows,
)
from wordrack.web.schemas.game import DamagedGame
from wordrack.web.schemas.setup import Rules, describe_rules


class NewDuplicate(Input):
    """The options of `wordrack duplicate`."""

    rules: RulesId = None
    lexicon: LexiconName = None
    seed: int | None = Field(None, ge=0, le=LARGEST_SEED)
    seconds: float | None = Field(None, gt=0, le=MOST_SECONDS)
    coordinates: Literal["standard", "french"] = "standard"


class DuplicateStep(Input):
    """A step in the game as it was at `version`."""

    version: str


class DuplicateAnswer(DuplicateStep):
    """A typed `move` in the game's coordinates, or `pass`; or else the `tiles` that were laid."""

    move: str = Field("", max_length=200, examples=["8D WORD"])
    tiles: Placements = Field([])


class DuplicateDraft(BaseModel):
    """What an answer would score if its words are valid, or the `problem` that makes it no play."""

    play: str | None = None
    score: int | None = None
    problem: str | None = None


class DuplicateTurn(BaseModel):
    """A line of the sheet. `negative` is that of the game so far."""

    rack: str
    top: str
    top_score: int
    play: str | None
    score: int
    negative: int
    remark: str = Field(description="`top`, `pass`, `invalid`, `late` or empty.")
    position: Position = Field(description="The board and the rack, before the top was placed.")


class DuplicateTotals(BaseModel):
    """How a game stands. It has an `end_reason` once it is over."""

    id: str
    rules_title: str
    turn_count: int
    score: int
    top_score: int
    negative: int
    percentage: float | None
    end_reason: str | None


class DuplicateList(BaseModel):
    """The latest games, newest first. The `damaged` ones are not among them."""

    games: list[DuplicateTotals]
    damaged: list[DamagedGame]


class DuplicateState(DuplicateTotals):
    """A game. Its rack is null until it is shown, which starts its clock."""

    version: str
    rules: Rules
    lexicon: str
    notices: list[str]
    seed: str = Field(description="As text, since JavaScript would round the number.")
    coordinates: str
    coordinates_help: str
    seconds_left: float | None
    board: list[str]
    last_top: list[Placement]
    rack: str | None
    rack_notation: str | None
    turns: list[DuplicateTurn]
    verdict: str | None = Field(description="The last turn in a sentence or two.")


def duplicate_totals(game_id: str, game: DuplicateGame, lists: Catalogue) -> DuplicateTotals:
    """The JSON form of how a game stands."""
    return DuplicateTotals(
        id=game_id,
        rules_title=describe_rules(lists, game.rules).title,
        turn_count=len(game.turns),
        score=game.score,
        top_score=game.top_score,
        negative=game.negative,
        percentage=game.percentage,
        end_reason=game.end_reason,
    )


def duplicate_state(saved: SavedDuplicate, lists: Catalogue) -> DuplicateState:
    """The JSON form of all that the player may see of a game."""
    game = saved.game
    alphabet = game.rules.tiles.alphabet
    rack = None if game.shown_at is None else game.rack
    return DuplicateState(
        **vars(duplicate_totals(saved.id, game, lists)),
        version=saved.version,
        rules=describe_rules(lists, game.rules),
        lexicon=lists.name_of(saved.setup.lexicon),
        notices=[saved.notice] if saved.notice else [],
        seed=str(game.seed),
        coordinates=game.coordinates.name,
        coordinates_help=game.coordinates.description,
        seconds_left=saved.seconds_left,
        board=written_rows(game.board),
        last_top=placements(game.turns[-1].top) if game.turns else [],
        rack=alphabet.to_notation(rack.tiles) if rack else None,
        rack_notation=rack.notation(alphabet) if rack else None,
        turns=[
            DuplicateTurn(**line._asdict(), position=from_position(game.position(number)))
            for number, line in enumerate(game.sheet, 1)
        ],
        verdict=game.turns[-1].describe(game.coordinates) if game.turns else None,
    )
