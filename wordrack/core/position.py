"""A position: what the player to move can see."""

from dataclasses import KW_ONLY, dataclass, field, fields

from wordrack.core.arguments import require_type
from wordrack.core.board import RACK_WANTED, Board
from wordrack.core.history import ObservedTurn
from wordrack.core.rules import LAST_TURNS, require_ending
from wordrack.core.tiles import read_rack, remove_tiles
from wordrack.errors import WordrackError

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
LARGEST_SCORE = 999_999
POSITION_WANTED = "a Position, such as `Position(board, rack)` or `game.position()`"


@dataclass(frozen=True, repr=False)
class Position:
    """A board, the rack of the player to move, and the scores, that player's first.

    `opponent_rack` and `lexicon` (a name) are known only from a file; a game leaves them empty.
    `ending` is `tournament`, `home` or `last-turns`, by default as the rules have it. Under the
    last, with the bag empty, `last_turns` is how many turns are left, this one included, if known.
    `opponent_turn` is what a game or a record showed of the turn before. It is no part of a
    position's equality or of its text.

    >>> position = Position(Board(), "aeinrs?")
    >>> position.rack, len(position.unseen), position.bag_size
    ('AEINRS?', 93, 86)
    """

    board: Board
    rack: str = ""
    _: KW_ONLY
    scores: tuple[int, ...] = (0, 0)
    scoreless_turns: int = 0
    opponent_rack: str = ""
    lexicon: str | None = None
    ending: str = ""
    last_turns: int | None = None
    opponent_turn: ObservedTurn | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        require_type(self.board, Board, "a Board, such as `Board()` or `position.board`")
        alphabet = self.board.rules.tiles.alphabet
        for name, rack in ("rack", self.rack), ("opponent_rack", self.opponent_rack):
            require_type(rack, str, RACK_WANTED)
            if rack:  # Any length will do: real records list racks of eight.
                object.__setattr__(self, name, read_rack(rack, 2 * len(rack), 0, alphabet))
        require_type(self.opponent_turn, ObservedTurn | None, "the `opponent_turn` of a position")
        if self.ending == "":
            object.__setattr__(self, "ending", self.board.rules.ending)
        require_ending(self.ending)
        if self.last_turns is not None and self.last_turns not in range(len(self.scores) + 1):
            raise WordrackError(
                f"Each player has one last turn. Give 0 to {len(self.scores)} as the turns left."
            )

    def __repr__(self) -> str:
        names = [each.name for each in fields(self) if each.repr]
        if self.last_turns is None:
            names.remove("last_turns")
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        alphabet = self.board.rules.tiles.alphabet
        return alphabet.to_notation(f"Position({values})")

    @property
    def unseen(self) -> str:
        """The tiles in the bag or on other racks, in order, blanks last."""
        return remove_tiles(self.board.unplayed, self.rack)

    @property
    def bag_size(self) -> int:
        """The tiles in the bag. Until it is empty, every other rack is full."""
        return max(0, len(self.unseen) - (len(self.scores) - 1) * self.board.rules.rack_size)


def observed_turn(position: Position) -> ObservedTurn | None:
    """The opponent's last turn, unless a program has changed the board since."""
    turn = position.opponent_turn
    return turn if turn and turn.cells == position.board.cells else None


def last_turns_left(position: Position) -> int | None:
    """The turns left, this one included, if the last turns have begun; otherwise None.

    Where the position does not say, every player is taken to have theirs still, unless the racks
    show otherwise: only whoever drew the last tile can begin a last turn without a full rack.
    """
    if position.ending != LAST_TURNS or position.bag_size:
        return None
    if position.last_turns is not None:
        return position.last_turns
    is_short = len(position.rack) < position.board.rules.rack_size
    return 1 if is_short or not position.unseen else len(position.scores)


def has_scores(position: Position) -> bool:
    """Whether the scores are known. A grid or a picture has none, and gives 0 for each player."""
    return any(position.scores) or not position.board.tiles


def require_scores_in_limits(position: Position) -> None:
    """Raise WordrackError unless each player has a whole score that files and searches can hold."""
    if len(position.scores) < FEWEST_PLAYERS or not all(
        isinstance(score, int) and abs(score) <= LARGEST_SCORE for score in position.scores
    ):
        raise WordrackError(f"Give a whole score for each player, of at most {LARGEST_SCORE:,}.")
