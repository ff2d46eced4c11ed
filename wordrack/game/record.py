"""The record of a game, whether played here or read from a file: its start, players and events."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal
from unicodedata import category, normalize

from wordrack.core.arguments import as_tuple, require_type
from wordrack.core.board import Board
from wordrack.core.position import Position
from wordrack.core.rules import LAST_TURNS, STANDARD, Rules
from wordrack.core.tiles import as_rack_tiles, read_rack, remove_tiles, sort_tiles
from wordrack.errors import WordrackError
from wordrack.game.clock import Clock
from wordrack.game.events import SETTLEMENTS, Event
from wordrack.game.replay import Replay
from wordrack.game.settings import GameSettings, Player, StartingPosition
from wordrack.lexicon.installed import lexicon_names
from wordrack.lexicon.lexicon import Lexicon

RECORD_WANTED = "a Record, such as `game.record` or the result of `read_gcg`"

_ACCENT = re.compile("[\u0300-\u036f]")  # Unicode's combining accents.

EndReason = Literal["went_out", "last_turns", "scoreless", "resigned", "time"]


@dataclass(frozen=True)
class UndoneStep:
    """A step that was taken back: its events or its resignation, and the racks held after it.

    A score sheet keeps another kind of history: `score_sheet.Change` says why.
    """

    events: tuple[Event, ...]
    racks: tuple[str, ...]
    resigned: int | None = None


@dataclass(frozen=True, kw_only=True)
class Record:
    """Who played and what happened. It needs no word list: `lexicon` is only a name.

    `racks` are those held where the record stops, by player; any may be partial or empty.
    `notes` and `pragmas` (a file's other `#` lines) come before the first event. `settings` are
    present in a game that Wordrack saved, and `start` in one that began from a given position.
    `resigned` is the seat that gave up or ran out of time on the `clock`, and `undone` has the
    steps to redo, in the order of play. `given_events` is None unless the game was played on from
    a position. It then counts the first events, which were taken over from another game.
    `words` is the game's own list, if that is only in memory and so cannot be found by its name.

    >>> from wordrack.formats import read_gcg
    >>> record = read_gcg("#player1 N North\\n#player2 S South\\n>N: DORSTUW 8E WORD +16 16")
    >>> record.final_scores, record.position(1).rack, record.is_finished
    ((16, 0), 'DORSTUW', False)
    """

    players: tuple[Player, ...]
    events: tuple[Event, ...] = ()
    racks: tuple[str, ...] = ()
    lexicon: str | None = None
    notes: tuple[str, ...] = ()
    pragmas: tuple[str, ...] = ()
    settings: GameSettings | None = None
    start: StartingPosition | None = None
    rules: Rules = STANDARD
    resigned: int | None = None
    clock: Clock | None = None
    given_events: int | None = None
    undone: tuple[UndoneStep, ...] = field(default=(), compare=False)
    words: Lexicon | None = field(default=None, compare=False, repr=False)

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
        """Whether the ending has been recorded, or a player has resigned."""
        return self.end_reason is not None

    @property
    def end_reason(self) -> EndReason | None:
        """Why the game ended, or None if it has not."""
        if self.resigned is not None:
            return "time" if self.clock and self.clock.is_past_limit(self.resigned) else "resigned"
        kinds = {event.kind for event in self.events}
        if "game_over" in kinds:
            return "last_turns" if replay_to_end(self).is_played_out else "scoreless"
        if "went_out" in kinds:
            return "went_out"
        if "tiles_left" not in kinds:
            return None
        return "scoreless" if replay_to_end(self).out_player is None else "went_out"

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: more than one for a draw, and none before the end.

        Under the `home` ending, equal scores are decided by those before the leftover tiles.
        """
        if not self.is_finished:
            return ()
        breaks_ties = self.ending == "home"
        standings = {
            seat: (score, score - self._settlement_points(seat) if breaks_ties else 0)
            for seat, score in enumerate(self.final_scores)
            if seat != self.resigned
        }
        top = max(standings.values())
        return tuple(seat for seat, standing in standings.items() if standing == top)

    @property
    def ending(self) -> str:
        """How the game ends. Without settings, the last events or the rules tell."""
        if self.settings:
            return self.settings.ending
        kinds = {event.kind for event in self.events}
        if "game_over" in kinds:
            return LAST_TURNS
        if "went_out" not in kinds:
            return self.rules.ending
        return "home" if "tiles_left" in kinds else "tournament"

    def _settlement_points(self, seat: int) -> int:
        return sum(e.score for e in self.events if e.player == seat and e.kind in SETTLEMENTS)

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
            for event, state in replay_steps(self):
                if event.is_turn and state.turns + 1 == turn:
                    return state.position(event.player, event.rack, self.lexicon)
        state = replay_to_end(self)
        seat = state.to_move
        rack = self.racks[seat] if self.racks else ""
        if not rack and len(state.kept[seat]) == state.rack_sizes[seat]:
            rack = state.kept[seat]
        return state.position(seat, rack, self.lexicon)


def replay_steps(record: Record, ending: str = "") -> Iterator[tuple[Event, Replay]]:
    """Yield each event with the state just before it. That is one object, which then moves on."""
    state = Replay(len(record.players), record.rules, record.start, ending or record.ending)
    for event in record.events:
        yield event, state
        state.apply(event)


def replay_to_end(record: Record, ending: str = "") -> Replay:
    """The state where a record stops. A score sheet gives the `ending`, which its record lacks."""
    state = Replay(len(record.players), record.rules, record.start, ending or record.ending)
    for event in record.events:
        state.apply(event)
    return state


def name_key(name: str) -> str:
    """Return a name without case, accents, spaces and punctuation, to compare it with others."""
    letters = _ACCENT.sub("", normalize("NFKD", name).casefold())
    # Keep letters, numbers and marks: in scripts such as Devanagari, the vowels are marks.
    bare = "".join(letter for letter in letters if category(letter)[0] in "LMN")
    return bare or name.strip()


def seats_of(record: Record, spellings: Iterable[str]) -> list[int]:
    """The seats of the players with one of these names; if there is none, with such a nickname."""
    wanted, players = set(map(name_key, spellings)), list(enumerate(record.players))
    by_name = [seat for seat, player in players if name_key(player.name) in wanted]
    return by_name or [seat for seat, player in players if name_key(player.nickname) in wanted]


def with_start(
    record: Record, board: Board, racks: Sequence[str] | None, scores: Sequence[int] | None
) -> Record:
    """A new game's record, set to begin from this position. An empty rack is still to be dealt."""
    players, rules = len(record.players), board.rules
    racks = as_tuple(racks or [""] * players, str, "the racks as a list of strings")
    racks = tuple(read_rack(rack, rules.rack_size, 0, rules.tiles.alphabet) for rack in racks)
    scores = as_tuple(scores or [0] * players, int, "the scores as a list of whole numbers")
    if len(racks) != players or len(scores) != players:
        raise WordrackError(f"There are {players} players. Give one rack and one score for each.")
    require_in_set(board, "".join(racks))
    in_bag = len(rules.tiles.all_tiles) - len(board.tiles) - len("".join(racks))
    sizes = []
    for rack in racks:
        dealt = 0 if rack else min(rules.rack_size, in_bag)
        sizes.append(len(rack) + dealt)
        in_bag -= dealt
    if not all(sizes):
        raise WordrackError("No tile is left for one of the racks. Take some off the board.")
    start = StartingPosition(Board(board.rows, rules=rules), scores, tuple(sizes))
    return replace(record, start=start, racks=racks)


def require_tiles_for(players: int, rules: Rules) -> None:
    """Raise WordrackError unless a new game has a tile to deal to its last player."""
    if (tiles := len(rules.tiles.all_tiles)) <= (players - 1) * rules.rack_size:
        raise WordrackError(
            f"The set has {tiles} tiles, too few for {players} racks of {rules.rack_size}. "
            "Give the rules more tiles, or a smaller rack."
        )


def require_in_set(board: Board, racks: str = "") -> None:
    """Raise WordrackError if the board and racks hold tiles that the set does not have."""
    alphabet = board.rules.tiles.alphabet
    if extra := remove_tiles(as_rack_tiles(board.tiles) + racks, board.rules.tiles.all_tiles):
        shown = alphabet.to_notation(sort_tiles(extra, alphabet))
        raise WordrackError(
            f"The position has tiles beyond those in the set: {shown}. "
            "Correct it to play on; a blank on the board is a small letter."
        )


def with_lexicon_named(record: Record, lexicon: Lexicon) -> Record:
    """The record with this word list named in it.

    An installed list needs only its name. For a file the settings also get the full path. A list
    that is only in memory cannot be found again, so the record holds it, as `words`.
    """
    name, path, words = lexicon.name.upper(), None, None
    if lexicon.name not in lexicon_names():
        if os.path.isfile(lexicon.name):
            name, path = os.path.basename(lexicon.name), os.path.abspath(lexicon.name)
        else:
            words = lexicon
    settings = record.settings and replace(record.settings, lexicon_file=path)
    return replace(record, lexicon=name, settings=settings, words=words)
