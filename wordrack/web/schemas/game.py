"""The JSON form of a game. No rack is in it but that of the `visible_seat`."""

from typing import Annotated, Literal

from fastapi import Depends, Request
from pydantic import BaseModel, Field

from wordrack.app.clocks import TimeSource, read_clock
from wordrack.app.game_view import GameView, view_game, visible_seat
from wordrack.app.games import Game
from wordrack.app.play_on import export_notice
from wordrack.app.saves.files import SavedGame
from wordrack.app.turns import can_undo, computer_notices
from wordrack.game.clock import MOST_OVERTIME
from wordrack.game.events import EventKind
from wordrack.game.settings import PLAYER_KINDS
from wordrack.web.catalogue import Catalogue
from wordrack.web.schemas.board import Placement, Rows, placements, written_rows
from wordrack.web.schemas.setup import Rules, describe_rules

PlayerKind = Annotated[str, Field(json_schema_extra={"enum": [*PLAYER_KINDS]})]
Minutes = Annotated[float | None, Field(description="Each player's minutes.", examples=[25])]


async def _time_source(request: Request) -> TimeSource:
    now: TimeSource = request.app.state.now
    return now


Now = Annotated[TimeSource, Depends(_time_source)]


class Player(BaseModel):
    """`kind` is `human` or a computer level."""

    name: str
    kind: str
    score: int


class GameEvent(BaseModel):
    """A line of the score sheet. `move` is the notation of a turn; `-3` exchanges hidden tiles."""

    player: int
    kind: EventKind
    move: str | None
    score: int
    total: int
    text: str


class GameClock(BaseModel):
    """Each player's seconds, which are below 0 in overtime, and the seat whose time is running."""

    left: list[float]
    running: int | None
    most_overtime: int = Field(description="In seconds. Any more forfeits the game.")


class GameState(BaseModel):
    """A game. Players are counted from 0, in the order of play."""

    id: str
    version: str = Field(description="Send this back with the next action.")
    rules: Rules
    lexicon: str
    lexicon_notice: str | None
    caveats: list[str] = Field(description="That notice, and what the computers must do without.")
    challenge: str
    ending: str
    players: list[Player]
    to_move: int
    waiting_for: Literal["human", "computer"] | None
    board: Rows
    last_play: list[Placement]
    seat: int | None = Field(description="The player whose rack this shows, if any.")
    rack: str | None
    bag: int
    events: list[GameEvent]
    can_exchange: bool
    can_challenge: bool
    can_undo: bool
    can_redo: bool
    awaits_acceptance: bool = Field(description="A play ends the game: challenge it, or pass.")
    warning: str | None = Field(description="That scoreless turns are about to end the game.")
    result: str | None
    end_reason: str | None
    winners: tuple[int, ...]
    clock: GameClock | None
    given_events: int = Field(description="The first events, if they come from another game.")
    export_notice: str | None = Field(description="Why other programs cannot open its GCG.")


class DamagedGame(BaseModel):
    """A saved game that does not open, and why."""

    id: str
    problem: str


class Moved(BaseModel):
    """A game that was deleted or restored."""

    id: str = Field(description="A new one, if its own was taken.")


def game_state(
    saved: SavedGame, lists: Catalogue, asking_seat: int | None, now: TimeSource
) -> GameState:
    """The state of a game for someone who asks as a seat, or as nobody."""
    game, board = saved.game, saved.game.board
    seat = visible_seat(game, asking_seat)
    view = view_game(game, seat)
    alphabet = board.rules.tiles.alphabet
    return GameState(
        id=saved.id,
        version=saved.version,
        rules=describe_rules(lists, board.rules),
        lexicon=lists.name_of(game.lexicon),
        lexicon_notice=saved.notice,
        caveats=[*filter(None, [saved.notice]), *computer_notices(game)],
        challenge=game.settings.challenge,
        ending=game.settings.ending,
        players=_players(game, view),
        to_move=game.to_move,
        waiting_for=None if game.is_over else "computer" if game.awaits_computer else "human",
        board=written_rows(board),
        last_play=placements(board.last_play) if board.last_play else [],
        seat=seat,
        rack=None if seat is None else alphabet.to_notation(game.racks[seat]),
        bag=len(game.bag),
        events=_events(view),
        can_exchange=board.rules.most_exchanged(len(game.bag)) > 0,
        can_challenge=game.can_challenge,
        can_undo=can_undo(game),
        can_redo=game.can_redo,
        awaits_acceptance=game.awaits_acceptance,
        warning=view.ending_notice or None,
        result=view.result or None,
        end_reason=view.ending or None,
        winners=game.winners,
        clock=_clock(game, now),
        given_events=view.record.given_events or 0,
        export_notice=export_notice(game),
    )


def _clock(game: Game, now: TimeSource) -> GameClock | None:
    if (clock := read_clock(game, now)) is None:
        return None
    left = [round(clock.left(seat), 3) for seat in range(len(game.players))]
    return GameClock(left=left, running=clock.running, most_overtime=MOST_OVERTIME)


def _players(game: Game, view: GameView) -> list[Player]:
    seats = zip(view.names, game.players, game.scores, strict=True)
    return [Player(name=name, kind=kind, score=score) for name, kind, score in seats]


def _events(view: GameView) -> list[GameEvent]:
    return [
        GameEvent(
            player=event.player,
            kind=event.kind,
            move=event.notation if event.is_turn and not event.is_lost_challenge else None,
            score=event.score,
            total=event.total,
            text=sentence,
        )
        for event, sentence in zip(view.record.events, view.sentences, strict=True)
    ]
