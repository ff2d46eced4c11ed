import json
import os
import random
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

import pytest

from tools.train_winning import calibration, self_play
from wordrack import Board, Game, Position, Rules, TileSet, WordrackError, analyse, plays
from wordrack.core.rules import STANDARD
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.simulation import CandidateSamples, prune_candidates
from wordrack.engine.analysis.winning import winning_model
from wordrack.engine.kernel import engine_mode
from wordrack.engine.plays import equity
from wordrack.engine.solver import draw_tiles
from wordrack.formats import read_cgp, write_cgp

ROOT = Path(__file__).parents[2]
KEY = [json.loads(line) for line in (ROOT / "tests/fixtures/simulations.jsonl").open()]
MIDGAME = read_cgp(KEY[4]["cgp"])
compiled = pytest.mark.skipif(engine_mode() != "compiled", reason="too slow for the interpreter")


def with_bag_of(least, most, rules="english"):
    for seed in range(100):
        game = Game(["human", "human"], seed=seed, rules=rules)
        while len(game.bag) > most:
            game.make(plays(game.board, game.position().rack, by="equity", limit=1)[0])
        if len(game.bag) >= least:
            return game
    raise AssertionError


def slow_spread(position, move, seed, plies):
    """One iteration, with a plain board and the public move generator."""
    board, bag, alphabet = position.board.copy(), position.unseen, STANDARD.tiles.alphabet
    racks, gains, leaves = [position.rack, draw_tiles(bag, 7, seed, 0, alphabet)], [0, 0], [0, 0]
    bag = remove_tiles(bag, racks[1])
    for turn in range(plies + 1):
        seat = turn % 2
        move = plays(board, racks[seat], by="equity", limit=1)[0] if turn else move
        if move.word:
            board.push(move)
        gains[seat], leaves[seat] = gains[seat] + move.score, move.equity - move.score
        drawn = draw_tiles(bag, len(move.tiles), seed, turn + 1, alphabet)
        racks[seat], bag = move.leave + drawn, remove_tiles(bag, drawn) + move.exchanged
    return gains[0] + leaves[0] - gains[1] - leaves[1]


@pytest.mark.parametrize("plies", [1, 2, 3])
def test_the_spread_is_that_of_a_slow_simulation_with_the_same_draws(plies):
    analysis = analyse(MIDGAME, top=2, include=["-FLL", "pass"], plies=plies, iterations=4, seed=3)
    first = random.Random("simulation 3").getrandbits(62)
    assert len(analysis.plays) == 4
    for candidate in analysis.plays:
        spreads = [slow_spread(MIDGAME, candidate.move, first + n, plies) for n in range(4)]
        assert candidate.spread == pytest.approx(fmean(spreads), abs=0.006)
        assert candidate.spread_margin == pytest.approx(1.96 * stdev(spreads) / 2, abs=0.006)


@compiled
def test_winning_chances_agree_with_another_engines():
    errors = []
    for case in KEY:
        position, wanted = read_cgp(case["cgp"]), case["plays"][::3]
        analysis = analyse(position, top=1, include=[p["play"] for p in wanted], iterations=200)
        wins = {candidate.move: candidate.win for candidate in analysis.plays}
        errors += [abs(wins[position.board.parse(p["play"])] - p["win"]) for p in wanted]
    assert fmean(errors) < 0.03


@compiled
def test_each_tenth_of_the_predictions_comes_true_in_fresh_games():
    for _, chance, won in calibration(STANDARD, self_play(STANDARD, 2000, "tests")):
        assert abs(chance - won) < 0.03


def test_a_greater_lead_is_never_a_smaller_chance():
    model = winning_model(STANDARD)
    for stage in range(len(model.leads) + 2):
        chances = [model.chance(stage, lead) for lead in (-(10**6), *range(-400, 400, 7), 10**6)]
        assert chances == sorted(chances) and chances[0] < 0.001 < 0.999 < chances[-1]


@compiled
@pytest.mark.parametrize("budget", [{"iterations": 50}, {"nodes": 60_000}])
def test_threads_do_not_change_the_answer_and_the_seed_does(budget):
    one, three = (analyse(MIDGAME, threads=threads, seed=1, **budget) for threads in (1, 3))
    assert one.rows() == three.rows() != analyse(MIDGAME, seed=2, **budget).rows()


@compiled
def test_the_interpreter_gives_the_same_answer():
    command = [sys.executable, "-m", "wordrack", "analyse", write_cgp(MIDGAME), "--json"]
    rows = analyse(MIDGAME, top=3, iterations=3).rows()
    done = subprocess.run(
        [*command, "--top", "3", "--iterations", "3"],
        env=os.environ | {"WORDRACK_ENGINE": "interpreted"},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["plays"] == rows


@compiled
def test_close_rivals_get_more_iterations_and_a_clear_best_ends_it():
    clear = analyse(read_cgp(KEY[3]["cgp"]))
    assert str(clear.best.move) == "1B ELONGATE" and 256 <= clear.best.iterations < 400
    assert clear.plays[1].iterations < 100
    close = analyse(read_cgp(KEY[7]["cgp"]), include="pass", nodes=200_000)
    assert close.plays[-1].move.kind == "pass"
    assert close.plays[-1].iterations * 4 < close.best.iterations


def test_one_who_dropped_out_is_judged_on_the_draws_that_it_met():
    leader, rival = CandidateSamples(), CandidateSamples()
    leader.add([(0.9, 30), (0.8, 20)] * 8)
    rival.add([(0.8, 25), (0.7, 15)] * 8)
    prune_candidates([rival, leader])
    leader.add([(0.15, 5)] * 16)
    assert (leader.beaten_by, rival.beaten_by) == (None, leader)
    assert rival.estimate("wins").mean == pytest.approx(0.4)
    assert rival.estimate("spreads").mean == pytest.approx(10)


def test_stopping_gives_the_best_so_far():
    stop, heard = threading.Event(), []

    def hear(analysis):
        heard.append(analysis)
        stop.set()

    result = analyse(MIDGAME, top=2, iterations=1_000_000, progress=hear, stop=stop)
    assert heard == [result] and 0 < result.best.iterations < 100
    assert analyse(MIDGAME, stop=stop).method == "equity"


def test_a_few_tiles_in_the_bag_are_played_out_to_the_end():
    position = with_bag_of(3, 7).position()
    analysis = analyse(position, top=2, iterations=5)
    assert (analysis.method, analysis.exact) == ("pre-endgame", False)
    for candidate in analysis.plays:  # Finished games have whole results.
        assert candidate.win * 10 == pytest.approx(round(candidate.win * 10))
        assert candidate.spread * 5 == pytest.approx(round(candidate.spread * 5))


def test_a_pass_that_ends_the_game_is_seen_to():
    position = replace(MIDGAME, scoreless_turns=5, scores=(300, 200), opponent_rack="AEIOUZQ")
    best = analyse(position, top=2, include="pass", iterations=2).best
    assert (best.move.kind, best.win, best.spread) == ("pass", 1, 25 - 10)


def test_a_rack_that_the_user_gives_is_dealt():
    position = replace(MIDGAME, opponent_rack="AEINRST")
    [candidate] = analyse(position, top=1, plies=1, iterations=5).plays
    board = position.board.copy()
    board.push(candidate.move)
    reply = plays(board, "AEINRST", by="equity", limit=1)[0]
    assert candidate.spread == pytest.approx(candidate.move.equity - reply.equity)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"scores": (1, 2, 3)}, "more than two players"), ({"rack": "ZZZ"}, "beyond those")],
)
def test_it_says_when_it_can_only_judge_by_equity(change, cause):
    position = replace(MIDGAME, **change)
    analysis = analyse(position, top=3)
    assert analysis.method == "equity" and cause in analysis.notice
    for candidate in analysis.plays:
        assert candidate.spread == equity(position, candidate.move)


def test_it_says_when_the_budget_allowed_no_simulation():
    analysis = analyse(MIDGAME, top=2, nodes=1)
    assert analysis.method == "equity" and "allowed no simulation" in analysis.notice


def test_an_endgame_with_too_long_a_rack_is_refused():
    rules = Rules(tiles=TileSet({"A": (9, 1), "T": (9, 1)}, blanks=0))
    position = Position(Board(rules=rules), "AT" * 7)
    assert not position.bag_size
    with pytest.raises(WordrackError, match="The rack has too many tiles"):
        analyse(position, nodes=1000)


@pytest.mark.parametrize("count", [-1, "2"])
def test_a_count_of_scoreless_turns_that_cannot_be_is_refused(count):
    with pytest.raises(WordrackError, match="scoreless turns as a whole number"):
        analyse(replace(MIDGAME, scoreless_turns=count))


def test_rules_without_a_model_get_a_notice():
    position = Position(Board(rules=Rules(bingo_bonus=10)), "AEINRST")
    assert "no model of winning chances" in analyse(position, top=1, iterations=1).notice
    assert analyse(MIDGAME, top=1, iterations=1).notice is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"top": 0}, "top as a whole number"),
        ({"iterations": 1.5}, "iterations as a whole number"),
        ({"time": float("nan")}, "time in seconds"),
        ({"include": ["7A FLIRE"]}, "FLIRE.* not"),
        ({"include": ["-Z"]}, "Not on the rack"),
        ({"include": ["x"]}, "Cannot include 'x'"),
        ({"include": None}, "the moves to include"),
        ({"progress": 5}, "a function as progress"),
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(WordrackError, match=cause):
        analyse(MIDGAME, **options)


@compiled
def test_the_champion_repeats_its_moves_after_an_undo():
    late = with_bag_of(8, 14)
    game = Game(["champion", "expert"], seed=1, board=late.board, racks=late.racks)
    game.play_computers()
    moves = [event.move for event in game.record.events]
    while game.record.events:
        game.undo()
    game.play_computers()
    assert game.is_over and [event.move for event in game.record.events] == moves


@compiled
@pytest.mark.parametrize(("bag", "method"), [(0, "endgame"), (1, "pre-endgame")])
def test_the_bag_picks_an_exact_method(bag, method):
    position = with_bag_of(bag, bag).position()
    part_known = replace(position, opponent_rack="" if bag else position.unseen[:1])
    one, other = (analyse(known, top=1, iterations=1) for known in (position, part_known))
    assert (one.method, bool(one.line), one.best.iterations) == (method, not bag, 0)
    assert one == other
