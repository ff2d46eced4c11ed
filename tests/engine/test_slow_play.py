"""Endgames with a stuck tile against a plain negamax, on lists so dense that tiles interlock."""

import random
from collections import Counter
from itertools import product

import pytest

from tests.engine.test_endgame_oracle import Negamax, check_endgame
from wordrack import Board, Lexicon, Move, Position, Rules, TileSet
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.root_moves import EXHAUSTIVE, EndgameAdapter
from wordrack.engine.kernel.search.endgame.solver import PASS_TURN

OUT_OF_REACH = 10**6


def stuck_position(seed, tiles, theirs, hooks):
    """So many tiles to move against `theirs`, and a lexicon with `hooks` words that have a Q."""
    chance = random.Random(seed)
    size = chance.choice([3, 4, 4, 5] if tiles < 4 else [3, 4])
    cells = ["."] * size**2
    for cell in chance.sample(
        range(size**2), chance.choice([0, 1, 1, 2, 3, 5] if hooks else [1, 2, 3])
    ):
        cells[cell] = chance.choice("ABCABCa")
    rack = "".join(chance.choices("ABC?", [5, 5, 5, 1], k=tiles))
    counts = Counter("?" if tile.islower() else tile for tile in "".join(cells) + rack + theirs)
    values = {letter: (counts[letter], chance.choice([0, 1, 2, 10])) for letter in "ABCQ"}
    rules = Rules(
        layout=tuple("".join(chance.choices("....dtqDTQ", k=size)) for _ in range(size)),
        tiles=TileSet(values, blanks=counts["?"]),
        rack_size=max(tiles + chance.choice([0, 0, 1]), len(theirs)),
        bingo_bonus=chance.choice([0, 50]),
        scoreless_limit=chance.choice([2, 3, 6] if hooks else [3, 6]),
    )
    share = chance.choice([0.2, 0.35, 0.5])
    spellings = ["".join(word) for length in (2, 3, 4) for word in product("ABC", repeat=length)]
    words = ["AB", *(word for word in spellings if chance.random() < share)]
    words += ["Q" + word for word in chance.choices(words, k=hooks)]
    rows = ["".join(cells[start : start + size]) for start in range(0, size**2, size)]
    position = Position(
        Board(rows, rules=rules),
        rack,
        scores=(chance.randint(0, 12), chance.randint(0, 60)),
        ending=chance.choice(["tournament", "home"]),
    )
    return position, Lexicon.from_words(words, rules=rules)


def bound_after_pass(position, lexicon):
    """The slow play's bound: it refutes a target that is out of reach, so the search returns it."""
    adapter = EndgameAdapter(position, lexicon, Budget())
    endgame = adapter.endgame(position.rack, "Q")
    return adapter.points(endgame.test(PASS_TURN, OUT_OF_REACH, EXHAUSTIVE))


@pytest.mark.parametrize(
    ("row", "words", "value"),
    [(".A.B.", ["CA", "BC", "CACBC"], 2 + 2 + 5 + 20), (".....", ["CC", "CCC"], 2 + 3 + 20)],
    ids=["two words and then the one that joins them", "an empty board"],
)
def test_the_bound_counts_rare_ways_to_play_out(row, words, value):
    counts = {"A": (row.count("A"), 1), "B": (row.count("B"), 1), "C": (3, 1), "Q": (1, 10)}
    rules = Rules(layout=(".....",) * 5, tiles=TileSet(counts, blanks=0), rack_size=4)
    position = Position(Board([".....", ".....", row, ".....", "....."], rules=rules), "CCC")
    lexicon = Lexicon.from_words(words, rules=rules)
    assert bound_after_pass(position, lexicon) >= Negamax(position, lexicon).of(Move())[0] == value


@pytest.mark.parametrize(("tiles", "cases"), [(1, 40), (2, 120), (3, 160)])
def test_the_bound_on_a_slow_play_is_never_too_low_and_often_exact(tiles, cases):
    exact = 0
    for seed in range(cases):
        position, lexicon = stuck_position(seed, tiles, "Q", hooks=0)
        value, _ = Negamax(position, lexicon).of(Move())
        bound = bound_after_pass(position, lexicon)
        assert bound >= value, seed
        exact += bound == value
    assert exact > cases / 3


@pytest.mark.parametrize(("tiles", "theirs", "cases"), [(3, "Q", 30), (3, "AQ", 12), (4, "Q", 8)])
def test_values_match_negamax_when_a_play_may_make_a_hook_for_the_stuck_tile(tiles, theirs, cases):
    for seed in range(cases):
        check_endgame(*stuck_position(seed, tiles, theirs, hooks=2), top=3)
