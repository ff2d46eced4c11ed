"""The state of a game as far as its events tell it. Games, readers and reviews all use this."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from wordrack.core.board import Board
from wordrack.core.history import TURNS_KEPT, ObservedTurn
from wordrack.core.move import PASS
from wordrack.core.position import FEWEST_PLAYERS, Position
from wordrack.core.rules import LAST_TURNS, Rules
from wordrack.core.tiles import remove_tiles, sort_tiles
from wordrack.errors import IllegalMoveError
from wordrack.game.events import SETTLEMENTS, Event
from wordrack.game.settings import StartingPosition


class _Standing(NamedTuple):
    """A play on the board, and the counts to go back to if it is withdrawn."""

    event: Event
    turns: int
    scoreless_turns: int
    rack_size: int
    last_turn: int | None = None


class Replay:
    """A state machine over a game's events: `apply` each in turn, and read the attributes.

    `rack_sizes` is how many tiles each player must hold, whatever the record lists, and
    `kept` those of them that the record has shown. `ending` is by default that of the rules.
    """

    def __init__(
        self, players: int, rules: Rules, start: StartingPosition | None = None, ending: str = ""
    ) -> None:
        self.ending = ending or rules.ending
        start = start or StartingPosition(
            Board(rules=rules), (0,) * players, _deal_sizes(players, rules)
        )
        self.board = start.board.copy()
        self.scores = list(start.scores)
        self.rack_sizes = list(start.rack_sizes)
        self.scoreless_turns = start.scoreless_turns
        self.kept = [""] * players
        self.to_move = 0
        self.turns = 0
        self.settled = False
        self._standing: list[_Standing] = []
        # The last turns, each with the size of its rack and the board's cells after it.
        # A withdrawal replaces its play.
        self._latest: tuple[tuple[Event, int, str], ...] = ()
        # The number of the turn that ends the game under `last-turns`, once the bag is empty.
        self._last_turn: int | None = None
        if not self.bag_size:  # Only whoever drew the last tile can be to move with a short rack.
            is_short = self.rack_sizes[0] < rules.rack_size
            self._last_turn = start.last_turns or (1 if is_short else players)

    def copy(self) -> "Replay":
        """The same game, to be followed further without changing this one."""
        other = copy(self)
        other.board, other._standing = self.board.copy(), self._standing[:]
        other.scores, other.rack_sizes, other.kept = (
            self.scores[:],
            self.rack_sizes[:],
            self.kept[:],
        )
        return other

    @property
    def bag_size(self) -> int:
        """The tiles that are neither on the board nor on a rack."""
        in_play = len(self.board.tiles) + sum(self.rack_sizes)
        return max(0, len(self.board.rules.tiles.all_tiles) - in_play)

    @property
    def out_player(self) -> int | None:
        """The player who has ended the game by playing their last tile, if one has."""
        is_out = 0 in self.rack_sizes and self.ending != LAST_TURNS
        return self.rack_sizes.index(0) if is_out else None

    @property
    def last_turns(self) -> int | None:
        """The turns left once the last turns have begun; None before, or under other endings."""
        if self.ending != LAST_TURNS or self._last_turn is None:
            return None
        return max(0, self._last_turn - self.turns)

    @property
    def is_played_out(self) -> bool:
        """Whether no turn is left, because a player has gone out or all have had their last."""
        return self.out_player is not None or self.last_turns == 0

    def position(self, player: int, rack: str, lexicon: str | None) -> Position:
        """What a player who holds this rack sees now."""
        return Position(
            self.board.copy(),
            sort_tiles(rack, self.board.rules.tiles.alphabet),
            scores=(*self.scores[player:], *self.scores[:player]),
            scoreless_turns=self.scoreless_turns,
            lexicon=lexicon,
            ending=self.ending,
            last_turns=self.last_turns,
            opponent_turn=self._observed_by(player),
        )

    def _observed_by(self, player: int) -> ObservedTurn | None:
        """The last turns without their hidden tiles, if this player's only opponent moved last."""
        turn, mover = None, player
        for event, held, cells in self._latest if len(self.scores) == FEWEST_PLAYERS else ():
            turn = ObservedTurn(
                cells=cells,
                play=event.move if event.move.word else PASS,
                exchanged=event.hidden or len(event.move.exchanged),
                withdrawn=event.kind == "withdrawn",
                short_by=self.board.rules.rack_size - held,
                previous=None if event.player == mover else turn,
            )
            mover = event.player
        return None if mover == player else turn

    def last_play_by(self, player: int) -> Event:
        """The play that this player could withdraw."""
        if not self._standing or self._standing[-1].event.player != player:
            raise IllegalMoveError(
                "There is no play to withdraw: the last one on the board is not this player's. "
                "Check the nickname and the order of the lines."
            )
        return self._standing[-1].event

    def apply(self, event: Event) -> None:
        """Follow one more event."""
        player, held = event.player, self.rack_sizes[event.player]
        if event.kind == "play":
            self._place(event)
        elif event.kind == "withdrawn":
            self._withdraw(player)
        elif event.is_turn:
            self.scoreless_turns += 1
        if event.is_turn:
            self.kept[player] = "" if event.hidden else remove_tiles(event.rack, event.move.tiles)
            self.to_move = (player + 1) % len(self.scores)
            self.turns += 1
            self._latest = (*self._latest, (event, held, self.board.cells))[-TURNS_KEPT:]
        elif event.kind == "tiles_left":
            self.kept[player] = event.tiles
        self.settled = self.settled or event.kind in SETTLEMENTS
        self.scores[player] = event.total

    def _place(self, event: Event) -> None:
        held, bag_size = self.rack_sizes[event.player], self.bag_size
        self.board.push(event.move)
        self._standing.append(
            _Standing(event, self.turns, self.scoreless_turns, held, self._last_turn)
        )
        left = max(0, held - len(event.move.tiles))
        self.rack_sizes[event.player] = min(self.board.rules.rack_size, left + bag_size)
        if bag_size and not self.bag_size:
            self._last_turn = self.turns + 1 + len(self.scores)
        self.scoreless_turns = 0  # Even for a play worth nothing: it changed the board.

    def _withdraw(self, player: int) -> None:
        self.kept[player] = self.last_play_by(player).rack
        before = self._standing.pop()
        self.board.pop()
        withdrawal = replace(before.event, kind="withdrawn"), before.rack_size, self.board.cells
        is_latest = self.turns == before.turns + 1
        self._latest = (*self._latest[:-1], withdrawal) if is_latest else ()
        self.rack_sizes[player] = before.rack_size
        self._last_turn = before.last_turn
        # The withdrawn play, and each turn since, now count as scoreless.
        self.scoreless_turns = before.scoreless_turns + self.turns - before.turns


def _deal_sizes(players: int, rules: Rules) -> tuple[int, ...]:
    """The size of each opening rack: full, unless a small set of tiles runs out."""
    tiles, full = len(rules.tiles.all_tiles), rules.rack_size
    return tuple(max(0, min(full, tiles - seat * full)) for seat in range(players))
