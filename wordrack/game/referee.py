"""The referee, who checks and scores moves for a game or a score sheet, and deals no tiles."""

from collections.abc import Container, Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from wordrack.core.board import require_on_rack
from wordrack.core.move import PASS, Move
from wordrack.core.notation import classify_move, read_exchange, require_exchange
from wordrack.core.rules import LAST_TURNS
from wordrack.errors import IllegalMoveError
from wordrack.game.events import LOST_CHALLENGE, Event, EventKind, settlement
from wordrack.game.record import Record, replay_to_end
from wordrack.game.replay import Replay


class Referee:
    """Checks and scores what is entered, and keeps the events. It never invents a tile.

    Every `rack` is optional, and is written down as given. Read `events` and `state`, but change
    them only through the methods. `ending` is by default the record's.
    """

    def __init__(self, record: Record, ending: str = "") -> None:
        self._header = replace(record, events=(), racks=(), resigned=None, undone=())
        self.events = list(record.events)
        self.state: Replay = replay_to_end(record, ending)

    def copy(self) -> "Referee":
        """Return a copy, in which more can be entered without changing this one."""
        other = copy(self)
        other.events, other.state = self.events[:], self.state.copy()
        return other

    @property
    def record(self) -> Record:
        """What has been entered."""
        return replace(self._header, events=tuple(self.events))

    @property
    def open_play(self) -> Event | None:
        """The play just made, if nothing has followed it."""
        return self.events[-1] if self.events and self.events[-1].kind == "play" else None

    @property
    def is_stalled(self) -> bool:
        """Whether there have been enough scoreless turns in a row to end the game."""
        return self.state.scoreless_turns >= self._header.rules.scoreless_limit

    def check_move(
        self, move: Move | str, rack: str | None = None, lexicon: Container[str] | None = None
    ) -> Move:
        """Return the scored move, or raise WordrackError to say why not. Nothing is entered.

        Its tiles are checked if a whole rack is given, and its words if a lexicon is.
        """
        kind, text = classify_move(str(move))
        if kind == "pass":
            return PASS
        if kind == "exchange":
            return self._check_exchange(text, rack)
        play = move if isinstance(move, Move) else text
        return self.state.board.parse(play, rack=rack, lexicon=lexicon)

    def add_turn(self, move: Move, rack: str = "", score: int | None = None) -> Event:
        """Enter a checked move for the player to move. `score` is a miscount that stood."""
        score = move.score if score is None else score
        return self._add(move.kind, self.state.to_move, score, rack=rack, move=move)

    def add_hidden_exchange(self, count: int, rack: str = "") -> Event:
        """Enter an exchange of which only the size is known."""
        most = require_exchange(self._header.rules, self.state.bag_size)
        if not 1 <= count <= most:
            raise IllegalMoveError(f"{count} tiles cannot be exchanged. Give 1 to {most}.")
        return self._add("exchange", self.state.to_move, 0, rack=rack, hidden=count)

    def add_lost_turn(self, rack: str = "") -> Event:
        """Enter the turn that the player to move loses by challenging a valid play."""
        return self._add("pass", self.state.to_move, 0, rack=rack, notes=(LOST_CHALLENGE,))

    def add_withdrawal(self, seat: int) -> Event:
        """Lift this player's play, the last on the board, and take its points off."""
        play = self.state.last_play_by(seat)
        return self._add("withdrawn", seat, -play.score, rack=play.rack, move=play.move)

    def add_challenge_bonus(self, seat: int, points: int, rack: str = "") -> Event:
        """Enter that this player's play was challenged and stands."""
        return self._add("challenge_bonus", seat, points, rack=rack)

    def add_time_penalty(self, seat: int, points: int, rack: str = "") -> Event:
        """Take points off for going over time."""
        return self._add("time", seat, -points, rack=rack)

    def settle(self, racks: Sequence[str]) -> None:
        """End the game with these leftover tiles. Whoever went out has an empty rack."""
        state = self.state
        if state.ending == LAST_TURNS:
            self._add("game_over", (state.to_move - 1) % len(state.scores), 0)
        else:
            self.extend(settlement(racks, state.scores, state.ending, self._header.rules.tiles))

    def extend(self, events: Iterable[Event]) -> None:
        """Enter events as they are, with their own scores and totals."""
        for event in events:
            self.state.apply(event)
            self.events.append(event)

    def truncate(self, count: int) -> None:
        """Keep only the first `count` events."""
        del self.events[count:]
        self.state = replay_to_end(self.record, self.state.ending)

    def _add(self, kind: EventKind, seat: int, score: int, **details: Any) -> Event:
        total = self.state.scores[seat] + score
        self.extend([Event(kind=kind, player=seat, score=score, total=total, **details)])
        return self.events[-1]

    def _check_exchange(self, text: str, rack: str | None) -> Move:
        move = read_exchange(text, self._header.rules, self.state.bag_size)
        if rack is not None:
            require_on_rack(move.tiles, rack, self._header.rules.tiles.alphabet)
        return move
