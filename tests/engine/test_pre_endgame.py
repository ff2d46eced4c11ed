"""Pre-endgames with two or more tiles in the bag, against a plain negamax that sees the bag."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.test_endgame import needs_speed
from tests.engine.test_endgame_oracle import ENOUGH, positions
from tests.engine.test_inference import WORDS, late_game
from tests.engine.test_simulation import with_bag_of
from wordrack import Board, Game, Lexicon, Move, Position, Rules, TileSet, plays
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis import searched_samples
from wordrack.engine.analysis.analyse import analyse
from wordrack.engine.analysis.bags import possible_bags
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.candidates import varied_moves
from wordrack.engine.analysis.inference import infer_within
from wordrack.formats import read_cgp

TWO_IN_THE_BAG = (
    "UNcOINED1REFORM/7EMU1L3/7BIN1I3/3VODKAS2X3/4B1ETA6/2CAJOLED6/FLARE1P1D1I4/YIN1TWIG2OGGIN/"
    "2YUS1EH2T4/7O2A4/3QUIESCES4/NAOI3T7/7i7/7E7/7R7 AAAEHTV/ 328/340 0"
)
ENDINGS = st.sampled_from(["tournament", "home", "last-turns"])


class Negamax:
    """Tries every play and pass, with the bag in a known order. Only the first may exchange.

    A value is the gain, and the gain before leftovers.
    """

    def __init__(self, position, lexicon):
        self.position, self.lexicon, self.rules = position, lexicon, position.board.rules
        self.best = cache(self._best)

    def value(self, rows, mine, theirs, bag, turns, scoreless, move):
        counts_leftovers, face = self.position.ending != "last-turns", self.rules.tiles.value
        turns, scoreless = turns - (not bag), 0 if move.word else scoreless + 1
        drawn = len(move.tiles)
        mine, bag = remove_tiles(mine, move.tiles) + bag[:drawn], bag[drawn:] + move.exchanged
        if scoreless >= self.rules.scoreless_limit:
            return counts_leftovers * (face(theirs) - face(mine)), 0
        if not (mine if counts_leftovers else turns):
            return move.score + counts_leftovers * 2 * face(theirs), move.score
        if move.word:
            board = Board(rows, rules=self.rules)
            board.push(move)
            rows = tuple(board.rows)
        reply = self.best(rows, theirs, mine, bag, 2 if counts_leftovers else turns, scoreless)
        return move.score - reply[0], move.score - reply[1]

    def _best(self, rows, mine, *rest):
        moves = plays(Board(rows, rules=self.rules), mine, lexicon=self.lexicon) if mine else []
        return max(self.value(rows, mine, *rest, move) for move in [*moves, Move()])

    def of(self, move, bag):
        """The win and the gain of a move of the position."""
        position = self.position
        racks = position.rack, remove_tiles(position.unseen, bag)
        rows, lead = tuple(position.board.rows), position.scores[0] - position.scores[1]
        gain, before = self.value(rows, *racks, bag, 2, position.scoreless_turns, move)
        margin = lead + gain or (lead + before if position.ending == "home" else 0)
        return 0.5 if not margin else float(margin > 0), gain

    def bags(self):
        hidden = remove_tiles(self.position.unseen, self.position.opponent_rack)
        return [*map("".join, permutations(hidden, self.position.bag_size))]

    def mean(self, move):
        results = [self.of(move, bag) for bag in self.bags()]
        return tuple(sum(figures) / len(results) for figures in zip(*results, strict=True))


def solve(position, lexicon, nodes=ENOUGH, **options):
    return analyse(position, lexicon=lexicon, nodes=nodes, threads=1, explain="none", **options)


def check_two_in_the_bag(position, lexicon, top, nodes=ENOUGH):
    oracle, legal = Negamax(position, lexicon), plays(position, lexicon=lexicon)
    emptying = {move: oracle.mean(move) for move in legal if len(move.tiles) > 1}
    found = solve(position, lexicon, nodes, top=top, include=legal[-2:])
    assert {candidate.move for candidate in found.plays} >= {*legal[-2:]}
    most = max((win for win, _ in emptying.values()), default=0)
    assert not found.exact or (found.best.exact and found.best.win >= most)
    for candidate in found.plays:
        if candidate.exact:
            assert (candidate.win, candidate.win_margin) == (oracle.mean(candidate.move)[0], 0)
            losing = {bag for bag in oracle.bags() if not oracle.of(candidate.move, bag)[0]}
            assert {*map(frozenset, candidate.losing_pairs)} == {*map(frozenset, losing)}
        assert not (candidate.exact and candidate.move.word and len(candidate.move.tiles) == 1)
        if nodes == ENOUGH and candidate.move in emptying:
            assert candidate.exact
            assert (candidate.win, candidate.spread) == emptying[candidate.move]
    if nodes == ENOUGH:
        assert found.best.win >= most
        assert found.exact == found.best.exact
    return found


@settings(max_examples=40, deadline=None)
@given(positions(bag_size=2), ENDINGS, st.sampled_from([1, 4]), st.booleans())
def test_wins_spreads_and_losing_pairs_match_negamax(case, ending, top, is_one_known):
    position, lexicon = case
    known = position.unseen[:1] if is_one_known else ""
    check_two_in_the_bag(replace(position, ending=ending, opponent_rack=known), lexicon, top)


@settings(max_examples=25, deadline=None)
@given(positions(bag_size=2), ENDINGS, st.integers(1, 3000))
def test_a_search_that_is_cut_short_calls_only_the_truth_exact(case, ending, nodes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordrack.engine.analysis.analyse._LEAST_NODES_PER_DRAW", 0)
        check_two_in_the_bag(replace(case[0], ending=ending), case[1], 3, nodes)


@settings(max_examples=15, deadline=None)
@given(positions(bag_size=2))
def test_a_move_that_leaves_tiles_in_the_bag_meets_an_opponent_who_sees_the_bag(case):
    position, lexicon = case
    oracle = Negamax(position, lexicon)
    moves = plays(position, lexicon=lexicon, by="equity")
    own = [move for move in moves if move.word and len(move.tiles) == 1][:1]
    own += [move for move in moves if move.exchanged][:1]
    for candidate in solve(position, lexicon, top=1, include=own).plays:
        if candidate.move in own and not candidate.exact:
            win, spread = oracle.mean(candidate.move)
            assert (candidate.win, candidate.spread) == pytest.approx((0.99 * win, spread))
            assert candidate.win_margin > 0


def test_racks_of_eight_different_tiles_can_draw_two_more():
    letters = "ABCDEFGHIJKLMNOPQRS"
    tiles = TileSet({letter: (1, 1 + at % 3) for at, letter in enumerate(letters)}, blanks=0)
    rules = Rules(layout=(".....",) * 5, tiles=tiles, rack_size=8)
    board = Board([".....", ".....", "..A..", ".....", "....."], rules=rules)
    lexicon = Lexicon.from_words(["ABC", "AS", "ABCR", "ABCRS", "CQ", "AI", "HR"], rules=rules)
    position = Position(board, "BCDEFGHI", scores=(0, 6), opponent_rack="JKLMN")
    found = check_two_in_the_bag(position, lexicon, 5)
    assert any(candidate.exact and 0 < candidate.win < 1 for candidate in found.plays)


@settings(max_examples=25, deadline=None)
@given(positions(bag_size=2), ENDINGS, st.data())
def test_a_searched_sample_has_the_result_of_best_play(case, ending, data):
    position, lexicon = replace(case[0], ending=ending), case[1]
    oracle = Negamax(position, lexicon)
    bag = data.draw(st.sampled_from(oracle.bags()))
    is_last = position.scoreless_turns + 1 == position.board.rules.scoreless_limit
    for move in plays(position, lexicon=lexicon, by="equity"):
        if not move.exchanged and (len(move.tiles) == 2 or (is_last and not move.word)):
            sample = searched_samples._play_out(position, lexicon, move, bag, ENOUGH)
            assert sample.win == oracle.of(move, bag)[0]


@needs_speed
def test_searched_samples_lie_within_their_margins_of_the_proved_chances():
    position = read_cgp(TWO_IN_THE_BAG)
    position = replace(position, opponent_rack="LOPRT")
    proved = {c.move: c.win for c in solve(position, WORDS, 1_500_000, top=2).plays if c.exact}
    assert any(0 < win < 1 for win in proved.values())
    *_, sampled = searched_samples.race_searched_samples(
        position,
        WORDS,
        [*proved],
        possible_bags(position),
        seed=0,
        budget=Budget(iterations=2000),
        nodes_each=searched_samples.MOST_NODES,
        most_iterations=2000,
    )
    for candidate in sampled.plays:
        assert abs(candidate.win - proved[candidate.move]) <= candidate.win_margin < 0.03


@cache
def small_position(bag_size):
    """A position with its history, in a game with racks of four in which exchanges stay allowed."""
    for seed in range(50):
        game = Game.from_record(late_game(seed), players=["expert"] * 2, lexicon=WORDS)
        while len(game.bag) > bag_size:
            game.computer_acts()
        position = game.position()
        if len(game.bag) == bag_size and infer_within(position, WORDS, Budget(), 0):
            return replace(position, scores=(100, 110))
    raise AssertionError


@needs_speed
@pytest.mark.parametrize("bag_size", [1, 2])
def test_draws_are_weighted_by_what_the_opponent_kept(bag_size):
    position = small_position(bag_size)
    weight = infer_within(position, WORDS, Budget(nodes=ENOUGH), 0).rack_weight
    weighted, plain = (solve(position, WORDS, top=3, infer=infer) for infer in (True, False))
    assert "weighted" in weighted.notice
    assert "weighted" not in (plain.notice or "")
    move = next(move for move in plays(position, lexicon=WORDS) if len(move.tiles) > 1)
    racks = [remove_tiles(position.unseen, bag) for bag in Negamax(position, WORDS).bags()]

    @cache
    def spread(infer=False, **known):
        found = solve(replace(position, **known), WORDS, top=1, include=[move], infer=infer)
        return next(candidate.spread for candidate in found.plays if candidate.move == move)

    total = sum(weight(rack) * spread(opponent_rack=rack) for rack in racks)
    assert spread(infer=True) == pytest.approx(total / sum(map(weight, racks)), abs=0.01)
    assert spread(infer=True) != pytest.approx(spread(), abs=0.01)


@needs_speed
@pytest.mark.parametrize("ending", ["tournament", "last-turns"])
@pytest.mark.parametrize(("bag_size", "nodes"), [(2, 50_000), (2, 400_000), (4, 900_000)])
def test_neither_threads_nor_reports_change_the_answer(ending, bag_size, nodes):
    position = replace(small_position(bag_size), ending=ending)
    options = {"lexicon": WORDS, "top": 2, "nodes": nodes, "include": ["pass"]}
    alone = analyse(position, threads=1, **options)
    assert analyse(position, threads=3, progress=lambda _: None, **options) == alone
    assert Move() in [candidate.move for candidate in alone.plays]
    assert all(candidate.exact or candidate.win_margin for candidate in alone.plays)


def test_the_candidates_have_plays_of_every_length_and_the_top_scores():
    position = with_bag_of(3, 7).position()
    moves, legal = varied_moves(position, WORDS, 100), plays(position, lexicon=WORDS)
    assert len({*moves}) == 100
    assert {len(move.tiles) for move in moves if move.word} == {len(m.tiles) for m in legal}
    assert {*legal[:20], *plays(position, lexicon=WORDS, by="equity", limit=20)} <= {*moves}


@needs_speed
def test_a_play_of_one_tile_far_down_by_equity_is_found(corpus):
    position = read_cgp((corpus / "faults/two-in-bag.cgp").read_text().strip())
    found = solve(position, WORDS, 6_000_000, top=5, include=["14B FAIX"])
    by_name = {str(candidate.move): candidate for candidate in found.plays}
    axe, faix = by_name["6F AXE"], by_name["14B FAIX"]
    assert [axe.win, found.best.win] == pytest.approx([0.99 * 70 / 72] * 2)
    assert (axe.exact, axe.losing_pairs) == (False, ("EI",))
    assert (axe.losing_orders, faix.losing_orders) == (("IE",), ())
    assert (faix.exact, faix.win, faix.losing_pairs) == (True, 34 / 36, ("EI",))
