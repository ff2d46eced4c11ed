"""What the champion's traps add to its endgame solver: `python -m benchmarks.champion_traps`.

Two experts play a game. If it is close, its loser plays the endgame again, as the champion and as
the solver alone. An endgame hides nothing and draws nothing, so each needs playing only once.
"""

import argparse
from collections.abc import Callable
from copy import copy
from statistics import fmean

from benchmarks.champion import margin_95
from wordrack import Game, Lexicon, Move, Position
from wordrack.engine.analysis.champion import champion_move, solve
from wordrack.engine.analysis.traps import find_trap
from wordrack.engine.analysis.winning import final_result
from wordrack.engine.players import computer

CLOSE, PLAYOUTS = 60, 3000  # The points by which such a game is lost, and the search for a win.


def final_lead(game: Game, seat: int, player: Callable[[Position], Move]) -> int:
    """A seat's lead once `player` has finished a copy of the game for it, against `expert`."""
    game, expert = copy(game), computer("expert", game.lexicon)
    while not game.is_over:
        game.make((player if game.to_move == seat else expert)(game.position()))
    return game.scores[seat] - game.scores[1 - seat]


def gain(lexicon: Lexicon, seed: int) -> float:
    """What traps add to one game's result, as a mean over its two seats."""
    game, expert = Game(["human", "human"], lexicon=lexicon, seed=seed), computer("expert", lexicon)
    while game.bag and not game.is_over:
        game.make(expert(game.position()))
    lead = final_lead(game, 0, expert)
    loser = int(lead > 0)
    if not game.is_over and game.to_move != loser:
        game.make(expert(game.position()))
    if game.is_over or abs(lead) > CLOSE or not find_trap(game.position(), lexicon, PLAYOUTS):
        return 0.0
    trapping = final_lead(game, loser, lambda position: champion_move(lexicon, 0, position))
    solving = final_lead(game, loser, lambda position: solve(position, lexicon).move)
    return (final_result(trapping) - final_result(solving)) / 2


def main() -> None:
    """Play the games."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    lexicon = Lexicon.load("sowpods")
    gains = [100 * gain(lexicon, seed) for seed in range(1000, 1000 + parser.parse_args().games)]
    print(f"traps: {fmean(gains):+.2f} +/- {margin_95(gains):.2f} wins in 100")


if __name__ == "__main__":
    main()
