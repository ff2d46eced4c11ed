"""The moves at the root of an endgame: bounds on their values, and the way to the kernel.

The kernel's search (see `kernel/search/endgame`) says only whether a value reaches a target.
`RootMove` keeps the bounds that such tests prove, and finds a value by repeating them, as MTD(f)
does. The endgame and the pre-endgame are both built on it. Values are in the kernel's units, of
which `point` make a point.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import tanh
from operator import attrgetter
from typing import TypeVar

from wordrack.core.board import Board
from wordrack.core.move import EMPTY, PASS, Move
from wordrack.core.notation import make_play
from wordrack.core.position import Position
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.graphs import word_graph
from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.subracks import Subracks
from wordrack.engine.kernel.search.endgame import layout
from wordrack.engine.kernel.search.endgame.solver import PASS_TURN, Endgame, HaltedError, Turn
from wordrack.engine.kernel.search.state import Hand, State
from wordrack.engine.solver import make_lines, numbering
from wordrack.engine.workers import run_in_threads
from wordrack.lexicon.lexicon import Lexicon

EXHAUSTIVE = layout.EXHAUSTIVE
WIDTHS = (2, 5, 8, 12, 17, EXHAUSTIVE)  # The stages of iterative widening.
INFINITY = -layout.MINUS_INFINITY
_ESTIMATE_ERROR = 12  # Points by which a value that is not proved may well be wrong.
_WIDEST_SWING = 0.49  # From an even chance, for a value that is not proved.
_UNDECIDED = -1, -INFINITY, INFINITY  # Shared, since a rack may have thousands of root moves.
WIN = 2  # What `outcome` gives for one.


class RootMove:
    """A move at the root: `lower` and `upper` are proved bounds; `estimate` lies between them."""

    __slots__ = ("_decided", "endgame", "estimate", "lower", "turn", "upper", "width")

    def __init__(self, endgame: Endgame, turn: Turn, estimate: int, upper: int = INFINITY) -> None:
        self.endgame, self.turn = endgame, turn
        self.lower, self.upper = layout.MINUS_INFINITY, upper
        self.estimate = estimate if estimate < upper else upper  # Much quicker than `min`.
        self.width = -1  # Of the search that gave `estimate`; -1 before any.
        # The width of the last `decide`, and the range in which it found the value.
        self._decided = _UNDECIDED

    @property
    def is_exact(self) -> bool:
        """Whether the value is proved."""
        return self.lower == self.upper

    @property
    def decided_width(self) -> int:
        """The width of the widest `decide`, or -1 before any."""
        return self._decided[0]

    def test(self, target: int, width: int) -> int:
        """Return a bound on the value, which reaches `target` just if the value seems to.

        It moves `estimate`, and `lower` or `upper` too if the search was a proof.
        """
        if self.upper < target or self.lower >= target:
            return self.upper if self.upper < target else self.lower
        bound, is_proved = self._search(target, width)
        bound = max(self.lower, min(bound, self.upper))
        if bound >= target:
            self.estimate = max(self.estimate, bound)
            self.lower = bound if is_proved else self.lower
        else:
            self.estimate = min(self.estimate, bound)
            self.upper = bound if is_proved else self.upper
        return bound

    def evaluate(self, width: int, at_least: int = -INFINITY) -> None:
        """Set `estimate` to the value that a search of this width finds.

        The targets start at the old estimate and move in doubling steps, until the value is
        bracketed and can be bisected.
        """
        if self.width >= width and self.estimate >= at_least:
            return
        low, high = max(self.lower, at_least), self.upper
        decided_at, decided_low, decided_high = self._decided
        if decided_at > width and max(low, decided_low) <= min(high, decided_high):
            low, high = max(low, decided_low), min(high, decided_high)
        target, step = self.estimate, 1
        while low < high:
            target = max(low + 1, min(target, high))
            bound = self.test(target, width)
            if bound >= target:
                low, target = bound, bound + (step + 1) // 2
            else:
                high, target = bound, bound - step // 2
            if low > -INFINITY and high < INFINITY and not low < target <= high:
                target = (low + high + 1) // 2
            step *= 2
        self.estimate, self.width = low, width

    def decide(self, tie: int, width: int) -> None:
        """Find only whether the value is above `tie`, at it or below it."""
        if width < self.decided_width:
            return
        if self.estimate < tie:
            if self.test(tie, width) == tie:
                self.test(tie + 1, width)
        elif self.test(tie + 1, width) == tie:
            self.test(tie, width)
        low = -INFINITY if self.estimate < tie else min(self.estimate, tie + 1)
        self._decided = width, low, INFINITY if self.estimate > tie else max(self.estimate, tie - 1)

    def chance(self, lead: int) -> float:
        """Return the winning chance of a player who leads by `lead` units. A tie is half.

        Unless the bounds decide it, it is a smooth function of the estimate, and never 0 or 1.
        """
        if lead + self.lower > 0:
            return 1.0
        if lead + self.upper < 0:
            return 0.0
        if self.is_exact:
            return 0.5
        return 0.5 + _WIDEST_SWING * tanh(
            (lead + self.estimate) / (_ESTIMATE_ERROR * self.endgame.point)
        )

    def _search(self, target: int, width: int) -> tuple[int, bool]:
        return self.endgame.test(self.turn, target, width), self.endgame.search.proved


def list_root_moves(endgame: Endgame, most: int, kept: int = 0) -> list[RootMove]:
    """Return a root move for each of `Endgame.plays`, the best estimate first."""
    found = [RootMove(endgame, *play) for play in endgame.plays(most, kept)]
    return sorted(found, key=attrgetter("estimate"), reverse=True)


def remaining_width(width: int, rank: int) -> int:
    """Return the width left for the move of a rank, from 0. If negative, it is not searched."""
    return width if width == EXHAUSTIVE else width - rank.bit_length()


def outcome(value: int, tie: int) -> int:
    """2 for a value that wins, 1 for the one that ties, and 0 for one that loses."""
    return (value > tie) + (value >= tie)


def by_estimate(root: RootMove) -> int:
    """The key that sorts root moves from the best."""
    return -root.estimate


MOST_MEMORY = 256 << 20  # Bytes, for all the tables of one analysis.
UNLIMITED = 1 << 62  # Nodes, or plays.

Task = TypeVar("Task")


class EndgameAdapter:
    """Sets up endgames on the board of a position, and translates their turns.

    It holds on to none of them, so that no cycle delays the freeing of their tables.
    """

    def __init__(self, position: Position, lexicon: Lexicon, budget: Budget) -> None:
        self.position = position
        self.rules = position.board.rules
        self.numbering = numbering(self.rules.tiles.alphabet)
        self._graph = word_graph(lexicon.spelled_in(self.rules.tiles.alphabet))
        self._budget = budget
        self.must_stop: bool | None = None  # If not None, it overrules the budget.
        # Whether the game goes on after a pass or an exchange.
        self.pass_continues = position.scoreless_turns + 1 < self.rules.scoreless_limit
        self.point = 3 if position.ending == "home" else 1
        self.lead = (position.scores[0] - position.scores[1]) * self.point

    def endgame(self, mine: str, theirs: str, sharers: int = 1) -> Endgame:
        """Return the endgame between two racks, with one of `sharers` equal parts of the memory."""
        position, numbers = self.position, self.numbering.numbers
        lines = make_lines(self._graph, self.rules)
        letters = self.numbering.bits(self.rules.tiles.letters)
        state = State(self.rules, Hand(Subracks(lines, letters)), Hand(Subracks(lines, letters)))
        scoreless = min(position.scoreless_turns, self.rules.scoreless_limit)
        racks, is_home = (numbers(mine), numbers(theirs)), position.ending == "home"
        state.load(numbers(position.board.cells), racks, b"", (0, 0), scoreless, is_home)
        endgame = Endgame(state, MOST_MEMORY // sharers, self.is_interrupted)
        endgame.search.limit = UNLIMITED
        return endgame

    def is_interrupted(self) -> bool:
        """Whether the searches are to stop."""
        return self._budget.is_interrupted() if self.must_stop is None else self.must_stop

    def run_tasks(self, workers: Sequence[Callable[[Task], object]], tasks: Sequence[Task]) -> None:
        """Do tasks on threads. A halt ends only its task, but an error stops every search."""

        def guarded(work: Callable[..., object], *arguments: object) -> None:
            try:
                work(*arguments)
            except HaltedError:
                return
            except BaseException:  # Ctrl-C too.
                self.must_stop = True
                raise

        guarded(run_in_threads, [partial(guarded, worker) for worker in workers], tasks)

    def points(self, value: int) -> int:
        """A value in whole points, without the part that breaks a tie."""
        return (value + self.point // 2) // self.point

    def turn(self, move: Move) -> Turn:
        """A play or the pass, just as the kernel would list it."""
        if not move.word:
            return PASS_TURN
        placements, size = move.placements, self.rules.size
        row, column = min(placements)
        is_across = move.across
        if len(placements) == 1:
            line = self.position.board.rows[row]
            is_across = line[max(0, column - 1) : column + 2].strip(EMPTY) != ""
        elif move.mirrored:
            row, column, is_across = column, row, True
        numbers = self.numbering.numbers("".join(placements.values()))
        tiles = sum(number << native.TILE_BITS * index for index, number in enumerate(numbers))
        place = row * size + column + (0 if is_across else size * size)
        return place, tiles, move.score * self.point

    def move(self, turn: Turn, board: Board) -> Move:
        """The move that a turn makes on a board."""
        place, tiles, _ = turn
        if not tiles:
            return PASS
        size, new = self.rules.size, {}
        is_down, cell = divmod(place, size * size)
        while tiles:
            if board.cells[cell] == EMPTY:
                tiles, number = divmod(tiles, 1 << native.TILE_BITS)
                new[divmod(cell, size)] = self.numbering.tiles([number])
            cell += size if is_down else 1
        return make_play(self.rules, board.cells, new, not is_down)

    def line(self, turns: Sequence[Turn]) -> tuple[Move, ...]:
        """The moves that turns make, one after another."""
        board, moves = self.position.board.copy(), []
        for turn in turns:
            moves.append(self.move(turn, board))
            if moves[-1].word:
                board.push(moves[-1])
        return tuple(moves)
