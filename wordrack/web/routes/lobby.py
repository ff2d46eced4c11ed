"""What comes before a game: the choices for a new one, and the list of those that are saved."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from wordrack.app.choices import OWN_RULES, title_of
from wordrack.app.saves.folder import GAMES
from wordrack.app.saves.listing import Filter, Listing, list_games
from wordrack.core.rules import named_rules
from wordrack.engine.players import LEVELS
from wordrack.game.settings import CHALLENGE_HELP, ENDING_HELP
from wordrack.web.schemas.game import DamagedGame, Moved, Player
from wordrack.web.transfers import MOST_GAMES_LISTED

router = APIRouter(tags=["games"])

_LEVEL_HELP = {
    "beginner": "Everyday words, about 200 points a game.",
    "casual": "Everyday words, about 300 points a game.",
    "club": "Knows the short words too, about 370 points a game.",
    "greedy": "Knows every word, and takes the top score.",
    "expert": "Knows every word, and plans its rack.",
    "champion": "Looks ahead, and solves the endgame.",
}


class Option(BaseModel):
    """One choice for a new game. Send its `name`."""

    name: str
    title: str
    help: str


class GameOptions(BaseModel):
    """The choices for a new game. The first challenge rule is the default."""

    levels: list[Option]
    challenges: list[Option]
    endings: list[Option]


class GameSummary(BaseModel):
    """A saved game in a list. `modified` is in seconds since 1970."""

    id: str
    players: list[Player]
    turns: int
    over: bool
    modified: float
    rules_title: str
    sheet: bool = Field(description="Whether it is a score sheet, for `/sheets`.")
    played_on: bool = Field(description="Whether it was played on from a position.")


class Games(BaseModel):
    """A page of the `total` games found, newest first. The `damaged` ones are not among them."""

    games: list[GameSummary]
    total: int
    damaged: list[DamagedGame]


@router.get("/game-options")
def get_game_options() -> GameOptions:
    """The computer levels, challenge rules and endings, each explained."""
    return GameOptions(
        levels=_options({level: _LEVEL_HELP[level] for level in LEVELS}),
        challenges=_options(CHALLENGE_HELP),
        endings=_options(ENDING_HELP),
    )


@router.get("/games")
def list_saved_games(
    state: Filter | None = None,
    search: Annotated[
        str, Query(max_length=100, description="Words from the names, rules, id or date.")
    ] = "",
    sheets: Annotated[bool, Query(description="Only the score sheets.")] = False,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=MOST_GAMES_LISTED)] = MOST_GAMES_LISTED,
) -> Games:
    """The saved games, those of `wordrack play` included, less those that nobody has moved in."""
    found = [
        game for game in list_games(state) if not search or game.matches(search, _rules_title(game))
    ]
    found = [game for game in found if game.is_sheet or not sheets]
    whole = [game for game in found if game.error is None]
    damaged = [DamagedGame(id=game.id, problem=game.error) for game in found if game.error]
    return Games(
        games=[_summary(game) for game in whole[offset : offset + limit]],
        total=len(whole),
        damaged=damaged[:MOST_GAMES_LISTED],
    )


@router.post("/games/{game_id}/delete")
def delete_saved_game(game_id: str) -> Moved:
    """Put a game, damaged or not, among the deleted ones."""
    return Moved(id=GAMES.delete(game_id))


@router.post("/games/{game_id}/restore")
def restore_saved_game(game_id: str) -> Moved:
    """Bring a deleted game back."""
    return Moved(id=GAMES.restore(game_id))


def _options(explained: dict[str, str]) -> list[Option]:
    return [Option(name=name, title=_title(name), help=text) for name, text in explained.items()]


def _title(name: str) -> str:
    spelled = name.replace("-point", " points").replace("-word", " a word").replace("-", " ")
    return "None" if name == "void" else spelled.capitalize()


def _rules_title(game: Listing) -> str:
    return title_of(named_rules(game.rules)) if game.rules else OWN_RULES


def _summary(game: Listing) -> GameSummary:
    seats = zip(game.names, game.players, game.scores, strict=True)
    return GameSummary(
        id=game.id,
        players=[Player(name=name, kind=kind, score=score) for name, kind, score in seats],
        turns=game.turns,
        over=game.state == "finished",
        modified=game.modified,
        rules_title=_rules_title(game),
        sheet=game.is_sheet,
        played_on=game.is_played_on,
    )
