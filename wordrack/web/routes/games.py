"""Starting a game, and playing it."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from wordrack.app.clocks import (
    TimeSource,
    act_on_the_clock,
    keep_clock_running,
    stop_clock,
    with_clock,
)
from wordrack.app.game_view import export_game, require_may_see_hints
from wordrack.app.games import Game
from wordrack.app.inference import infer as infer_kept
from wordrack.app.saves.files import open_game
from wordrack.app.saves.new_games import save_new_game
from wordrack.app.turns import (
    challenge_for_person,
    consultable_lexicon,
    hints,
    let_computer_act,
    redo_to_person,
    require_person,
    resign_person,
    undo_to_person,
)
from wordrack.core.rules import ENDINGS
from wordrack.game.settings import (
    CHALLENGE_RULES,
    DEFAULT_PLAYERS,
    MOST_PLAYERS,
    GameSettings,
)
from wordrack.web.catalogue import Catalogue, Lists
from wordrack.web.concurrency import in_lane
from wordrack.web.drafts import Draft, letters_by_square, score_draft
from wordrack.web.jobs import Job, Jobs
from wordrack.web.schemas.analysis import Analysis, from_analysis
from wordrack.web.schemas.base import Infer, Input, LexiconName, RulesId
from wordrack.web.schemas.board import Placements
from wordrack.web.schemas.game import GameState, Minutes, Now, PlayerKind, game_state
from wordrack.web.schemas.inference import Inference, from_inference
from wordrack.web.transfers import TEXT_ANSWER, gcg_download

router = APIRouter(prefix="/games", tags=["games"])

SeatAtScreen = Annotated[
    int | None, Field(description="Between several people: the one at the screen, from 0.")
]


class NewGame(Input):
    """The players in the order of play. A seed fixes the draws; it is never sent back."""

    players: list[PlayerKind] = Field([*DEFAULT_PLAYERS], max_length=MOST_PLAYERS)
    names: list[str] | None = Field(None, max_length=MOST_PLAYERS)
    rules: RulesId = None
    lexicon: LexiconName = None
    challenge: str = Field(GameSettings.challenge, json_schema_extra={"enum": [*CHALLENGE_RULES]})
    ending: str | None = Field(
        None, description="By default, that of the rules.", json_schema_extra={"enum": [*ENDINGS]}
    )
    seed: int | None = None
    clock: Minutes = None


class Action(Input):
    """`version` is that of the game as last seen. If the game has moved on, the answer is 409."""

    version: str
    seat: SeatAtScreen = None


class MoveAction(Action):
    """A move in notation (`8D WORD`, `-ABC` to exchange, `-` to pass), or the tiles of a play."""

    move: str | Placements


class ClockRequest(Input):
    """Whether the game is open, or is being put away."""

    running: bool = True
    hidden: bool = Field(False, description="If so, a clock that has stopped is not started.")
    seat: SeatAtScreen = None


class DraftRequest(Input):
    """Tiles to try on the game's board."""

    tiles: Placements


@router.post("", status_code=201)
def start_game(request: NewGame, lists: Lists, now: Now) -> GameState:
    """Start a game and save it."""
    rules = lists.rules(request.rules, request.lexicon)
    settings = request.model_dump(exclude={"rules", "lexicon", "clock"})
    game = Game(rules=rules, lexicon=lists.load(request.lexicon, rules), **settings)
    game = with_clock(game, request.clock)
    keep_clock_running(game, now)
    return game_state(save_new_game(game), lists, None, now)


@router.get("/{game_id}")
def get_game(game_id: str, lists: Lists, now: Now, seat: SeatAtScreen = None) -> GameState:
    """A game as it stands. A computer's rack is never shown."""
    return game_state(open_game(game_id), lists, seat, now)


@router.post("/{game_id}/clock")
def run_clock(game_id: str, request: ClockRequest, lists: Lists, now: Now) -> GameState:
    """Start or stop the clock, and call a forfeit. Send it every few seconds while playing.

    After a long silence, the game is taken to have been put away, and that time does not count.
    """
    saved = open_game(game_id)
    if saved.game.clock and not saved.game.is_over:
        if request.running:
            keep_clock_running(saved.game, now, hidden=request.hidden)
        else:
            stop_clock(saved.game, now)
        saved.save()
    return game_state(saved, lists, request.seat, now)


@router.post("/{game_id}/move")
def make_move(game_id: str, action: MoveAction, lists: Lists, now: Now) -> GameState:
    """Play, exchange or pass for the person to move."""

    def move(game: Game) -> None:
        require_person(game)
        sent = action.move
        if isinstance(sent, str):
            game.make(sent)
        else:
            game.make(game.board.parse(letters_by_square(sent, game.rules)))

    return _apply(game_id, action, lists, now, move)


@router.post("/{game_id}/challenge")
def challenge_play(game_id: str, action: Action, lists: Lists, now: Now) -> GameState:
    """Challenge the play just made, for the person to move."""
    return _apply(game_id, action, lists, now, challenge_for_person)


@router.post("/{game_id}/undo")
def undo_move(game_id: str, action: Action, lists: Lists, now: Now) -> GameState:
    """Take back the last thing that a person did, and the computer's reply."""
    return _apply(game_id, action, lists, now, undo_to_person)


@router.post("/{game_id}/redo")
def redo_move(game_id: str, action: Action, lists: Lists, now: Now) -> GameState:
    """Do again what the last undo took back."""
    return _apply(game_id, action, lists, now, redo_to_person)


@router.post("/{game_id}/resign")
def resign_game(game_id: str, action: Action, lists: Lists, now: Now) -> GameState:
    """Resign for the only person, or else for the person to move. Undo takes it back."""
    return _apply(game_id, action, lists, now, resign_person)


@router.post("/{game_id}/computer-move", dependencies=in_lane("engine"))
def let_computer_move(game_id: str, action: Action, lists: Lists, now: Now) -> GameState:
    """Let the computer do one thing. Repeat this while `waiting_for` is `computer`."""
    return _apply(game_id, action, lists, now, let_computer_act)


@router.post("/{game_id}/score")
def score_in_game(game_id: str, request: DraftRequest) -> Draft:
    """What some tiles would score. In a game with challenges, their words are not judged."""
    game = open_game(game_id).game
    return score_draft(game.board, request.tiles, consultable_lexicon(game))


@router.get("/{game_id}/hints", response_model=Analysis)
async def get_hints(
    game_id: str, lists: Lists, jobs: Jobs, seat: SeatAtScreen = None, infer: Infer = True
) -> Response:
    """The best moves for the person to move, with their winning chances. It is a job."""

    def work(job: Job) -> Analysis:
        game = open_game(game_id).game
        require_may_see_hints(game, seat)
        found = hints(game, stop=job.stop, infer=infer)
        return from_analysis(game.position(), lists.name_of(game.lexicon), found)

    return await jobs.run("hints", work)


@router.get("/{game_id}/inference", response_model=Inference)
async def get_inference(game_id: str, jobs: Jobs, seat: SeatAtScreen = None) -> Response:
    """What the opponent of the person to move probably kept. It is a job."""

    def work(job: Job) -> Inference:
        game = open_game(game_id).game
        require_may_see_hints(game, seat)
        found = infer_kept(game.position(), lexicon=game.lexicon, progress=job.progress)
        return from_inference(found)

    return await jobs.run("hints", work)


@router.get("/{game_id}/gcg", response_class=Response, responses=TEXT_ANSWER)
def download_game(game_id: str) -> Response:
    """The game as GCG. Until it is over, hidden racks show only the tiles that were played."""
    return gcg_download(export_game(open_game(game_id).game), game_id)


def _apply(
    game_id: str,
    action: Action,
    lists: Catalogue,
    now: TimeSource,
    change: Callable[[Game], object],
) -> GameState:
    """Change a saved game, save it and return its new state.

    Of two requests with the same version, only one can save: the other gets a conflict.
    """
    saved = open_game(game_id)
    saved.require_version(action.version)
    act_on_the_clock(saved.game, change, now)
    saved.save()
    return game_state(saved, lists, action.seat, now)
