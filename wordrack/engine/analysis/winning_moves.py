"""Which moves win an endgame, and the line by which any one move wins or fails."""

from wordrack.core.move import Move
from wordrack.core.position import Position
from wordrack.core.rules import LAST_TURNS
from wordrack.engine.analysis.after_move import ends_game, position_after
from wordrack.engine.analysis.analyse import analyse
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.root_moves import (
    EXHAUSTIVE,
    UNLIMITED,
    EndgameAdapter,
    RootMove,
    list_root_moves,
)
from wordrack.engine.kernel.search.endgame.solver import PASS_TURN, HaltedError
from wordrack.lexicon.lexicon import Lexicon


def only_winning_move(position: Position, lexicon: Lexicon, nodes: int) -> Move | None:
    """Return the move that wins an endgame, if so many nodes prove that no other does.

    The pass is a move too, and a tie is no win.
    """
    if position.ending == LAST_TURNS:  # Its search is exact only once it has valued every move.
        analysis = analyse(position, lexicon=lexicon, top=2, nodes=nodes, threads=1, explain="none")
        winners = [each.move for each in analysis.plays if each.win == 1]
        return winners[0] if analysis.exact and len(winners) == 1 else None
    adapter = EndgameAdapter(position, lexicon, Budget())
    endgame, target = adapter.endgame(position.rack, position.unseen), 1 - adapter.lead
    roots = [*list_root_moves(endgame, UNLIMITED), RootMove(endgame, PASS_TURN, 0)]
    endgame.search.limit = nodes
    wins = (root.turn for root in roots if root.test(target, EXHAUSTIVE) >= target)
    try:
        first, second = next(wins, None), next(wins, None)
    except HaltedError:
        return None
    return adapter.move(first, position.board) if first and not second else None


def best_replies(position: Position, move: Move, lexicon: Lexicon, nodes: int) -> tuple[Move, ...]:
    """Return the best line after a move in an endgame. It is empty if the move ends the game."""
    if ends_game(position, move):
        return ()
    after = position_after(position, move, position.unseen)
    return analyse(after, lexicon=lexicon, top=1, nodes=nodes, threads=1, explain="none").line
