"""Ranking the moves of a position by score or by equity, without looking ahead.

A move's equity is its score plus the value of its leave, the tiles that it keeps. The kernel
generates the moves; this module checks the arguments and applies the filters.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Literal

from wordrack.core.arguments import require_type
from wordrack.core.board import Board, require_on_rack
from wordrack.core.move import Move, RankedMove, Square, as_square
from wordrack.core.position import Position
from wordrack.core.progress import Progress
from wordrack.core.rules import LAST_TURNS, Rules
from wordrack.core.scoring import run_through
from wordrack.core.tiles import BLANK, read_rack, remove_tiles
from wordrack.engine.familiar import familiar_part, familiar_words
from wordrack.engine.graphs import word_graph, wordless_graph
from wordrack.engine.kernel import native
from wordrack.engine.kernel.graph.graph import Graph
from wordrack.engine.leaves import trained_model
from wordrack.engine.solver import Solver, make_lines
from wordrack.errors import WordrackError, advise, printable, quoted
from wordrack.lexicon.lexicon import Lexicon

Order = Literal["score", "equity"]

Choose = Callable[[Iterator[RankedMove]], Iterator[RankedMove]]  # A filter that keeps the order.

MOST_MOVES = 3_000_000  # Only three blanks or more come near.

_EVERY_MOVE = MOST_MOVES + 1  # A ranking that reaches this length has too many.
_RANKED_PER_WANTED = 32  # With a filter, the first try ranks this many times the limit.


def ranked_moves(
    position: Position,
    lexicon: Lexicon,
    *,
    limit: int | None = None,
    by: Order = "score",
    covering: Square | None = None,
    using: str = "",
    familiar: bool = False,
    merge_blanks: bool = False,
) -> list[RankedMove]:
    """The moves of a position, best first. `wordrack.plays` explains the options."""
    if by not in ("score", "equity"):
        raise WordrackError(f"Cannot rank by {quoted(str(by))}. Use 'score' or 'equity'.")
    require_type(limit, int | None, "a whole number as the limit, or None for all moves")
    require_type(using, str, "the tiles to use as a string, such as 'Q?'")
    if limit is not None and limit < 0:
        raise WordrackError(f"The limit is {limit}. Give 0 or more, or None for all moves.")
    limit = _EVERY_MOVE if limit is None else min(limit, _EVERY_MOVE)
    board, rules = position.board, position.board.rules
    if using:
        using = read_rack(using, rules.rack_size, alphabet=rules.tiles.alphabet)
        require_on_rack(using, position.rack, rules.tiles.alphabet)
    covering = None if covering is None else as_square(covering)
    if covering is not None and not all(0 <= index < rules.size for index in covering):
        raise WordrackError(f"{covering} is off the board. Count from 0 to {rules.size - 1}.")

    def choose(moves: Iterator[RankedMove]) -> Iterator[RankedMove]:
        if using:
            moves = (move for move in moves if not remove_tiles(using, move.tiles))
        if covering is not None:
            moves = (move for move in moves if _covers(board, move, covering))
        return _merge_blank_placements(moves) if merge_blanks else moves

    is_filtered = using or covering is not None or merge_blanks
    lexicon = _require_familiar(lexicon) if familiar else lexicon
    return chosen_moves(
        position, lexicon, choose if is_filtered else None, limit=limit, by_equity=by == "equity"
    )


def chosen_moves(
    position: Position, lexicon: Lexicon, choose: Choose | None, *, limit: int, by_equity: bool
) -> list[RankedMove]:
    """The first `limit` moves that `choose` lets through, when it is given them best first."""
    _require_playable_rack(position)
    rules = position.board.rules
    with borrow_solver(word_graph(lexicon.spelled_in(rules.tiles.alphabet)), rules) as solver:
        # Ranking the best few is far quicker than ranking all. So try a few, and rank them all only
        # if the filter leaves too few of those.
        for wanted in (limit * _RANKED_PER_WANTED, _EVERY_MOVE) if choose else (limit,):
            ranked = solver.moves(position, min(wanted, _EVERY_MOVE), by_equity)
            is_cut = solver.generator.ranking.count >= min(wanted, _EVERY_MOVE)
            if limit == solver.generator.ranking.count == _EVERY_MOVE:
                break
            moves = list(islice(choose(ranked) if choose else ranked, limit))
            if len(moves) == limit or not is_cut:
                return moves
    raise WordrackError(
        f"This rack has more than {MOST_MOVES:,} moves, too many to list or to filter. "
        "Ask for only the best few."
    )


def equity(position: Position, move: Move) -> float:
    """A move's score plus the value of its leave. Its words need not be valid."""
    _require_playable_rack(position)
    rules = position.board.rules
    require_on_rack(move.tiles, position.rack, rules.tiles.alphabet)
    with borrow_solver(wordless_graph(len(rules.tiles.alphabet.letters)), rules) as solver:
        worth = solver.leave_value(position, remove_tiles(position.rack, move.tiles))
    return (move.score * native.POINT + worth) / native.POINT


def load_word_graph(lexicon: Lexicon, progress: Progress | None = None) -> None:
    """Load or build the lexicon's word graph now, rather than in the first search."""
    word_graph(lexicon, progress)


def _require_playable_rack(position: Position) -> None:
    """The kernel trusts a rack's size and tiles, so every rack passes through here."""
    rules = position.board.rules
    rack = read_rack(position.rack, rules.rack_size, alphabet=rules.tiles.alphabet)
    if strange := rack.lstrip(rules.tiles.letters + BLANK):
        shown = rules.tiles.alphabet.to_notation(strange[0])
        raise WordrackError(f"This game has no tile {shown}. Use its own letters.")


def _require_familiar(lexicon: Lexicon) -> Lexicon:
    if not (familiar := familiar_part(lexicon)):
        raise WordrackError(
            f"No familiar words are known for the list {printable(lexicon.name)}. "
            "Use an English list, or all of this one's words."
        )
    return familiar


def _merge_blank_placements(moves: Iterator[RankedMove]) -> Iterator[RankedMove]:
    """The moves, less each play that spells the same word in the same place as an earlier one."""
    seen = set()
    for move in moves:
        spelling = move.row, move.column, move.across, move.word.upper(), move.exchanged
        if spelling not in seen:
            seen.add(spelling)
            yield move


def _covers(board: Board, move: Move, square: Square) -> bool:
    """Whether the play's word lies on a square. Either word of a one-tile play counts."""
    new = move.placements
    directions = (True, False) if len(new) == 1 else (move.across,)
    return bool(new) and any(
        square in run_through(board.rules, board.cells, new, min(new), across)
        for across in directions
    )


@contextmanager
def borrow_solver(graph: Graph, rules: Rules) -> Iterator[Solver]:
    """Take a solver from a pool, and put it back afterwards.

    A solver is slow to make, and only one thread may use it at a time. One that an exception
    interrupts may be half updated, so it is not put back.
    """
    idle = _idle_solvers(graph, rules)
    try:
        solver = idle.pop()
    except IndexError:
        solver = Solver(make_lines(graph, rules), rules)
    yield solver
    idle.append(solver)


@lru_cache(maxsize=8)
def _idle_solvers(graph: Graph, rules: Rules) -> list[Solver]:
    return []


def is_last_scoreless_turn(position: Position) -> bool:
    """Whether an exchange or a pass would end the game."""
    return position.scoreless_turns + 1 >= position.board.rules.scoreless_limit


def must_keep_playing(position: Position) -> bool:
    """Whether an exchange or a pass would end the game without a safe lead."""
    lead = position.scores[0] - max(position.scores[1:], default=0)
    leftovers = "" if position.ending == LAST_TURNS else position.rack
    is_safe = lead > position.board.rules.tiles.value(leftovers)
    return is_last_scoreless_turn(position) and not is_safe


def only_plays(moves: Iterator[RankedMove]) -> Iterator[RankedMove]:
    """The moves that keep a game going."""
    return (move for move in moves if move.word)


_LEVELS_USING_FAMILIAR_WORDS = ("beginner", "casual")
_LEVELS_USING_EQUITY = ("club", "expert", "champion")


def missing_data_notices(
    lexicon: Lexicon, rules: Rules, *, players: Collection[object] = (), equity: bool = False
) -> list[str]:
    """Return a notice for each kind of data that is needed but missing.

    Equity needs trained leave values, and the weak levels need familiar words. `players` are the
    levels in a game, and `equity` says that an answer uses equity.
    """
    notices = []
    if (equity or any(kind in _LEVELS_USING_EQUITY for kind in players)) and not trained_model(
        rules.tiles
    ):
        notices.append(
            "These tiles have no trained leave values, so equity goes by a rule of thumb."
            + advise(
                " To learn them, run `wordrack train` with the same --rules and --lexicon.", page=""
            )
        )
    if any(kind in _LEVELS_USING_FAMILIAR_WORDS for kind in players) and not familiar_words(
        lexicon
    ):
        notices.append(
            f"{_no_familiar_words(lexicon)}, so beginner and casual prefer its short words."
        )
    return notices


def familiar_notice(lexicon: Lexicon) -> str | None:
    """Why a list cannot be filtered for familiar words, or None if it can."""
    return (
        None
        if familiar_words(lexicon)
        else f"{_no_familiar_words(lexicon)}, so all words are shown."
    )


def _no_familiar_words(lexicon: Lexicon) -> str:
    return f"No familiar words are known for the list {printable(lexicon.name)}"
