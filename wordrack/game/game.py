"""A game in progress: whose turn it is, what they may do, and how it ends."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordrack.board.arguments import as_tuple, require_type
from wordrack.board.board import Board, require_on_rack
from wordrack.board.move import PASS, Move
from wordrack.board.position import Position
from wordrack.board.rules import STANDARD, Rules
from wordrack.engine.bag import draw
from wordrack.errors import IllegalMoveError, WordrackError
from wordrack.game.endings import settlement
from wordrack.game.events import LOST_CHALLENGE, SETTLEMENTS, Event, EventKind
from wordrack.game.lexicons import lexicon_of, naming_lexicon
from wordrack.game.record import RECORD_WANTED, Record, replayed
from wordrack.game.settings import DEFAULT_PLAYERS, HUMAN, Settings, name_players, new_seed
from wordrack.game.starting import require_in_set, with_start
from wordrack.game.turns import computer_acts, computer_to_move
from wordrack.lexicon.lexicon import Lexicon, as_lexicon
from wordrack.tiles import as_rack_tiles, read_rack, sort_tiles, without

CHALLENGE_BONUS = 5


class Game:
    """A game for 2 to 4 players, each `"human"` or a computer level, in the order of play.

    `challenge` is `void` (invalid words are refused), `single`, `double` or `5-point`, and
    `ending` is `tournament` or `home`. The same seed and moves always draw the same tiles.
    To begin in mid-game, give a `board` (it brings its own rules), `racks` (an empty one is
    dealt) and `scores`; all other tiles are in the bag.
    """

    def __init__(
        self,
        players: Sequence[str] = DEFAULT_PLAYERS,
        *,
        lexicon: Lexicon | str | os.PathLike[str] | None = None,
        seed: int | None = None,
        challenge: str = Settings.challenge,
        ending: str = Settings.ending,
        names: Sequence[str] | None = None,
        rules: Rules = STANDARD,
        board: Board | None = None,
        racks: Sequence[str] | None = None,
        scores: Sequence[int] | None = None,
    ) -> None:
        board_or_empty = Board(rules=rules) if board is None else board
        require_type(board_or_empty, Board, "a Board for the board")
        settings = Settings(
            players=as_tuple(players, str, "the players as a list, such as ['human', 'expert']"),
            challenge=challenge,
            ending=ending,
            seed=new_seed() if seed is None else seed,
        )
        record = Record(
            players=name_players(settings.players, names),
            settings=settings,
            rules=board_or_empty.rules,
        )
        if board or racks or scores:
            record = with_start(record, board_or_empty, racks, scores)
        lexicon = as_lexicon(lexicon)
        self._take_up(naming_lexicon(record, lexicon), lexicon)

    @classmethod
    def from_record(
        cls, record: Record, *, lexicon: Lexicon | str | os.PathLike[str] | None = None
    ) -> "Game":
        """Go on from where a record stops, by default with its own word list and settings.

        Another program's record is taken up by people, under the default rules, and the tiles
        that it does not show are dealt.
        """
        require_type(record, Record, RECORD_WANTED)
        game = cls.__new__(cls)
        game._take_up(record, lexicon_of(record)[0] if lexicon is None else as_lexicon(lexicon))
        return game

    def _take_up(self, record: Record, lexicon: Lexicon) -> None:
        seats = range(len(record.players))
        self._settings = record.settings or Settings(players=(HUMAN,) * len(seats))
        if len(self._settings.players) != len(seats):
            raise WordrackError(f"The game has {len(seats)} players. Say who plays each of them.")
        self._header = replace(record, events=(), racks=(), settings=self._settings)
        self._lexicon = lexicon
        self._events = list(record.events)
        self._state = replayed(record)
        require_in_set(self._state.board)
        self._racks = ["" for _ in seats]
        for seat, listed in zip(seats, record.racks or self.racks, strict=True):
            self._keep(seat, listed or self._state.kept[seat])
        for seat in seats:
            self._fill(seat, serial=seat)
        self._settle_if_ended()

    @property
    def players(self) -> tuple[str, ...]:
        """Who sits in each seat: `human` or a computer level."""
        return self._settings.players

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple(player.name for player in self._header.players)

    @property
    def settings(self) -> Settings:
        """The players, challenge rule, ending and seed."""
        return self._settings

    @property
    def lexicon(self) -> Lexicon:
        """The word list that judges plays."""
        return self._lexicon

    @property
    def board(self) -> Board:
        """A copy of the board."""
        return self._state.board.copy()

    @property
    def racks(self) -> tuple[str, ...]:
        """Every player's tiles, by seat."""
        return tuple(self._racks)

    @property
    def bag(self) -> str:
        """The tiles in the bag, in alphabetical order."""
        board = self._state.board
        in_play = as_rack_tiles(board.tiles) + "".join(self._racks)
        return without(board.rules.tiles.all_tiles, in_play)

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by seat."""
        return tuple(self._state.scores)

    @property
    def to_move(self) -> int:
        """The seat, from 0, of the player whose turn it is."""
        return self._state.to_move

    @property
    def is_over(self) -> bool:
        """Whether the game has ended and the leftover tiles have been counted."""
        return self._state.settled

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the top score at the end: more than one for a draw, none before it."""
        top = max(self.scores)
        return tuple(s for s, score in enumerate(self.scores) if self.is_over and score == top)

    @property
    def can_challenge(self) -> bool:
        """Whether the player to move may challenge the play just made."""
        just_played = bool(self._events) and self._events[-1].kind == "play"
        return just_played and self._settings.challenge != "void"

    @property
    def awaits_acceptance(self) -> bool:
        """Whether someone has gone out, and the player to move must challenge or pass."""
        return self._state.out_player is not None and self.can_challenge

    @property
    def record(self) -> Record:
        """Everything that has happened, with the racks held now."""
        return replace(self._header, events=tuple(self._events), racks=self.racks)

    def position(self) -> Position:
        """What the player to move can see."""
        return self._state.position(self.to_move, self._racks[self.to_move])

    def make(self, move: Move | str) -> Move:
        """Make a move for the player to move, and return it. A refused move changes nothing.

        Write a play `8D WORD` (blanks in lower case), an exchange `-ABC` and a pass `-`.
        A pass accepts a play that went out, which ends the game.
        """
        move = self._checked(str(move).strip())
        if self.awaits_acceptance:
            self._settle()
            return move
        seat, rack = self.to_move, self._racks[self.to_move]
        self._add(move.kind, seat, move.score, rack=rack, move=move)
        self._refill(self._events[-1])
        self._settle_if_ended()
        return move

    def challenge(self) -> list[str]:
        """Challenge the play just made. Returns its invalid words: none if it stands."""
        self._require_challengeable()
        play, board = self._events[-1], self.board
        invalid = board.invalid_words(board.pop(), self._lexicon)
        if invalid:
            self._add("withdrawn", play.player, -play.score, rack=play.rack, move=play.move)
            self._restore_rack(play)
        elif self._settings.challenge == "double" and not self.awaits_acceptance:
            rack = self._racks[self.to_move]
            self._add("pass", self.to_move, 0, rack=rack, notes=(LOST_CHALLENGE,))
        else:
            bonus = CHALLENGE_BONUS if self._settings.challenge == "5-point" else 0
            self._add("challenge_bonus", play.player, bonus, rack=self._racks[play.player])
        self._settle_if_ended()
        return invalid

    def play_computers(self) -> None:
        """Let the computers move, and challenge, until it is a person's turn or the game ends."""
        while computer_to_move(self):
            computer_acts(self)

    def undo(self) -> None:
        """Take back the last move or challenge, and the ending if it brought one."""
        was_over = self.is_over
        self._rewind(next((i for i, e in enumerate(self._events) if e.kind in SETTLEMENTS), None))
        if was_over and self.awaits_acceptance:
            return  # What is taken back is the acceptance.
        if not self._events:
            self._settle_if_ended()
            raise WordrackError("There is no move to take back.")
        last = self._events[-1]
        self._rewind(-1)
        if last.is_turn:
            self._restore_rack(last)
        elif last.kind == "withdrawn":
            self._refill(self._state.last_play_by(last.player))

    def _checked(self, text: str) -> Move:
        self._require_unfinished()
        if text == str(PASS):
            return PASS
        if self.awaits_acceptance:
            raise IllegalMoveError("The last play went out. Challenge it, or pass to accept it.")
        rack, rules = self._racks[self.to_move], self._header.rules
        if not text.startswith("-"):
            judge = self._lexicon if self._settings.challenge == "void" else None
            return self._state.board.parse(text, rack=rack, lexicon=judge)
        if not (most := rules.most_exchanged(self._state.bag_size)):
            raise IllegalMoveError(
                f"An exchange needs at least {rules.exchange_minimum} tiles in the bag, "
                f"and it holds {self._state.bag_size}. Play or pass."
            )
        tiles = sort_tiles(read_rack(text[1:], most))
        require_on_rack(tiles, rack)
        return Move(exchanged=tiles)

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

    def _add(self, kind: EventKind, seat: int, score: int, **details: Any) -> None:
        total = self._state.scores[seat] + score
        self._append(Event(kind=kind, player=seat, score=score, total=total, **details))

    def _append(self, event: Event) -> None:
        self._state.apply(event)
        self._events.append(event)

    def _rewind(self, events: int | None) -> None:
        self._events = self._events[:events]
        self._state = replayed(replace(self._header, events=tuple(self._events)))

    def _refill(self, turn: Event) -> None:
        """Draw after a turn. Exchanged tiles go back only when the new ones are out."""
        self._keep(turn.player, without(turn.rack, turn.move.tiles))
        self._fill(turn.player, len(self._racks) + self._state.turns - 1, turn.move.exchanged)

    def _restore_rack(self, turn: Event) -> None:
        played = turn.move.tiles
        self._keep(turn.player, played + without(turn.rack, played))
        self._fill(turn.player, serial=turn.player)  # Another program's rack may be partial.

    def _keep(self, seat: int, tiles: str) -> None:
        """Give a player these tiles, less any that a careless record lists too often."""
        self._racks[seat] = ""
        available = without(tiles, without(tiles, self.bag))
        self._racks[seat] = available[: self._state.rack_sizes[seat]]

    def _fill(self, seat: int, serial: int, held_back: str = "") -> None:
        rack = self._racks[seat]
        wanted = self._state.rack_sizes[seat] - len(rack)
        drawn = draw(without(self.bag, held_back), wanted, self._settings.seed, serial)
        self._racks[seat] = sort_tiles(rack + drawn)

    def _settle_if_ended(self) -> None:
        went_out = self._state.out_player is not None and not self.can_challenge
        stalled = self._state.scoreless_turns >= self._header.rules.scoreless_limit
        if (went_out or stalled) and not self.is_over:
            self._settle()

    def _settle(self) -> None:
        tile_set = self._header.rules.tiles
        for event in settlement(self._racks, self.scores, self._settings.ending, tile_set):
            self._append(event)

    def __copy__(self) -> "Game":
        """An independent game, to try moves in."""
        return self.from_record(self.record, lexicon=self._lexicon)

    def __repr__(self) -> str:
        scores = ", ".join(f"{n} {s}" for n, s in zip(self.names, self.scores, strict=True))
        return f"<Game: {scores}; {'over' if self.is_over else f'{len(self.bag)} in the bag'}>"
