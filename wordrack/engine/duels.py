"""Setting up the kernel's fast games between players who take the best move."""

from wordrack.board.rules import STANDARD
from wordrack.engine.kernel.duel import Duel, Seat
from wordrack.engine.kernel.graph import Graph
from wordrack.engine.leaves import LeaveModel, model_for
from wordrack.engine.numbering import tile_numbers
from wordrack.engine.solver import Solver, make_squares

DUEL_LEVELS = ("greedy", "expert")
WHOLE_GAME = 1 << 30  # Turns.


def level_model(level: str) -> LeaveModel | None:
    """The leave values that one of `DUEL_LEVELS` plays by."""
    return model_for(STANDARD.tiles) if level == "expert" else None


class Table:
    """Two players at a standard board, each with a leave model or, for highest score, with None."""

    def __init__(self, graph: Graph, models: list[LeaveModel | None]) -> None:
        rules = STANDARD
        self.squares = make_squares(graph, rules)
        self.solvers = [Solver(self.squares, rules, model) for model in models]
        self._seats = [
            Seat(solver.generator, solver.leaves, model is not None)
            for solver, model in zip(self.solvers, models, strict=True)
        ]
        self._duel = Duel(
            tile_numbers(rules.tiles.all_tiles), rules.rack_size, rules.scoreless_limit
        )

    def play(self, seed: int, starter: int, turns: int = WHOLE_GAME) -> tuple[int, int]:
        """Play a game, or its first `turns`, and return the two players' scores."""
        self._duel.play(self._seats[starter], self._seats[1 - starter], seed, turns)
        return self._seats[0].score, self._seats[1].score
