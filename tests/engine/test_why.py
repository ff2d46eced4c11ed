"""Each claim of a `why` is read back from its text, and checked against the figures."""

import json
import re
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from tests.engine.test_simulation import KEY, MIDGAME, ROOT, compiled, with_bag_of
from tests.engine.test_why_figures import slow_figures
from wordrack import Board, Lexicon, Position, analyse, plays
from wordrack.core.move import square_name
from wordrack.engine.analysis.results import FIGURES, Analysis, Candidate
from wordrack.engine.analysis.why import Evidence, why
from wordrack.formats import read_cgp

ITERATIONS = 64
MOVE = r"(?:\d+[A-O]|[A-O]\d+) [A-Za-z]+|[Pp]assing|[Ee]xchanging [A-Z?]+"
SAMPLED = {
    "reply_score": r"holds the reply to (\d+) points against (\d+)",
    "reply_bingo": r"allows fewer bingos \((\d+)% against (\d+)%\)",
    "next_score": r"averages more next turn \((\d+) against (\d+)\)",
    "next_bingo": r"bingos more next turn \((\d+)% against (\d+)%\)",
}
PLACE = r"(opens|leaves open) the ([a-z ]+) at (\w+), where .* (\d+)% of the time, against (\d+)%"
PLACES = {"TW": "triple word", "DW": "double word", "TL": "triple letter", "DL": "double letter"}


def fixture(name):
    lines = (ROOT / "tests/fixtures" / name).read_text().splitlines()
    return [read_cgp(json.loads(line)["cgp"]) for line in lines]


def claims(pattern, best, other):
    """Each match in the other's `why`, with the move that it is said of and the one it beats."""
    for found in re.finditer(pattern, other.why):
        subject = re.findall(MOVE, other.why[: found.start()])[-1]
        yield found, *((best, other) if subject == str(best.move) else (other, best))


def check_points_and_leaves(best, other):
    for found, one, rival in claims(r"scores (\d+) points? more", best, other):
        assert int(found[1]) == one.move.score - rival.move.score > 0
        yield "points"
    for found, one, rival in claims(r"worth (\d+) more \((.+?) against (.+?)\)", best, other):
        worth = one.move.equity - one.move.score - rival.move.equity + rival.move.score
        assert int(found[1]) == round(worth) > 0
        assert [found[2], found[3]] == [each.move.leave or "no tiles" for each in (one, rival)]
        yield "leave"


def check_sampled(best, other, values):
    for figure, pattern in SAMPLED.items():
        for found, one, rival in claims(pattern, best, other):
            own, theirs = values[one.move][figure], values[rival.move][figure]
            sign, scale = -1 if "reply" in figure else 1, 100 if "bingo" in figure else 1
            gaps = [sign * (a - b) for a, b in zip(own, theirs, strict=True)]
            assert fmean(gaps) > 1.96 * stdev(gaps) / ITERATIONS**0.5
            assert int(found[1]) == pytest.approx(scale * fmean(own), abs=0.56)
            assert int(found[2]) == pytest.approx(scale * fmean(theirs), abs=0.56)
            yield figure


def check_place(position, best, other, replies):
    for found in re.finditer(PLACE, other.why):
        [square] = [at for at, _ in other.danger if square_name(*at) == found[3]]
        assert found[2] == PLACES.get(position.board.rules.premium(*square).label, "spot")
        hits, usual = (
            [reply.score >= 40 and square in reply.placements for reply in replies[each.move]]
            for each in (other, best)
        )
        assert [int(found[4]), int(found[5])] == [round(100 * fmean(h)) for h in (hits, usual)]
        gaps = [a - b for a, b in zip(hits, usual, strict=True)]
        assert fmean(gaps) > 1.96 * stdev(gaps) / ITERATIONS**0.5
        touching = [
            any(
                abs(r - row) + abs(c - column) == 1
                for r, c in reply.placements
                for row, column in other.move.placements
            )
            for reply, hit in zip(replies[other.move], hits, strict=True)
            if hit
        ]
        assert (found[1] == "opens") == (fmean(touching) > 0.5)
        yield found[1]


@compiled
def test_every_claim_is_true_of_a_slow_replay_and_exceeds_its_margin():
    seen = set()
    for case in KEY[0], KEY[2], KEY[3], KEY[4], KEY[5]:
        position = read_cgp(case["cgp"])
        best, *others = found = analyse(position, top=4, iterations=ITERATIONS).plays
        slow = {each.move: slow_figures(position, each.move, 0, ITERATIONS) for each in found}
        values, replies = ({move: pair[n] for move, pair in slow.items()} for n in (0, 1))
        for other in others:
            seen.update(check_points_and_leaves(best, other))
            seen.update(check_sampled(best, other, values))
            seen.update(check_place(position, best, other, replies))
            assert 1 <= len(re.findall(r"\.(?: |$)", other.why)) <= 2
    assert seen >= {"points", "leave", "reply_score", "next_score", "next_bingo", "opens"}


@compiled
def test_it_names_the_triple_word_that_a_move_opens():
    found = analyse(read_cgp(KEY[2]["cgp"]), top=1, include=["N2 RECANTED"], iterations=100)
    assert "N2 RECANTED opens the triple word at O8" in found.plays[1].why
    assert dict(found.plays[1].danger)[7, 14] > 0.4 > dict(found.best.danger).get((7, 14), 0)


@compiled
def test_it_says_when_two_moves_cannot_be_told_apart():
    position, twins = read_cgp(KEY[1]["cgp"]), ["11D INTERnET", "11D InTERNET"]
    best, second = analyse(position, top=1, include=twins, iterations=50).plays[:2]
    assert "too close to call" in best.why and "too close to call" in second.why
    for candidate in analyse(MIDGAME, top=5, iterations=3).plays[1:]:
        assert "too few iterations" in candidate.why and "reply" not in candidate.why


def test_equity_alone_speaks_of_points_and_leaves():
    best, *others = analyse(MIDGAME, top=8, include=["-FLL", "pass"], iterations=0).plays
    assert best.why.startswith("7A FLARE scores 26 and keeps ILS")
    for other in others:
        assert {*check_points_and_leaves(best, other)} and "repl" not in other.why


def test_a_pass_that_ends_the_game_is_said_to():
    position = replace(MIDGAME, scoreless_turns=5, scores=(300, 200))
    found = analyse(position, top=3, include="pass", iterations=16)
    [passing] = [each for each in found.plays if each.move.kind == "pass"]
    assert "ends the game" in passing.why


def test_tiles_of_two_letters_are_written_in_notation():
    position = Position(Board(rules="spanish"), "[CH][RR][LL]AEOS")
    words = Lexicon.from_words(["chao", "sea"], rules="spanish")
    whys = " ".join(each.why for each in analyse(position, lexicon=words, iterations=0).plays)
    assert "[RR]" in whys and whys.isascii()


@compiled
def test_an_endgames_figures_are_those_of_the_best_play_after_each_move():
    checked = 0
    for position in fixture("endgames.jsonl")[2:8]:
        found = analyse(position, top=3, nodes=10**6)
        reply, own = [*(move.score for move in found.line[1:]), 0, 0][:2]
        assert (found.best.reply_score, found.best.next_score) == (reply, own)
        for other in found.plays[1:]:
            gap = found.best.spread - other.spread
            assert (f"ends {gap} point" if gap else "as good as") in other.why
            if said := re.search(rf"the opponent (?:has|goes out with) ({MOVE}) for", other.why):
                board = position.board.copy()
                if other.move.word:
                    board.push(other.move)
                after = Position(board, position.unseen, scoreless_turns=int(not other.move.word))
                named = analyse(after, top=1, include=[said[1]], nodes=10**7).plays
                [reply] = [each for each in named if str(each.move) == said[1]]
                assert other.move.score - reply.spread == other.spread
                assert reply.move.score == other.reply_score
                assert {*reply.move.placements} == {*dict(other.danger)}
                checked += 1
    assert checked >= 5


@compiled
def test_a_pre_endgame_names_the_draws_that_lose_and_gives_no_sampled_reason():
    position = fixture("pre-endgames.jsonl")[1]
    found = analyse(position, top=2, nodes=3 * 10**6)
    losers = [each for each in found.plays if each.win and each.losing_draws]
    assert losers
    for candidate in losers:
        named = {*re.findall(r"\b[A-Z]\b", re.split("the bag holds|, like", candidate.why)[1])}
        is_the_rest = "unless the bag" in candidate.why
        assert ({*position.unseen} - named if is_the_rest else named) == {*candidate.losing_draws}
        assert ("seems to lose" in candidate.why) != candidate.exact
        assert candidate.reply_score > 0 and "repl" not in candidate.why


def pre_endgame_why(best, other):
    """The `why` of the second of two candidates with these fields, with two of ABCD in the bag."""
    position = with_bag_of(2, 2, "english").position()
    moves = [move for move in plays(position) if len(move.tiles) > 1]
    both = [Candidate(move=m, spread=0, **f) for m, f in zip(moves, [best, other], strict=False)]
    analysis = Analysis(method="pre-endgame", plays=tuple(both))
    bags = ["AB", "AC", "AD", "BC", "BD", "CD"]
    evidence = Evidence(position, analysis, {}, {}, {}, lambda: bags)
    return why(evidence, both[1])


@compiled
@pytest.mark.parametrize(
    ("pairs", "orders", "said"),
    [
        ("AB CD", "", "loses if the bag holds AB or CD."),
        ("AB AC AD BC", "", "loses unless the bag holds BD or CD."),
        ("AB", "BA", "loses only if it draws B and leaves A."),
        ("AB", "AB BA", "loses if the bag holds AB."),
        ("AB AC AD BC", "AB AC AD CB", "holds AB, AC, AD or BC, in at least one order."),
    ],
)
def test_the_losing_pairs_are_named_in_the_shortest_true_way(pairs, orders, said):
    other = {"losing_pairs": (*pairs.split(),), "losing_orders": (*orders.split(),)}
    text = pre_endgame_why({"win": 1, "exact": True}, {"win": 0.5, "exact": True} | other)
    assert text.endswith(said)


@compiled
def test_a_hair_between_two_estimates_is_not_called_a_difference():
    assert "both seem almost sure to win" in pre_endgame_why({"win": 0.999}, {"win": 0.993})
    assert "seems to win as often" in pre_endgame_why({"win": 0.502}, {"win": 0.5})
    assert "seems to win more often" in pre_endgame_why({"win": 0.625}, {"win": 0.5})


@compiled
@pytest.mark.parametrize("rules", ["english", "crossplay"])
@pytest.mark.parametrize("bag", [(0, 0), (1, 1), (2, 2), (3, 7)])
def test_every_method_gives_figures_and_sentences(rules, bag):
    position = with_bag_of(*bag, rules).position()
    found = analyse(position, top=3, nodes=100_000)
    assert None not in [getattr(found.best, figure) for figure in FIGURES]
    for candidate in found.plays:
        assert re.fullmatch(r"[^a-z].*\.", candidate.why) and "None" not in candidate.why
        if rules == "crossplay" and not position.bag_size:
            assert candidate.move.score - candidate.reply_score == candidate.spread
