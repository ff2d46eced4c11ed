"""Ranking the moves of a position."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from os import PathLike
from typing import Literal

from wordrack.board.arguments import require_type
from wordrack.board.board import Board, require_on_rack
from wordrack.board.move import Move, RankedMove, Square, as_square
from wordrack.board.position import Position
from wordrack.board.rules import Rules
from wordrack.board.scoring import run_through
from wordrack.engine.graphs import is_prepared, word_graph, wordless_graph
from wordrack.engine.kernel import native
from wordrack.engine.kernel.graph import Graph
from wordrack.engine.solver import Solver, make_squares
from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.lexicon import Lexicon, as_lexicon
from wordrack.lexicon.progress import Progress
from wordrack.tiles import BLANK, read_rack, without

__all__ = ["equity", "is_prepared", "plays", "prepare", "ranked_moves"]

Order = Literal["score", "equity"]

_EVERY_MOVE = 1 << 30


def plays(
    board: Board,
    rack: str,
    *,
    lexicon: Lexicon | str | PathLike[str] | None = None,
    limit: int | None = None,
    by: Order = "score",
    covering: Square | None = None,
    using: str = "",
) -> list[RankedMove]:
    """Every legal play of a rack, or the best `limit`, each with its score, leave and equity.

    `by="equity"` adds the exchanges and the pass. `covering` keeps the plays on or through one
    (row, column), and `using` the moves that take those tiles from the rack.

    Ties go to the higher score; then plays, exchanges, the pass; then across before down, the
    first square by row and column, and the word in ASCII order.
    """
    return ranked_moves(
        Position(board, rack),
        as_lexicon(lexicon),
        limit=limit,
        by=by,
        covering=covering,
        using=using,
    )


def ranked_moves(
    position: Position,
    lexicon: Lexicon,
    *,
    limit: int | None = None,
    by: Order = "score",
    covering: Square | None = None,
    using: str = "",
) -> list[RankedMove]:
    """`plays`, for a position."""
    if by not in ("score", "equity"):
        raise WordrackError(f"Cannot rank by {quoted(str(by))}. Use 'score' or 'equity'.")
    require_type(limit, int | None, "a whole number as the limit, or None for all moves")
    require_type(using, str, "the tiles to use as a string, such as 'Q?'")
    if limit is not None and limit < 0:
        raise WordrackError(f"The limit is {limit}. Give 0 or more, or None for all moves.")
    limit = _EVERY_MOVE if limit is None else min(limit, _EVERY_MOVE)
    _require_playable_rack(position)
    board, rules = position.board, position.board.rules
    if using:
        using = read_rack(using, rules.rack_size)
        require_on_rack(using, position.rack)
    covering = None if covering is None else as_square(covering)
    if covering is not None and not all(0 <= index < rules.size for index in covering):
        raise WordrackError(f"{covering} is off the board. Count from 0 to {rules.size - 1}.")
    # A filter may turn down any number of the best moves, so it needs them all.
    wanted = _EVERY_MOVE if using or covering is not None else limit
    with _solver(word_graph(lexicon), rules) as solver:
        moves = solver.moves(position, wanted, by == "equity")
        if using:
            moves = (move for move in moves if not without(using, move.tiles))
        if covering is not None:
            moves = (move for move in moves if _covers(board, move, covering))
        return list(islice(moves, limit))


def equity(position: Position, move: Move) -> float:
    """A move's score plus the value of its leave. Its words need not be valid."""
    _require_playable_rack(position)
    require_on_rack(move.tiles, position.rack)
    with _solver(wordless_graph(), position.board.rules) as solver:
        worth = solver.leave_value(position, without(position.rack, move.tiles))
    return (move.score * native.POINT + worth) / native.POINT


def prepare(lexicon: Lexicon, progress: Progress | None = None) -> None:
    """Load or build the lexicon's word graph now, rather than in the first search."""
    word_graph(lexicon, progress)


def _require_playable_rack(position: Position) -> None:
    """The kernel trusts a rack's size and tiles, so every rack passes through here."""
    rules = position.board.rules
    rack = read_rack(position.rack, rules.rack_size)
    if strange := rack.lstrip(rules.tiles.letters + BLANK):
        raise WordrackError(f"This game has no tile {strange[0]}. Use its own letters.")


def _covers(board: Board, move: Move, square: Square) -> bool:
    """Whether the play's word lies on a square. Either word of a one-tile play counts."""
    new = move.placements
    directions = (True, False) if len(new) == 1 else (move.across,)
    return bool(new) and any(
        square in run_through(board.rules, board.cells, new, min(new), across)
        for across in directions
    )


@contextmanager
def _solver(graph: Graph, rules: Rules) -> Iterator[Solver]:
    """Lend a solver to this thread. One that an exception interrupts is not used again."""
    idle = _idle_solvers(graph, rules)
    try:
        solver = idle.pop()
    except IndexError:
        solver = Solver(make_squares(graph, rules), rules)
    yield solver
    idle.append(solver)


@lru_cache(maxsize=8)
def _idle_solvers(graph: Graph, rules: Rules) -> list[Solver]:
    return []
