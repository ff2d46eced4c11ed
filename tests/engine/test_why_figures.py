import random
from collections import Counter
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from tests.engine.test_simulation import KEY, MIDGAME, compiled
from wordrack import analyse, plays
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.results import FIGURES
from wordrack.engine.solver import draw_tiles
from wordrack.formats import read_cgp, read_gcg


def slow_turns(position, move, seed):
    """The reply and the next move of one iteration, by a plain board and the public generator."""
    board, bag, alphabet = (
        position.board.copy(),
        position.unseen,
        position.board.rules.tiles.alphabet,
    )
    racks, made = [position.rack, draw_tiles(bag, 7, seed, 0, alphabet)], []
    bag = remove_tiles(bag, racks[1])
    for turn in range(3):
        move = plays(board, racks[turn % 2], by="equity", limit=1)[0] if turn else move
        if move.word:
            board.push(move)
        drawn = draw_tiles(bag, len(move.tiles), seed, turn + 1, alphabet)
        racks[turn % 2], bag = move.leave + drawn, remove_tiles(bag, drawn) + move.exchanged
        made.append(move)
    return made[1:]


def slow_figures(position, move, seed, iterations):
    """Each figure's value in each iteration, and the replies."""
    first = random.Random(f"simulation {seed}").getrandbits(62)
    replies, own = zip(
        *(slow_turns(position, move, first + n) for n in range(iterations)), strict=True
    )
    values = {}
    for name, moves in ("reply", replies), ("next", own):
        values[f"{name}_score"] = [move.score for move in moves]
        values[f"{name}_bingo"] = [len(move.placements) == 7 for move in moves]
    return values, replies


@compiled
@pytest.mark.parametrize("plies", [1, 2, 3])
def test_the_figures_are_those_of_a_slow_replay(plies):
    found = analyse(MIDGAME, top=2, include=["-FLL"], plies=plies, iterations=30, seed=3)
    for candidate in found.plays:
        values, replies = slow_figures(MIDGAME, candidate.move, 3, 30)
        for figure in FIGURES:
            assert getattr(candidate, figure) == pytest.approx(fmean(values[figure]), abs=0.006)
        for figure in "reply_score", "next_score":
            margin = 1.96 * stdev(values[figure]) / 30**0.5
            assert getattr(candidate, f"{figure}_margin") == pytest.approx(margin, abs=0.006)
        hits = Counter(at for reply in replies if reply.score >= 40 for at in reply.placements)
        assert hits and dict(candidate.danger) == {
            at: round(n / 30, 3) for at, n in hits.items() if n > 1
        }
        assert candidate.reply_bingo > 0


@compiled
def test_a_pruned_candidate_gets_its_figures_from_more_draws_than_it_raced():
    position = read_cgp(KEY[3]["cgp"])
    raced, plain = analyse(position, top=3), analyse(position, top=3, iterations=256)
    assert raced.plays[-1].iterations < 100
    for figure in FIGURES:
        by_move = [{c.move: getattr(c, figure) for c in found.plays} for found in (raced, plain)]
        assert by_move[0] == by_move[1]


def test_equity_alone_has_no_figures():
    for position, options in (MIDGAME, {"iterations": 0}), (replace(MIDGAME, scores=(1, 2, 3)), {}):
        for row in analyse(position, top=3, **options).rows():
            assert [row[figure] for figure in FIGURES] == [None] * 4 and row["danger"] == ""


@compiled
def test_the_figures_of_a_short_simulation_are_dealt_by_the_inference_too():
    record = read_gcg("#player1 A\n#player2 B\n>A: 8G WORD +16 16")
    position = replace(record.position(), rack="AEGINOP")
    one_ply, two, uninferred = (
        analyse(position, top=1, iterations=40, **options).best.reply_score
        for options in ({"plies": 1}, {}, {"infer": False})
    )
    assert one_ply == two != uninferred
