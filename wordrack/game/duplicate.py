"""Solo duplicate: on each rack the player looks for the top, the play that scores most.

The player scores their own play, but it is the top that goes on the board. So one seed gives
everybody the same boards and racks. A game is an immutable value, and is told the time.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from wordrack.core.board import Board
from wordrack.core.coordinates import Coordinates
from wordrack.core.move import Move, RankedMove, Square
from wordrack.core.notation import classify_move
from wordrack.core.position import Position
from wordrack.core.rules import Rules
from wordrack.core.tiles import BLANK
from wordrack.core.typed_moves import typed_play
from wordrack.engine.plays import ranked_moves
from wordrack.errors import IllegalMoveError, WordrackError
from wordrack.game.duplicate_racks import Rack, draw_rack, explain_end
from wordrack.lexicon.lexicon import Lexicon

MOST_SECONDS = 3600  # For a turn.
_FIRST_RANKED = 16  # Plays. Few racks have more equal tops.
_AWKWARD_COPIES = 3  # Of one letter in a leave.

Answer = str | Mapping[Square, str]  # A typed move, or the tiles laid on the board.


@dataclass(frozen=True, kw_only=True)
class Turn:
    """A rack, its top, and the player's own `play`, if any. A late or invalid one scores 0."""

    rack: Rack
    top: Move
    play: Move | None
    invalid_words: tuple[str, ...] = ()
    is_late: bool = False

    @property
    def score(self) -> int:
        """What the player scored."""
        return 0 if not self.play or self.is_late or self.invalid_words else self.play.score

    @property
    def remark(self) -> str:
        """A word for the sheet: `top`, or why the turn scored nothing. Otherwise empty."""
        if self.is_late:
            return "late"
        if not self.play:
            return "pass"
        return "invalid" if self.invalid_words else "top" * (self.score == self.top.score)

    def describe(self, coordinates: Coordinates) -> str:
        """How the player did, and what the top was."""
        top = f"{coordinates.write(self.top)} for {self.top.score}"
        if not self.play:
            return f"{'Time ran out' if self.is_late else 'You passed'}. The top is {top}."
        play = coordinates.write(self.play)
        if self.is_late:
            return f"{play} came too late, and scores 0. The top is {top}."
        if self.invalid_words:
            return f"{play} scores 0. Not valid: {', '.join(self.invalid_words)}. The top is {top}."
        if self.score < self.top.score:
            return f"{play} scores {self.score}. The top is {top}."
        other = "" if self.play == self.top else f" The equal top that is placed is {top}."
        return f"Top! {play} scores {self.score}.{other}"


class SheetLine(NamedTuple):
    """A turn as the sheet shows it, in the game's coordinates, with the `negative` so far."""

    rack: str
    top: str
    top_score: int
    play: str | None
    score: int
    negative: int
    remark: str


@dataclass(frozen=True, kw_only=True)
class DuplicateGame:
    """The turns so far, and the next `rack`, which is None once the game is over.

    `lexicon` is the list's name or path, and `seconds` the time for a turn, if limited. The rack
    may be seen only while `shown_at` has the time at which it was shown. `used` is the time that
    was spent on it before a pause.
    """

    rules: Rules
    lexicon: str
    seed: int
    seconds: float | None
    coordinates: Coordinates
    turns: tuple[Turn, ...] = ()
    rack: Rack | None = None
    shown_at: float | None = None
    used: float = 0

    def __post_init__(self) -> None:
        if self.seconds is not None and not 0 < self.seconds <= MOST_SECONDS:
            raise WordrackError(f"Give a time of over 0 and up to {MOST_SECONDS:,} seconds a turn.")

    @cached_property
    def board(self) -> Board:
        """The board, with every top so far. Do not change it."""
        board = Board(rules=self.rules)
        for turn in self.turns:
            board.push(turn.top)
        return board

    @property
    def score(self) -> int:
        """The player's total."""
        return sum(turn.score for turn in self.turns)

    @property
    def top_score(self) -> int:
        """The total of the tops."""
        return sum(turn.top.score for turn in self.turns)

    @property
    def negative(self) -> int:
        """The player's total less that of the tops."""
        return self.score - self.top_score

    @property
    def percentage(self) -> float | None:
        """The player's total as a percentage of the tops', once these have scored."""
        return round(100 * self.score / self.top_score, 2) if self.top_score else None

    @property
    def sheet(self) -> list[SheetLine]:
        """A line for each turn."""
        write = self.coordinates.write
        negatives = accumulate(turn.score - turn.top.score for turn in self.turns)
        return [
            SheetLine(
                rack=turn.rack.notation(self.rules.tiles.alphabet),
                top=write(turn.top),
                top_score=turn.top.score,
                play=write(turn.play) if turn.play else None,
                score=turn.score,
                negative=negative,
                remark=turn.remark,
            )
            for turn, negative in zip(self.turns, negatives, strict=True)
        ]

    @property
    def end_reason(self) -> str | None:
        """Why the game is over, or None if it is not."""
        return None if self.rack else explain_end(self.board)

    def position(self, turn: int) -> Position:
        """The board and the rack of a turn that has been played, counted from 1."""
        board = Board(rules=self.rules)
        for earlier in self.turns[: turn - 1]:
            board.push(earlier.top)
        return Position(board, self.turns[turn - 1].rack.tiles)

    def seconds_left(self, now: float) -> float | None:
        """The time that is left for this rack, which is below 0 once it is up."""
        if self.seconds is None:
            return None
        running = 0 if self.shown_at is None else max(0, now - self.shown_at)
        return self.seconds - self.used - running

    def is_out_of_time(self, now: float) -> bool:
        """Whether the rack is in view and its time is up."""
        left = self.seconds_left(now)
        return left is not None and left <= 0 and self.shown_at is not None

    def deal(self, leave: str, lexicon: Lexicon) -> "DuplicateGame":
        """Return the game with its next rack drawn, but not yet shown."""
        rack = draw_rack(self.board, leave, len(self.turns) + 1, self.seed, lexicon)
        return replace(self, rack=rack, shown_at=None, used=0)

    def show_rack(self, now: float) -> "DuplicateGame":
        """Return the game with its rack in view and its clock running. Twice gains no time."""
        self._require_rack()
        if self.shown_at is not None:
            return self
        return replace(self, shown_at=now if self.seconds else 0)

    def pause(self, now: float) -> "DuplicateGame":
        """Return the game with its rack hidden and its clock stopped."""
        if self.seconds is None or (left := self.seconds_left(now)) is None:
            return self
        return replace(self, shown_at=None, used=round(self.seconds - left, 3))

    def read(self, answer: Answer) -> Move | None:
        """The play that an answer makes, whether or not its words are valid. None for a pass."""
        rack = self._require_rack().tiles
        if self.shown_at is None:
            raise IllegalMoveError("The rack has not been shown yet. Go on to it first.")
        with self.coordinates.in_errors():
            if not isinstance(answer, str):
                return self.board.parse(answer, rack=rack)
            kind = classify_move(answer).kind
            if kind == "exchange":
                raise IllegalMoveError("Duplicate has no exchanges. Make a play, or pass.")
            if kind == "pass":
                return None
            return typed_play(Position(self.board, rack), self.coordinates.to_standard(answer))

    def answer(self, answer: Answer, lexicon: Lexicon, now: float) -> "DuplicateGame":
        """Return the game after a turn. While there is time, what is no play raises an error."""
        rack, is_late = self._require_rack(), self.is_out_of_time(now)
        try:
            play = self.read(answer)
        except WordrackError:
            if not is_late:
                raise
            play = None
        invalid = tuple(self.board.invalid_words(play, lexicon)) if play else ()
        top = find_top(Position(self.board, rack.tiles), lexicon)
        turn = Turn(rack=rack, top=top, play=play, invalid_words=invalid, is_late=is_late)
        return replace(self, turns=(*self.turns, turn)).deal(top.leave, lexicon)

    def _require_rack(self) -> Rack:
        if not self.rack:
            raise IllegalMoveError("The game is over. Start a new one.")
        return self.rack


def find_top(position: Position, lexicon: Lexicon) -> RankedMove:
    """Return the play that scores most.

    Of equal tops, it is the one that spends fewest blanks, then that keeps fewest of a letter
    which it keeps three times or more, then the first by word and by square.
    """
    limit = _FIRST_RANKED
    while len(plays := ranked_moves(position, lexicon, limit=limit)) == limit:
        if plays[-1].score < plays[0].score:
            break
        limit *= _FIRST_RANKED
    if not plays:
        raise WordrackError("This list has no play for the rack. Go on with the game's own list.")
    tops = [play for play in plays if play.score == plays[0].score]
    return min(tops, key=_preference(position.board.rules))


def _preference(rules: Rules) -> Callable[[RankedMove], tuple[object, ...]]:
    def key(play: RankedMove) -> tuple[object, ...]:
        repeated = sum(n for n in Counter(play.leave).values() if n >= _AWKWARD_COPIES)
        word = [rules.tiles.alphabet.letters.index(tile) for tile in play.word.upper()]
        place = play.row, play.column, not play.across
        return play.tiles.count(BLANK), repeated, word, place, play.word

    return key
