"""Starting a game from a position, or from a turn of another game."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from wordrack.app.play_on import play_on, turn_of_saved_game, turn_of_upload
from wordrack.app.position_reader import Problem
from wordrack.app.saves.new_games import GameChoices
from wordrack.game.settings import CHALLENGE_RULES, LARGEST_SEED, MOST_PLAYERS, GameSettings
from wordrack.web.catalogue import Lists
from wordrack.web.schemas.base import LexiconName, RulesId
from wordrack.web.schemas.board import Position, to_position
from wordrack.web.schemas.game import GameState, Minutes, Now, PlayerKind, game_state
from wordrack.web.transfers import FILE_BODY, Upload

router = APIRouter(tags=["games"])

Turn = Annotated[int, Query(ge=1, description="The game goes on before this turn, from 1.")]


async def _choices(
    players: Annotated[
        list[PlayerKind] | None,
        Query(max_length=MOST_PLAYERS, description="The side to move first."),
    ] = None,
    challenge: Annotated[
        str, Query(json_schema_extra={"enum": [*CHALLENGE_RULES]})
    ] = GameSettings.challenge,
    clock: Minutes = None,
    seed: Annotated[int | None, Query(ge=0, le=LARGEST_SEED)] = None,
    lexicon: LexiconName = None,
) -> GameChoices:
    kinds = tuple(players) if players else None
    return GameChoices(players=kinds, challenge=challenge, clock=clock, seed=seed, lexicon=lexicon)


Choices = Annotated[GameChoices, Depends(_choices)]


@router.post("/play-on/position", status_code=201)
def play_on_from_position(
    position: Position, choices: Choices, lists: Lists, now: Now, rules: RulesId = None
) -> GameState:
    """Start a game from the position in the body. Tiles that it does not show are dealt."""
    setup = lists.setup(rules, choices.lexicon)
    problem = Problem(to_position(position, setup.rules), setup.lexicon, ())
    return game_state(play_on(problem, choices), lists, None, now)


@router.post("/play-on/file", status_code=201, openapi_extra=FILE_BODY)
def play_on_from_file(
    content: Upload, turn: Turn, choices: Choices, lists: Lists, now: Now, rules: RulesId = None
) -> GameState:
    """Start a game from a turn of the GCG file in the body."""
    game_rules = lists.rules(rules) if rules else None
    problem = turn_of_upload(content, turn, lists, game_rules, choices.lexicon)
    return game_state(play_on(problem, choices, turn=turn), lists, None, now)


@router.post("/games/{game_id}/play-on", status_code=201)
def play_on_from_game(
    game_id: str, turn: Turn, choices: Choices, lists: Lists, now: Now
) -> GameState:
    """Start a new game from a turn of a finished game or a score sheet, which stays as it is."""
    problem = turn_of_saved_game(game_id, turn, lists, choices.lexicon)
    return game_state(play_on(problem, choices, turn=turn), lists, None, now)
