"""Saved games: starting, listing and playing them."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from wordrack.errors import IllegalMoveError
from wordrack.formats.gcg import write_gcg
from wordrack.game.game import Game
from wordrack.game.settings import (
    CHALLENGE_RULES,
    DEFAULT_PLAYERS,
    ENDINGS,
    MOST_PLAYERS,
    PLAYER_KINDS,
    Settings,
)
from wordrack.game.turns import computer_acts, computer_to_move, hints, undo_to_person
from wordrack.saves.folder import list_games, open_game, save_new_game
from wordrack.saves.saved_game import SavedGame
from wordrack.web.catalogue import Catalogue, Lists
from wordrack.web.drafts import Draft, letters_by_square, score_draft
from wordrack.web.game_view import GameState, Player, game_state, players_of, seen_record, viewer
from wordrack.web.lanes import in_lane
from wordrack.web.limits import MOST_GAMES_LISTED
from wordrack.web.shapes import Input, LexiconName, Placements, RankedPlay, ranked_play

router = APIRouter(prefix="/games", tags=["games"])

Seat = Annotated[
    int | None, Field(description="Between several people: the one at the screen, from 0.")
]
PlayerKind = Annotated[str, Field(json_schema_extra={"enum": [*PLAYER_KINDS]})]


class NewGame(Input):
    """The players in the order of play. A seed fixes the draws; it is never sent back."""

    players: list[PlayerKind] = Field([*DEFAULT_PLAYERS], max_length=MOST_PLAYERS)
    names: list[str] | None = Field(None, max_length=MOST_PLAYERS)
    lexicon: LexiconName = None
    challenge: str = Field(Settings.challenge, json_schema_extra={"enum": [*CHALLENGE_RULES]})
    ending: str = Field(Settings.ending, json_schema_extra={"enum": [*ENDINGS]})
    seed: int | None = None


class Action(Input):
    """`version` is that of the game as last seen. If the game has moved on, the answer is 409."""

    version: str
    seat: Seat = None


class MoveAction(Action):
    """A move in notation (`8D WORD`, `-ABC` to exchange, `-` to pass), or the tiles of a play."""

    move: str | Placements


class DraftRequest(Input):
    """Tiles to try on the game's board."""

    tiles: Placements


class GameSummary(BaseModel):
    """A saved game in a list. `modified` is in seconds since 1970."""

    id: str
    players: list[Player]
    turns: int
    over: bool
    modified: float


class Games(BaseModel):
    """The latest games, newest first."""

    games: list[GameSummary]


class Hints(BaseModel):
    """The best moves by equity."""

    plays: list[RankedPlay]


@router.get("")
def list_saved_games() -> Games:
    """The saved games, those of `wordrack play` included."""
    return Games(
        games=[
            GameSummary(
                id=game_id,
                players=players_of(record),
                turns=len(record.turns),
                over=record.is_finished,
                modified=modified,
            )
            for game_id, modified, record in list_games(MOST_GAMES_LISTED)
        ]
    )


@router.post("", status_code=201)
def start_game(request: NewGame, lists: Lists) -> GameState:
    """Start a game and save it."""
    game = Game(lexicon=lists.load(request.lexicon), **request.model_dump(exclude={"lexicon"}))
    return _state(save_new_game(game), lists, None)


@router.get("/{game_id}")
def get_game(game_id: str, lists: Lists, seat: Seat = None) -> GameState:
    """A game as it stands. A computer's rack is never shown."""
    return _state(open_game(game_id), lists, seat)


@router.post("/{game_id}/move")
def make_move(game_id: str, action: MoveAction, lists: Lists) -> GameState:
    """Play, exchange or pass for the person to move."""

    def move(game: Game) -> None:
        _require_person(game)
        sent = action.move
        game.make(sent if isinstance(sent, str) else game.board.parse(letters_by_square(sent)))

    return _apply(game_id, action, lists, move)


@router.post("/{game_id}/challenge")
def challenge_play(game_id: str, action: Action, lists: Lists) -> GameState:
    """Challenge the play just made, for the person to move."""

    def challenge(game: Game) -> None:
        _require_person(game)
        game.challenge()

    return _apply(game_id, action, lists, challenge)


@router.post("/{game_id}/undo")
def undo_move(game_id: str, action: Action, lists: Lists) -> GameState:
    """Take back the last thing that a person did, and the computer's reply."""
    return _apply(game_id, action, lists, undo_to_person)


@router.post("/{game_id}/computer-move", dependencies=in_lane("engine"))
def let_computer_move(game_id: str, action: Action, lists: Lists) -> GameState:
    """Let the computer do one thing. Repeat this while `waiting_for` is `computer`."""

    def move(game: Game) -> None:
        if not computer_to_move(game):
            raise IllegalMoveError("It is not a computer's turn. Look at `waiting_for`.")
        computer_acts(game)

    return _apply(game_id, action, lists, move)


@router.post("/{game_id}/score")
def score_in_game(game_id: str, request: DraftRequest) -> Draft:
    """What some tiles would score. In a game with challenges, their words are not judged."""
    game = open_game(game_id).game
    lexicon = game.lexicon if game.settings.challenge == "void" else None
    return score_draft(game.board, request.tiles, lexicon)


@router.get("/{game_id}/hints", dependencies=in_lane("engine"))
def get_hints(game_id: str, seat: Seat = None) -> Hints:
    """The best moves for the person to move."""
    game = open_game(game_id).game
    if not game.is_over and viewer(game, seat) != game.to_move:
        raise IllegalMoveError("Hints are only for the person to move. Wait for your turn.")
    return Hints(plays=[ranked_play(game.board, move) for move in hints(game)])


@router.get(
    "/{game_id}/gcg",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
def download_game(game_id: str) -> Response:
    """The game as GCG. Until it is over, hidden racks show only the tiles that were played."""
    game = open_game(game_id).game
    return Response(
        write_gcg(seen_record(game, viewer(game, None))).encode("utf-8", "replace"),
        media_type="text/plain",
        headers={"Content-Disposition": f'attachment; filename="{game_id}.gcg"'},
    )


def _apply(
    game_id: str, action: Action, lists: Catalogue, change: Callable[[Game], None]
) -> GameState:
    """Of two requests with the same version, only one can save: the other gets a conflict."""
    saved = open_game(game_id)
    saved.require_version(action.version)
    change(saved.game)
    saved.save()
    return _state(saved, lists, action.seat)


def _state(saved: SavedGame, lists: Catalogue, seat: int | None) -> GameState:
    return game_state(saved, lists.name_of(saved.game.lexicon), seat)


def _require_person(game: Game) -> None:
    # Checked before the move is, since a refused move's message would name the computer's tiles.
    if computer_to_move(game):
        raise IllegalMoveError("It is the computer's turn. Wait for its move.")
