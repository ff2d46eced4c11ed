"""What a change to the champion's search adds: `python -m benchmarks.champion_ideas 8 20 plies=4`.

A match needs some 20,000 games to show a gain of one point in a hundred, so this scores single
moves. It takes the undecided positions with so many tiles in the bag from games between experts.
Where the champion's move is not the expert's, both are played out by experts on the same fresh
draws, with the racks that would have made the expert play its last move. The mean difference,
times the number of such positions in a game, is what that phase adds to the share of games won.

Each further argument changes fields of the champion's `Search` or of its `ErrorModel`, such as
`plies=3,racks=0`.
"""

import argparse
import random
import time
from ast import literal_eval
from dataclasses import replace
from statistics import fmean

from benchmarks.champion import margin_95
from wordrack import Lexicon, Position, match
from wordrack.core.move import Move
from wordrack.engine.analysis.candidates import ranked
from wordrack.engine.analysis.champion import champion_move, usual_search
from wordrack.engine.analysis.inference import ErrorModel, infer_leave
from wordrack.engine.analysis.simulation import Sampler
from wordrack.engine.analysis.winning import static_chance
from wordrack.engine.players import computer
from wordrack.engine.solver import WHOLE_GAME

GAMES, SEED = 600, 1000
UNDECIDED = 0.03, 0.95  # The winning chances, by equity, of the positions that count.
NEVER_ERRS = ErrorModel(judgement=0.01, oversights=0, blunders=1e-9)
RACKS, PLAYOUTS = 1000, 200
# With a fuller bag, playing to the end adds far more noise than it removes bias.
LARGEST_PLAYED_OUT, PLIES = 20, 6


class Case:
    """A position, the expert's move there, and the values of the moves played out so far."""

    def __init__(self, position: Position, usual: Move, lexicon: Lexicon) -> None:
        self.position, self.usual, self._lexicon = position, usual, lexicon
        self._values: dict[str, float] = {}

    def gain(self, move: Move) -> float:
        """How much more a move is worth than the expert's."""
        return 0.0 if str(move) == str(self.usual) else self._value(move) - self._value(self.usual)

    def _value(self, move: Move) -> float:
        if str(move) not in self._values:
            position, lexicon = self.position, self._lexicon
            inference = infer_leave(position, lexicon, racks=RACKS, seed=SEED, model=NEVER_ERRS)
            plies = WHOLE_GAME if position.bag_size <= LARGEST_PLAYED_OUT else PLIES
            kept = inference.kept_tiles() if inference else None
            sampler = Sampler(position, lexicon, plies, kept)
            first = random.Random(position.board.cells).getrandbits(62)
            [values] = sampler.utilities([ranked(position, move)], range(first, first + PLAYOUTS))
            self._values[str(move)] = fmean(values)
        return self._values[str(move)]


def undecided_cases(lexicon: Lexicon, bags: range) -> list[Case]:
    """Both players' undecided positions with such bags, in a fixed random order."""
    expert, cases = computer("expert", lexicon), []

    def player(position: Position) -> Move:
        move = expert(position)
        if position.bag_size in bags:
            chance = static_chance(position, ranked(position, move))
            if UNDECIDED[0] < chance < UNDECIDED[1]:
                cases.append(Case(position, move, lexicon))
        return move

    for seed in range(SEED, SEED + GAMES):
        match([player, player], lexicon=lexicon, games=1, seed=seed)
    random.Random(SEED).shuffle(cases)
    return cases


def try_change(case: Case, lexicon: Lexicon, change: str) -> tuple[float, float]:
    """Return what the changed champion's move gains, and the CPU time that it took."""
    fields = dict(each.split("=") for each in change.split(",") if each)
    values = {name: literal_eval(value) for name, value in fields.items()}
    search = usual_search(case.position)
    errors = {name: values.pop(name) for name in vars(search.opponent) if name in values}
    search = replace(search, opponent=replace(search.opponent, **errors), **values)
    start = time.process_time()
    move = champion_move(lexicon, 0, case.position, search)
    seconds = time.process_time() - start
    return case.gain(move), seconds


def main() -> None:
    """Print what the champion gains as it is, and then what each change adds to that."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("smallest_bag", type=int)
    parser.add_argument("largest_bag", type=int)
    parser.add_argument("changes", nargs="*")
    parser.add_argument("--positions", type=int, default=200)
    options = parser.parse_intermixed_args()
    lexicon = Lexicon.load("sowpods")
    cases = undecided_cases(lexicon, range(options.smallest_bag, options.largest_bag + 1))
    per_game, cases = len(cases) / (2 * GAMES), cases[: options.positions]
    usual = [0.0] * len(cases)
    for change in "", *options.changes:
        gains, seconds = zip(*(try_change(case, lexicon, change) for case in cases), strict=True)
        added = [100 * per_game * (gain - old) for gain, old in zip(gains, usual, strict=True)]
        usual = usual if change else [*gains]
        print(
            f"{change or 'as it is'}: {fmean(added):+.2f} +/- {margin_95(added):.2f} wins in 100, "
            f"{per_game * fmean(seconds):.2f} s a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
