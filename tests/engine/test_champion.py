import random
from copy import copy
from dataclasses import replace
from statistics import fmean

import pytest

from wordrack import Game, Lexicon, analyse, plays
from wordrack.core.rules import STANDARD
from wordrack.engine.analysis.champion import champion_move, usual_search
from wordrack.engine.analysis.selection import expected_gain, select_best
from wordrack.engine.analysis.traps import find_trap
from wordrack.engine.kernel import engine_mode
from wordrack.engine.players import computer

SOWPODS = Lexicon.load("sowpods")
EXPERT = computer("expert", SOWPODS)
compiled = pytest.mark.skipif(engine_mode() != "compiled", reason="too slow for the interpreter")


def select(values, priors, noise, price=1e-6, most_samples=50_000):
    """The choice among moves of known values, and how many samples each was given."""
    chance, counts = random.Random(1), [0] * len(values)

    def sample(indexes, numbers):
        for index in indexes:
            assert numbers.start == counts[index]
            counts[index] = numbers.stop
        return [[chance.gauss(values[index], noise) for _ in numbers] for index in indexes]

    best = select_best(priors, sample, prior_samples=8, price=price, most_samples=most_samples)
    return best, counts


def test_samples_overrule_the_priors_and_go_to_the_close_rivals():
    best, counts = select([0.5, 0.2, 0.53, 0.2], [0.5, 0.49, 0.45, 0.4], noise=0.2)
    assert best == 2 and min(counts[0], counts[2]) > 4 * max(counts[1], counts[3])


def test_a_decided_game_gets_fewer_samples_than_a_close_one():
    _, close = select([0.5] * 5, [0.5] * 5, noise=0.2)
    _, decided = select([1.0] * 5, [1.0] * 5, noise=0.002)
    assert 10 * sum(decided) < sum(close)


@pytest.mark.parametrize("most", [0, 2, 10, 100])
def test_the_samples_stay_within_their_limit(most):
    best, counts = select([0.5] * 3, [0.1, 0.9, 0.1], noise=0.01, price=0, most_samples=most)
    assert best == 1 and sum(counts) <= most


@pytest.mark.parametrize("deficit", [0, 1, 3])
def test_the_expected_gain_is_that_of_sampling(deficit):
    chance = random.Random(1)
    gains = [max(0, chance.gauss(0, 2) - deficit) for _ in range(40_000)]
    assert expected_gain(deficit, 2) == pytest.approx(fmean(gains), abs=0.02)


def played_down_to(bag, seed, **options):
    game = Game(["human", "human"], seed=seed, **options)
    expert = computer("expert", game.lexicon)
    while len(game.bag) > bag:
        game.make(expert(game.position()))
    return game


def with_lead(game, lead):
    """The same position as a new game, in which the first player is to move and leads by this."""
    racks = game.racks[game.to_move], game.racks[1 - game.to_move]
    scores, ending = (400 + lead, 400), game.settings.ending
    return Game(["human", "human"], board=game.board, racks=racks, scores=scores, ending=ending)


def finished_against_expert(game, player):
    game = copy(game)
    while not game.is_over:
        game.make((EXPERT if game.to_move else player)(game.position()))
    return game


def best_lead_against_expert(game):
    """The first player's best final lead, by trying every line in a real game."""
    if game.is_over:
        return game.scores[0] - game.scores[1]
    position, leads = game.position(), []
    for move in [EXPERT(position)] if game.to_move else plays(position, by="equity"):
        game.make(move)
        leads.append(best_lead_against_expert(game))
        game.undo()
    return max(leads)


@compiled
@pytest.mark.parametrize("ending", ["tournament", "home"])
def test_a_trap_is_found_just_if_some_line_beats_the_expert(ending):
    def trapper(position):
        return find_trap(position, SOWPODS, 10**5)

    tried = 0
    for seed in range(12):
        game = played_down_to(0, seed, ending=ending)
        while not game.is_over and len(game.position().rack) > 2:
            game.make(EXPERT(game.position()))
        if game.is_over or tried == 2:
            continue
        tried += 1
        gain = best_lead_against_expert(with_lead(game, 0))
        assert trapper(with_lead(game, -gain - 1).position()) is None
        assert finished_against_expert(with_lead(game, 1 - gain), trapper).winners == (0,)
    assert tried == 2


def champion(position):
    return champion_move(SOWPODS, 1, position)


@compiled
def test_the_champion_keeps_proved_results_and_wins_some_lost_endgames():
    turned = 0
    for seed in range(24):
        game = played_down_to(0, seed)
        solved = analyse(with_lead(game, 0).position(), top=1, nodes=50_000)
        if not solved.exact:
            continue
        value = int(solved.best.spread)
        for lead, result in (1 - value, 1), (-value, 0.5):
            position = with_lead(game, lead).position()
            move = champion(position)
            found = analyse(position, top=1, include=[move], nodes=10**6)
            assert [each.win for each in found.plays if each.move == move] == [result]
        turned += finished_against_expert(with_lead(game, -value - 1), champion).winners == (0,)
    assert turned


@pytest.mark.parametrize("bag", [30, 12, 5, 1, 0])
@pytest.mark.parametrize(
    "options",
    [
        {"rules": "catalan"},
        {"rules": "crossplay"},
        {"rules": replace(STANDARD, rack_size=5), "ending": "home"},
    ],
    ids=["catalan", "crossplay", "small racks"],
)
@compiled
def test_the_champion_makes_a_legal_move_under_other_rules(options, bag):
    game = played_down_to(bag, 2, **options)
    position, turns = game.position(), len(game.record.events)
    search = replace(usual_search(position), most_samples=400, racks=200)
    game.make(champion_move(game.lexicon, 1, position, search))
    assert len(game.record.events) > turns
