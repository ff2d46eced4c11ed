"""A game in progress: dealing tiles, whose turn it is, what they may do, and how it ends."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from wordrack.core.arguments import require_type
from wordrack.core.board import Board
from wordrack.core.move import PASS, Move
from wordrack.core.notation import classify_move
from wordrack.core.position import Position
from wordrack.core.rules import Rules
from wordrack.core.tiles import as_rack_tiles, remove_tiles, sort_tiles
from wordrack.engine.players import computer
from wordrack.engine.solver import draw_tiles
from wordrack.errors import IllegalMoveError, WordrackError
from wordrack.game.clock import Clock
from wordrack.game.events import SETTLEMENTS, Event
from wordrack.game.function_players import (
    PlayerFunction,
    ask_function,
    function_name,
    kinds_and_functions,
)
from wordrack.game.narration import describe_closing_play
from wordrack.game.record import (
    Record,
    UndoneStep,
    require_in_set,
)
from wordrack.game.referee import Referee
from wordrack.game.settings import (
    FUNCTION,
    HUMAN,
    GameSettings,
    challenge_bonus,
    name_players,
    new_seed,
)
from wordrack.lexicon.lexicon import Lexicon, LexiconName
from wordrack.words.vocabulary import Setup

_Game = TypeVar("_Game", bound="GameInProgress")


class Dealer:
    """Holds the racks, and fills each to the size that the referee gives.

    The bag is never shuffled or stored: it is whatever is on neither the board nor a rack. A draw
    depends only on the bag, the seed and the draw's `serial` number, so a move that is taken back
    and made again draws the same tiles. The opening racks have the seats' numbers as their serials,
    and the turns take the numbers that follow.
    """

    def __init__(self, referee: Referee, seed: int, listed: Sequence[str] = ()) -> None:
        self._referee, self._seed = referee, seed
        self._tile_set = referee.state.board.rules.tiles
        self.racks = ["" for _ in referee.state.scores]
        self.deal(listed)

    @property
    def bag(self) -> str:
        """The tiles that are neither on the board nor on a rack, in alphabetical order."""
        in_play = as_rack_tiles(self._referee.state.board.tiles) + "".join(self.racks)
        return remove_tiles(self._tile_set.all_tiles, in_play)

    def deal(self, listed: Sequence[str]) -> None:
        """Give every player the tiles listed, or else those known to be kept, and fill up."""
        seats = range(len(self.racks))
        self.racks = ["" for _ in seats]
        known = {seat: tiles for seat, tiles in zip(seats, listed, strict=False) if tiles}
        kept = {seat: self._referee.state.kept[seat] for seat in seats if seat not in known}
        for seat, tiles in (known | kept).items():
            self._keep(seat, tiles)
        for seat in seats:
            self._fill(seat, serial=seat)

    def draw_after(self, turn: Event) -> None:
        """Draw for the latest turn. Exchanged tiles go back only when the new ones are out."""
        self._keep(turn.player, remove_tiles(turn.rack, turn.move.tiles))
        serial = len(self.racks) + self._referee.state.turns - 1
        self._fill(turn.player, serial, held_back=turn.move.exchanged)

    def give_back(self, turn: Event) -> None:
        """Restore the rack that a player held before a turn."""
        played = turn.move.tiles
        self._keep(turn.player, played + remove_tiles(turn.rack, played))
        self._fill(turn.player, serial=turn.player)  # Another program's rack may be partial.

    def _keep(self, seat: int, tiles: str) -> None:
        """Give a player those of these tiles that the bag has: a record may list too many."""
        self.racks[seat] = ""
        available = remove_tiles(tiles, remove_tiles(tiles, self.bag))
        self.racks[seat] = available[: self._referee.state.rack_sizes[seat]]

    def _fill(self, seat: int, serial: int, held_back: str = "") -> None:
        """Draw until a rack is full. The tiles `held_back`, just exchanged, cannot be drawn."""
        rack = self.racks[seat]
        wanted = self._referee.state.rack_sizes[seat] - len(rack)
        alphabet = self._tile_set.alphabet
        drawn = draw_tiles(remove_tiles(self.bag, held_back), wanted, self._seed, serial, alphabet)
        self.racks[seat] = sort_tiles(rack + drawn, alphabet)


class GameInProgress:
    """A game that goes on from a record, judged by the word list of `setup`.

    `functions` are the players that are functions, by seat. Programs make the subclass `Game`,
    which also chooses the rules and the list.
    """

    __slots__ = (
        "_clock",
        "_dealer",
        "_functions",
        "_lexicon",
        "_referee",
        "_resigned",
        "_settings",
        "_setup",
        "_undone",
    )

    def __init__(self, record: Record, setup: Setup, functions: dict[int, PlayerFunction]) -> None:
        seats = len(record.players)
        self._settings = settings_of(record)
        if len(self._settings.players) != seats:
            raise WordrackError(f"The game has {seats} players. Say who plays each of them.")
        self._setup, self._lexicon, self._functions = setup, setup.lexicon, functions
        self._resigned, self._undone = record.resigned, record.undone
        self._clock = record.clock
        self._referee = Referee(replace(record, settings=self._settings))
        require_in_set(self._referee.state.board)
        self._dealer = Dealer(self._referee, self._settings.seed, record.racks)
        self._settle_if_ended()

    @property
    def players(self) -> tuple[str, ...]:
        """Who sits in each seat: `human`, a computer level or `function`."""
        return self._settings.players

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple(player.name for player in self._referee.record.players)

    @property
    def settings(self) -> GameSettings:
        """The players, challenge rule, ending and seed."""
        return self._settings

    @property
    def rules(self) -> Rules:
        """The board, the tiles and the numbers."""
        return self._referee.state.board.rules

    @property
    def lexicon(self) -> Lexicon:
        """The word list that judges plays."""
        return self._lexicon

    @property
    def notice(self) -> str | None:
        """What the user should hear about the word list, such as that it is a substitute."""
        return self._setup.notice

    @property
    def board(self) -> Board:
        """A copy of the board."""
        return self._referee.state.board.copy()

    @property
    def racks(self) -> tuple[str, ...]:
        """Every player's tiles, by seat."""
        return tuple(self._dealer.racks)

    @property
    def bag(self) -> str:
        """The tiles in the bag, in alphabetical order."""
        return self._dealer.bag

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by seat."""
        return tuple(self._referee.state.scores)

    @property
    def to_move(self) -> int:
        """The seat, from 0, of the player whose turn it is."""
        return self._referee.state.to_move

    @property
    def clock(self) -> Clock | None:
        """The players' time as it was last counted, if the game has a clock."""
        return self._clock

    @property
    def is_over(self) -> bool:
        """Whether the game has been played to its end, or a player has resigned."""
        return self._referee.state.settled or self._resigned is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: more than one for a draw, and none before the end."""
        return self.record.winners

    @property
    def can_challenge(self) -> bool:
        """Whether the player to move may challenge the play just made."""
        just_played = self._referee.open_play is not None and not self.is_over
        return just_played and self._settings.challenge != "void" and bool(self._own_events)

    @property
    def can_redo(self) -> bool:
        """Whether something was taken back, and nothing else has been done in its place."""
        return bool(self._undone) and not self.is_over

    @property
    def awaits_acceptance(self) -> bool:
        """Whether a play would end the game, so the player to move must challenge or pass."""
        return self._referee.state.is_played_out and self.can_challenge

    @property
    def awaits_computer(self) -> bool:
        """Whether it is the turn of a computer player or a function."""
        return not self.is_over and self.players[self.to_move] != HUMAN

    @property
    def record(self) -> Record:
        """Everything that has happened, with the racks held now."""
        return replace(
            self._referee.record,
            racks=self.racks,
            resigned=self._resigned,
            clock=self._clock,
            undone=self._undone,
        )

    def position(self) -> Position:
        """What the player to move can see."""
        return self._referee.state.position(self.to_move, self._rack, LexiconName.of(self._lexicon))

    def make(self, move: Move | str) -> Move:
        """Make a move for the player to move, and return it. A refused move changes nothing.

        Write a play `8D WORD` (blanks in lower case), an exchange `-ABC` and a pass `-`.
        A pass accepts a play that ends the game.
        """
        move = self._check_move(move)
        with self._step():
            if self.awaits_acceptance:
                self._settle()
            else:
                self._dealer.draw_after(self._referee.add_turn(move, self._rack))
        return move

    def challenge(self) -> list[str]:
        """Challenge the play just made. Returns its invalid words: none if it stands."""
        self._require_challengeable()
        play, board, rule = self._referee.events[-1], self.board, self._settings.challenge
        invalid = board.invalid_words(board.pop(), self._lexicon)
        with self._step():
            if invalid:
                self._referee.add_withdrawal(play.player)
                self._dealer.give_back(play)
            elif rule == "double" and not self.awaits_acceptance:
                self._referee.add_lost_turn(self._rack)
            else:
                bonus = challenge_bonus(rule, len(board.breakdown(play.move).words))
                self._referee.add_challenge_bonus(play.player, bonus, self.racks[play.player])
        return invalid

    def resign(self, seat: int | None = None) -> None:
        """End the game as a loss for a seat, by default the one to move. The scores stay."""
        self._require_unfinished()
        require_type(seat, int | None, "the number of a seat")
        if seat is not None and not 0 <= seat < len(self.players):
            raise WordrackError(f"There is no seat {seat}. Give 0 to {len(self.players) - 1}.")
        self._resigned = self.to_move if seat is None else seat

    def switch_clock(self, seat: int | None, now: float) -> None:
        """Count the time that has passed, and run the clock, if any, for a seat or for nobody.

        A person who is past the limit of overtime forfeits. A computer never goes into overtime,
        so that a slow machine changes no result.
        """
        if self._clock is None:
            return
        computers = [at for at, kind in enumerate(self.players) if kind != HUMAN]
        self._clock = self._clock.switched(seat, now).without_overtime(computers)
        if not self.is_over and self._clock.is_past_limit(self.to_move):
            self._add_time_penalties()
            self._resigned, self._undone = self.to_move, ()
        if self.is_over:
            self._clock = self._clock.switched(None, now)

    def computer_acts(self) -> None:
        """Let the computer to move do one thing: challenge a phony if it may, or else move."""
        if not self.awaits_computer:
            raise IllegalMoveError("It is not a computer's turn.")
        board = self.board
        if self.can_challenge and board.invalid_words(board.pop(), self._lexicon):
            self.challenge()
        else:
            self.make(PASS if self.awaits_acceptance else self._computers_move())

    def play_computers(self) -> None:
        """Let the computers move, and challenge, until it is a person's turn or the game ends."""
        while self.awaits_computer:
            self.computer_acts()

    def undo(self) -> None:
        """Take back the last move, challenge or resignation, and the ending if it brought one.

        The time that has been used stays used, so a forfeit cannot be taken back.
        """
        if self._resigned is not None:
            if self.record.end_reason == "time":
                raise WordrackError("The game was lost on time, and undo gives no time back.")
            # If there are moves to redo, the resignation is forgotten, so that redo reaches them.
            self._undone = self._undone or (UndoneStep((), self.racks, self._resigned),)
            self._resigned = None
            return
        events, racks = tuple(self._referee.events), self.racks
        self._take_back()
        self._undone = (UndoneStep(events[len(self._referee.events) :], racks), *self._undone)

    def redo(self) -> None:
        """Do again what `undo` last took back, with the same tiles drawn."""
        if not self.can_redo:
            raise WordrackError("There is nothing to redo.")
        step, self._undone = self._undone[0], self._undone[1:]
        # More time may have been used since, so the penalties are worked out again.
        self._referee.extend(e for e in step.events if not (self._clock and e.kind == "time"))
        self._dealer.deal(step.racks)
        if self._referee.state.settled:
            self._add_time_penalties()
        self._resigned = step.resigned

    @property
    def _rack(self) -> str:
        return self._dealer.racks[self.to_move]

    @property
    def _own_events(self) -> list[Event]:
        """The events, less any that were taken over from another game."""
        return self._referee.events[self._referee.record.given_events :]

    @contextmanager
    def _step(self) -> Iterator[None]:
        """Surround one action, which one `undo` takes back, and end the game if it has to.

        If the action is just what `redo` would have done, the later steps can still be redone.
        """
        first = len(self._referee.events)
        yield
        self._settle_if_ended()
        repeated = self._undone and self._undone[0].events == tuple(self._referee.events[first:])
        self._undone = self._undone[1:] if repeated else ()

    def _take_back(self) -> None:
        """Remove the last action's event, after those of the ending that it brought, if any."""
        referee = self._referee
        ending_at = next((i for i, e in enumerate(referee.events) if e.kind in SETTLEMENTS), None)
        if not referee.events[referee.record.given_events : ending_at]:
            raise WordrackError("There is no move to take back.")
        if ending_at is not None:
            referee.truncate(ending_at)
            if self.awaits_acceptance:
                return  # What is taken back is the acceptance.
        last = referee.events[-1]
        referee.truncate(len(referee.events) - 1)
        if last.is_turn:
            self._dealer.give_back(last)
        elif last.kind == "withdrawn":
            self._dealer.draw_after(referee.state.last_play_by(last.player))

    def _computers_move(self) -> Move:
        seat = self.to_move
        if self.players[seat] != FUNCTION:
            return computer(self.players[seat], self._lexicon, self._settings.seed)(self.position())
        if seat not in self._functions:
            raise WordrackError(
                f"Player {seat + 1} is a Python function, and the game does not have it. "
                "Pass the function itself in `players`, to `Game` or `Game.from_record`."
            )
        return ask_function(
            self._functions[seat], self.names[seat], self.position, self._check_move
        )

    def _check_move(self, move: Move | str) -> Move:
        self._require_unfinished()
        if self.awaits_acceptance and classify_move(str(move)).kind != "pass":
            effect = describe_closing_play(self._settings.ending)
            raise IllegalMoveError(f"The last play {effect}. Challenge it, or pass to accept it.")
        judge = self._lexicon if self._settings.challenge == "void" else None
        return self._referee.check_move(move, self._rack, judge)

    def _require_unfinished(self) -> None:
        if self.is_over:
            raise IllegalMoveError("The game is over. Undo a move, or start a new game.")

    def _require_challengeable(self) -> None:
        self._require_unfinished()
        if self._settings.challenge == "void":
            raise IllegalMoveError(
                "This game has no challenges: invalid words are refused when they are played."
            )
        if not self.can_challenge:
            raise IllegalMoveError("There is no play to challenge. Only the one just made can be.")

    def _settle_if_ended(self) -> None:
        is_played_out = self._referee.state.is_played_out and not self.can_challenge
        if (is_played_out or self._referee.is_stalled) and not self.is_over:
            self._settle()

    def _settle(self) -> None:
        self._referee.settle(self.racks)
        self._add_time_penalties()

    def _add_time_penalties(self) -> None:
        for seat, rack in enumerate(self.racks):
            if self._clock and (points := self._clock.penalty(seat)):
                self._referee.add_time_penalty(seat, points, rack)

    def __copy__(self: _Game) -> _Game:
        """An independent game, to try moves in."""
        game = type(self).__new__(type(self))
        GameInProgress.__init__(game, self.record, self._setup, self._functions)
        return game

    def __repr__(self) -> str:
        scores = ", ".join(f"{n} {s}" for n, s in zip(self.names, self.scores, strict=True))
        return f"<Game: {scores}; {'over' if self.is_over else f'{len(self.bag)} in the bag'}>"


def settings_of(record: Record) -> GameSettings:
    """Return a record's settings. Another program's game gets the defaults, between people."""
    return record.settings or GameSettings(
        players=(HUMAN,) * len(record.players), ending=record.ending
    )


def new_record(
    players: Sequence[str | PlayerFunction],
    rules: Rules,
    *,
    seed: int | None,
    ending: str | None,
    names: Sequence[str] | None,
    challenge: str = GameSettings.challenge,
) -> tuple[Record, dict[int, PlayerFunction]]:
    """The record of a game that is about to begin, and the functions among its players by seat."""
    kinds, functions = kinds_and_functions(players)
    if kinds.count(FUNCTION) > len(functions):
        raise WordrackError("Give a player's function itself, or `human` or a computer level.")
    settings = GameSettings(
        players=kinds,
        challenge=challenge,
        ending=rules.ending if ending is None else ending,
        seed=new_seed() if seed is None else seed,
    )
    own_names = {seat: function_name(function) for seat, function in functions.items()}
    seated = name_players(kinds, names, own_names)
    return Record(settings=settings, players=seated, rules=rules), functions


if not TYPE_CHECKING:  # A type checker would take this to mean that the module has every name.

    def __getattr__(name: str) -> object:
        """Old pickles of a game begin by asking this module for `Game`. Nothing else does."""
        if name != "Game":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module("wordrack.app.old_pickles").OldGame
