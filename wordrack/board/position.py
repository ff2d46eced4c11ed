"""A position: what the player to move can see."""

from dataclasses import KW_ONLY, dataclass

from wordrack.board.arguments import require_type
from wordrack.board.board import RACK_WANTED, Board
from wordrack.tiles import as_rack_tiles, read_rack, without

POSITION_WANTED = "a Position, such as `Position(board, rack)` or `game.position()`"


@dataclass(frozen=True)
class Position:
    """A board, the rack of the player to move, and the scores, that player's first.

    `opponent_rack` and `lexicon` (a name) are known only from a file; a game leaves them empty.
    """

    board: Board
    rack: str = ""
    _: KW_ONLY
    scores: tuple[int, ...] = (0, 0)
    scoreless_turns: int = 0
    opponent_rack: str = ""
    lexicon: str | None = None

    def __post_init__(self) -> None:
        require_type(self.board, Board, "a Board, such as `Board()` or `position.board`")
        require_type(self.rack, str, RACK_WANTED)
        # Any length will do: real records list racks of eight.
        object.__setattr__(self, "rack", read_rack(self.rack, len(self.rack), least=0))

    @property
    def unseen(self) -> str:
        """The tiles in the bag or on other racks, in order, blanks last."""
        seen = as_rack_tiles(self.board.tiles) + self.rack
        return without(self.board.rules.tiles.all_tiles, seen)

    @property
    def bag_size(self) -> int:
        """The tiles in the bag. Until it is empty, every other rack is full."""
        return max(0, len(self.unseen) - (len(self.scores) - 1) * self.board.rules.rack_size)
