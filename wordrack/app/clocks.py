"""Running a game's clock. The terminal and the server do it, and the saved game keeps it.

A program that is closed cannot stop the clock. So whoever has a timed game open calls
`keep_clock_running` every few seconds, and a long silence means that the game was put away. A
short one, such as a reload, counts like any other time.
"""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from wordrack.app.games import Game
from wordrack.game.clock import MINUTE, Clock

TimeSource = Callable[[], float]  # Seconds since 1970.

LONGEST_SILENCE = 30  # Seconds.


def steady_time() -> TimeSource:
    """Return a time source that does not jump when the computer's own clock is set."""
    offset = time.time() - time.monotonic()
    return lambda: offset + time.monotonic()


def with_clock(game: Game, minutes: float | None) -> Game:
    """Return a game with so many minutes for each player, if any. The clock is not started."""
    if minutes is None:
        return game
    clock = Clock.of(minutes, len(game.players))
    return Game.from_record(replace(game.record, clock=clock), lexicon=game.lexicon)


def keep_clock_running(game: Game, now: TimeSource, *, hidden: bool = False) -> None:
    """Note that the game is open: run the clock of the person to move, and call a forfeit.

    A `hidden` game never starts a clock that has stopped, since nobody would see it start.
    """
    if game.clock and now() - game.clock.since > LONGEST_SILENCE:
        game.switch_clock(None, game.clock.since)
    if game.clock and not (hidden and game.clock.running is None):
        game.switch_clock(_person_to_move(game), now())


def stop_clock(game: Game, now: TimeSource) -> None:
    """Count the time up to now, and no more, since the game is being put away."""
    game.switch_clock(None, now())


def act_on_the_clock(game: Game, action: Callable[[Game], object], now: TimeSource) -> None:
    """Count the time up to now and do something in the game, unless that time has forfeited it."""
    was_over = game.is_over
    game.switch_clock(game.to_move, now())
    if was_over or not game.is_over:
        action(game)
        game.switch_clock(_person_to_move(game), now())


def read_clock(game: Game, now: TimeSource) -> Clock | None:
    """Return the clock as it stands now, if the game has one. The game is not changed."""
    return game.clock and game.clock.switched(game.clock.running, now())


def format_time_left(seconds: float) -> str:
    """Return such as `24:31`, or `-0:01` in overtime. A second that has begun counts."""
    minutes, rest = divmod(math.ceil(abs(seconds)), MINUTE)
    return f"{'-' if seconds < 0 else ''}{minutes}:{rest:02}"


def _person_to_move(game: Game) -> int | None:
    """A computer's clock runs only while it chooses a move, not while it waits to be asked."""
    return None if game.awaits_computer else game.to_move
