"""The record of a game, whether played here or read from a file."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordrack.board.arguments import require_type
from wordrack.board.position import Position
from wordrack.board.rules import STANDARD, Rules
from wordrack.errors import WordrackError
from wordrack.game.events import SETTLEMENTS, Event
from wordrack.game.replay import Replay
from wordrack.game.settings import Player, Settings, Start

RECORD_WANTED = "a Record, such as `game.record` or the result of `read_gcg`"


@dataclass(frozen=True, kw_only=True)
class Record:
    """Who played and what happened. It needs no word list: `lexicon` is only a name.

    `racks` are those held where the record stops, by player; any may be partial or empty.
    `notes` and `pragmas` (a file's other `#` lines) come before the first event. `settings` are
    present in a game that Wordrack saved, and `start` in one that began from a given position.
    """

    players: tuple[Player, ...]
    events: tuple[Event, ...] = ()
    racks: tuple[str, ...] = ()
    lexicon: str | None = None
    notes: tuple[str, ...] = ()
    pragmas: tuple[str, ...] = ()
    settings: Settings | None = None
    start: Start | None = None
    rules: Rules = STANDARD

    @property
    def turns(self) -> list[Event]:
        """The plays (withdrawn ones too), exchanges and passes."""
        return [event for event in self.events if event.is_turn]

    @property
    def final_scores(self) -> tuple[int, ...]:
        """Each player's last total, as recorded."""
        scores = list(self.start.scores) if self.start else [0] * len(self.players)
        for event in self.events:
            scores[event.player] = event.total
        return tuple(scores)

    @property
    def is_finished(self) -> bool:
        """Whether the leftover tiles have been counted."""
        return any(event.kind in SETTLEMENTS for event in self.events)

    def position(self, turn: int | None = None) -> Position:
        """What the player saw before a turn, counted from 1; with None, where the record stops.

        The rack is the record's, so it may be partial or empty.
        """
        require_type(turn, int | None, "the number of a turn")
        last = len(self.turns) + 1
        if turn is not None and not 1 <= turn <= last:
            raise WordrackError(
                f"There is no turn {turn}: the game has {last - 1}. "
                f"Give 1 to {last}, where {last} is the position at the end."
            )
        if turn not in (None, last):
            for event, state in steps(self):
                if event.is_turn and state.turns + 1 == turn:
                    return state.position(event.player, event.rack, self.lexicon)
        state = replayed(self)
        seat = state.to_move
        rack = self.racks[seat] if self.racks else ""
        if not rack and len(state.kept[seat]) == state.rack_sizes[seat]:
            rack = state.kept[seat]
        return state.position(seat, rack, self.lexicon)


def steps(record: Record) -> Iterator[tuple[Event, Replay]]:
    """Each event with the state just before it, which holds only until the next step."""
    state = Replay(len(record.players), record.rules, record.start)
    for event in record.events:
        yield event, state
        state.apply(event)


def replayed(record: Record) -> Replay:
    """The state where a record stops."""
    state = Replay(len(record.players), record.rules, record.start)
    for event in record.events:
        state.apply(event)
    return state
