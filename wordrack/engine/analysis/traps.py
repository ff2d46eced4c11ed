"""Traps: ways to win a lost endgame, if the opponent replies by equity and does not look ahead.

Such an opponent's replies are known, so only the player's own moves branch. This is a best-first
search of those. A line is judged by a playout, in which both sides finish by equity, and the line
that loses by least is the next to be extended. The first line that wins ends the search.
"""

from dataclasses import replace
from heapq import heappop, heappush

from wordrack.core.move import RankedMove
from wordrack.core.position import Position
from wordrack.engine.analysis.simulation import self_play_from
from wordrack.engine.plays import ranked_moves
from wordrack.engine.solver import WHOLE_GAME, SelfPlayMatch, Solver
from wordrack.lexicon.lexicon import Lexicon

_Turn = tuple[int, int, int]  # A score, a place and tiles, as the kernel's `State` plays them.
_Line = tuple[_Turn, ...]


def find_trap(position: Position, lexicon: Lexicon, playouts: int) -> RankedMove | None:
    """Return the first move of a line that beats `expert`, or None if so many playouts find none.

    The bag must be empty, and the ending one in which a player goes out.
    """
    experts = self_play_from(replace(position, opponent_rack=position.unseen), lexicon)
    game, state = experts.games[0], experts.games[0].state
    # Each has the points by which its playout lost, the rank of its first move, and its turns.
    lines: list[tuple[int, int, _Line]] = [(0, 0, ())]
    while lines and playouts:
        _, first, line = heappop(lines)
        _replay(experts, line)
        for rank, turn in enumerate(_own_turns(experts, playouts)):
            playouts -= 1
            first = first if line else rank
            _replay(experts, (*line, turn))
            game.play_on(1)
            reply = [] if state.is_over else _ranked_turns(experts.solvers[1], 1)
            game.play_on(WHOLE_GAME)
            if state.result() > 0:
                return ranked_moves(position, lexicon, limit=first + 1, by="equity")[first]
            if reply:
                deficit = state.second.score - state.first.score
                heappush(lines, (deficit, first, (*line, turn, *reply)))
    return None


def _replay(experts: SelfPlayMatch, line: _Line) -> None:
    state = experts.games[0].state
    state.restore()
    for turn in line:
        state.play(*turn)


def _own_turns(experts: SelfPlayMatch, most: int) -> list[_Turn]:
    """The player's best moves by equity, in the game as it stands."""
    solver, other = experts.solvers[0], experts.games[0].state.second
    solver.generator.racks.update()
    solver.leaves.evaluate(0, other.size(), other.face())
    solver.generator.generate(most, True, 0)
    return _ranked_turns(solver, most)


def _ranked_turns(solver: Solver, most: int) -> list[_Turn]:
    ranking = solver.generator.ranking
    ranks = range(min(most, ranking.count))
    return [(ranking.score(rank), ranking.place(rank), ranking.packed(rank)) for rank in ranks]
