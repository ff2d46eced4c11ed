import pickle
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import comb, exp

import pytest

from wordrack import Board, Game, Lexicon, Position, WordrackError, analyse, infer, plays
from wordrack.core.history import read_history, write_history
from wordrack.core.rules import STANDARD
from wordrack.core.tiles import remove_tiles, sort_tiles
from wordrack.engine.analysis.inference import PEOPLE, ErrorModel, infer_leave
from wordrack.engine.graphs import word_graph
from wordrack.engine.kernel import engine_mode
from wordrack.engine.solver import SelfPlayMatch, numbering
from wordrack.formats import read_cgp, read_gcg, write_cgp

WORDS = Lexicon.load("sowpods")
SMALL = replace(STANDARD, rack_size=4, bingo_bonus=20, exchange_minimum=1)
ALPHABET = STANDARD.tiles.alphabet
PLAYERS = "#player1 A A\n#player2 B B\n"
compiled = pytest.mark.skipif(engine_mode() != "compiled", reason="too slow for the interpreter")


def after(*lines, rack="AEGINOP"):
    return replace(read_gcg(PLAYERS + "\n".join(lines)).position(), rack=rack)


@cache
def late_game(seed):
    """A game with racks of four, in which at most six tiles are left in the bag."""
    game = Game(["expert", "expert"], seed=seed, rules=SMALL, lexicon=WORDS)
    while len(game.bag) > 6:
        game.computer_acts()
    return game.record


def small_case(seed, kind):
    """The position before a turn and the one after it, and the move made."""
    game = Game.from_record(late_game(seed), players=["human"] * 2, lexicon=WORDS)
    before = game.position()
    move = next(m for m in plays(before, lexicon=WORDS) if len(m.tiles) < 3)
    move = game.make(move if kind == "play" else f"-{before.rack[:2]}")
    return before, game.position(), move


def slow_posterior(before, position, move):
    """The chances of leaves and of racks, by trying every deal of tiles told apart by number."""

    @cache
    def likelihood(leave, given_up):
        moves = plays(replace(before, rack=leave + given_up), by="equity", lexicon=WORDS)
        made = {
            sort_tiles(m.leave, ALPHABET): m.equity
            for m in moves
            if (m == move if move.word else len(m.exchanged) == len(given_up))
        }
        rack = sort_tiles(leave + given_up, ALPHABET)
        options = [leave] if move.word else map("".join, combinations(rack, len(leave)))
        appeals = [exp(made[option] / PEOPLE.judgement) for option in options]
        share = exp(made[leave] / PEOPLE.judgement) / sum(appeals)
        loss = moves[0].equity - max(made.values())
        return PEOPLE.likelihood(loss) * share + PEOPLE.blunders / len(appeals)

    def tiles(numbers):
        return sort_tiles("".join(unseen[number] for number in numbers), ALPHABET)

    known = position.opponent_rack
    unseen = known + remove_tiles(position.unseen, known)
    leaves, racks = Counter(), Counter()
    for rack in combinations(range(len(unseen)), 4):
        if rack[: len(known)] != tuple(range(len(known))):
            continue
        bag = [number for number in range(len(unseen)) if number not in rack]
        for kept in combinations(rack, 4 - len(move.tiles)):
            for thrown in combinations(bag, len(move.exchanged)):
                weight = likelihood(tiles(kept), tiles(thrown) or move.tiles)
                leaves[tiles(kept)] += weight
                racks[tiles(rack)] += weight
    total = sum(leaves.values())
    return ({key: weight / total for key, weight in each.items()} for each in (leaves, racks))


@compiled
@pytest.mark.parametrize("known", [0, 1, 3])
@pytest.mark.parametrize("kind", ["play", "exchange"])
@pytest.mark.parametrize("seed", [1, 3])
def test_the_posterior_is_that_of_a_slow_enumeration(seed, kind, known):
    before, position, move = small_case(seed, kind)
    turn = replace(position.opponent_turn, previous=None)
    position = replace(position, opponent_rack=position.unseen[1 : 1 + known], opponent_turn=turn)
    leaves, racks = slow_posterior(before, position, move)
    found = infer_leave(position, WORDS)
    assert found.is_enumerated
    assert found.leaves() == pytest.approx(leaves)
    assert found.tile_chances() == pytest.approx(
        {tile: sum(p for leave, p in leaves.items() if tile in leave) for tile in position.unseen}
    )
    if kind == "play":
        given = position.opponent_rack
        rest = remove_tiles(position.unseen, given)
        deals = Counter(
            sort_tiles(given + "".join(deal), ALPHABET) for deal in combinations(rest, 4 - known)
        )
        usual = {rack: ways / comb(len(rest), 4 - known) for rack, ways in deals.items()}
        assert {r: found.rack_weight(r) * p for r, p in usual.items()} == pytest.approx(racks)


@pytest.mark.parametrize("known", [0, 2])
def test_the_kernel_deals_racks_as_often_as_their_weights_say(known):
    _, position, _ = small_case(1, "play")
    given = position.unseen[:known]
    found = infer_leave(replace(position, opponent_rack=given), WORDS)
    numbers, rest = numbering(ALPHABET).numbers, remove_tiles(position.unseen, given)
    state = SelfPlayMatch(word_graph(WORDS), SMALL, [None, None]).games[0].state
    state.load(numbers(position.board.cells), (b"", numbers(given)), numbers(rest), (0, 0), 0, 0)
    kept, faces, deals = found.kept_tiles(), Counter(), 4000
    for state.seed in range(deals):
        kept.deal(state)
        state.draw(state.second)
        faces[state.second.face()] += 1 / deals
        state.restore()
    expected, usual = Counter(), Counter()
    for deal in combinations(rest, 4 - known):
        rack, chance = given + "".join(deal), 1 / comb(len(rest), 4 - known)
        expected[SMALL.tiles.value(rack)] += found.rack_weight(rack) * chance
        usual[SMALL.tiles.value(rack)] += chance
    assert faces == pytest.approx(expected, abs=0.02)
    assert faces != pytest.approx(usual, abs=0.02)


@compiled
def test_sampling_comes_close_to_enumeration_and_rules_nothing_out():
    position = after(">A: 8G WORD +16 16")
    whole, sampled = infer_leave(position, WORDS), infer_leave(position, WORDS, racks=2500)
    assert (whole.is_enumerated, sampled.is_enumerated) == (True, False)
    assert sampled.tile_chances() == pytest.approx(whole.tile_chances(), abs=0.06)
    assert sum(sampled.leaves().values()) == pytest.approx(1)
    few = infer_leave(position, WORDS, racks=3, model=ErrorModel(oversights=0, blunders=0))
    assert min(few.tile_chances().values()) > 0
    assert few.rack_weight("JKQVVXZ") > 0


@compiled
def test_a_leave_that_would_have_made_a_bingo_is_unlikely_but_possible():
    chances = infer_leave(after(">A: 8G WORD +16 16"), WORDS).leaves()
    assert 0 < chances["ERS"] < max(chances.values()) / 100  # REWORDS.


def test_the_seed_alone_decides_the_sample():
    position = after(">A: 8G QI +22 22")
    first, again, other = (infer_leave(position, WORDS, racks=300, seed=s) for s in (1, 1, 2))
    assert first.leaves() == again.leaves() != other.leaves()


@pytest.mark.parametrize(
    "lines",
    [
        [">A: DORSTUW 8G WORD +16 16", ">A: DORWZ?? 8G WORD +16 16", ">A: 8G WORD +16 16"],
        [">A: AEQUVVW -QVV +0 0", ">A: EEEIRST -EEI +0 0", ">A: DORSTUW -3 +0 0"],
        [f">A: {r} 8G WROD +16 16\n>A: {r} -- -16 0" for r in ("DORSTUW", "DORWZ??")],
    ],
)
def test_hidden_tiles_change_nothing(lines):
    positions = [after(line) for line in lines]
    assert len({position.opponent_turn for position in positions}) == 1
    assert len({len(pickle.dumps(position)) for position in positions}) == 1
    found = [infer_leave(position, WORDS, racks=300).leaves() for position in positions]
    assert all(leaves == found[0] for leaves in found)


def test_a_withdrawn_play_shows_its_tiles():
    position = after(">A: DORSTUW 8G WROD +16 16", ">A: DORSTUW -- -16 0")
    found = infer_leave(position, WORDS, racks=300)
    assert all(len(leave) == 7 and not remove_tiles("WROD", leave) for leave in found.leaves())
    assert found.tile_chances()["W"] == pytest.approx(1)
    assert found.rack_weight("DORWAAA") > 0 == found.rack_weight("DORAAAA")
    assert infer_leave(replace(position, rack="WW"), WORDS) is None  # The set has two.


@pytest.mark.parametrize(
    "lines", [[], [">A: DORSTUW - +0 0"], [">A: 8B RETAINS +66 66"], [">A: DORSTUW -7 +0 0"]]
)
def test_some_turns_tell_nothing(lines):
    assert infer_leave(after(*lines), WORDS) is None


def test_the_history_is_no_part_of_equality_or_text_and_survives_a_pickle():
    position = after(">A: 8G WORD +16 16")
    plain = read_cgp(write_cgp(position))
    assert (plain, repr(plain), plain.opponent_turn) == (position, repr(position), None)
    assert pickle.loads(pickle.dumps(position)).opponent_turn == position.opponent_turn
    old = Position(Board())
    del vars(old)["opponent_turn"]
    assert pickle.loads(pickle.dumps(old)).opponent_turn is None


def test_a_board_that_has_moved_on_forgets_the_turn():
    position = after(">A: 8G WORD +16 16")
    position.board.push("K8 SO")
    assert infer_leave(position, WORDS) is None


@pytest.mark.parametrize("seed", range(3))
def test_an_endgames_leave_has_its_true_size_without_the_players_own_rack(seed):
    game = Game(["expert", "beginner"], seed=seed, rules=SMALL, lexicon=WORDS)
    short_racks = 0
    while not game.is_over:
        held, is_endgame = len(game.position().rack), not game.bag
        game.computer_acts()
        position = replace(game.record.position(), rack="")
        turn = position.opponent_turn
        if is_endgame and turn.kind == "play":
            short_racks += held < SMALL.rack_size
            leaves = infer(position, lexicon=WORDS).leaves
            assert {*map(len, leaves)} == {held - len(turn.play.tiles)}
            assert read_history(write_history(turn, SMALL), position.board) == turn
    assert short_racks


def test_a_game_and_its_record_show_the_same_turns():
    game, seen = Game(["human", "human"], seed=1, lexicon=WORDS), []
    for _ in range(2):
        game.make(plays(game.position(), top=1)[0])
        seen.append(game.position().opponent_turn)
        game.make(f"-{game.position().rack[:2]}")
        seen.append(game.position().opponent_turn)
    assert [turn.kind for turn in seen] == ["play", "exchange"] * 2
    assert [game.record.position(turn).opponent_turn for turn in range(1, 6)] == [None, *seen]
    game.undo()
    assert game.position().opponent_turn == seen[-2]


@compiled
def test_analysis_deals_by_the_inference_unless_told_not_to():
    position = after(">A: DORSTUW -1 +0 0")  # They are one tile from a bingo.
    options = {"top": 3, "iterations": 100, "lexicon": WORDS}
    inferred, plain = analyse(position, **options), analyse(position, infer=False, **options)
    assert plain == analyse(read_cgp(write_cgp(position)), **options)
    assert inferred == analyse(position, threads=1, **options)
    assert inferred.best.spread < plain.best.spread - 3


@compiled
def test_the_turn_before_weighs_the_racks_as_a_slow_enumeration_does():
    game = Game.from_record(late_game(1), players=["human"] * 2, lexicon=WORDS)
    seen = []
    for _ in range(3):
        before = game.position()
        move = game.make(next(m for m in plays(before, lexicon=WORDS) if len(m.tiles) == 1))
        seen.append((before, game.position(), move))
    (first, between, earlier), (*_, own), (before, position, last) = seen
    then = replace(between, rack=position.rack + own.tiles)  # With all that has been seen since.
    _, racks = slow_posterior(first, then, earlier)
    deals = Counter("".join(deal) for deal in combinations(then.unseen, 4))
    alone = replace(position, opponent_turn=replace(position.opponent_turn, previous=None))
    plain, _ = slow_posterior(before, alone, last)
    found = infer_leave(position, WORDS, model=replace(PEOPLE, blunders=1e-9)).leaves()
    last_only = infer_leave(alone, WORDS, model=replace(PEOPLE, blunders=1e-9)).leaves()
    weights = {}
    for leave, chance in last_only.items():
        rack = sort_tiles(leave + last.tiles, ALPHABET)
        weights[leave] = chance * (0.1 + 0.9 * racks[rack] * deals.total() / deals[rack])
    expected = {leave: weight / sum(weights.values()) for leave, weight in weights.items()}
    assert found == pytest.approx(expected, abs=0.005)
    assert found != pytest.approx(plain, abs=0.005)


@pytest.mark.parametrize("rules", ["english", "spanish", "catalan"])
def test_a_history_reads_back_from_its_text(rules):
    board = Board(rules=rules)
    word = {"english": "CHILL", "spanish": "C[H]I[LL]a", "catalan": "[QU]I[L·L]a"}[rules]
    board.push(f"8H {word}")
    board.push("H7 A.")
    texts = [f"8H {word.replace('[H]', 'H')}", "-2", "H7 A.", "-", "7G L. --"]
    turn = read_history(texts, board)
    assert (turn.withdrawn, turn.previous.kind, turn.previous.previous.play.tiles) == (
        True,
        "pass",
        "A",
    )
    assert read_history(write_history(turn, board.rules), board) == turn


@pytest.mark.parametrize(
    "text", ["", "-8", "8G DOG", "8G CATS", "1A CAT", "8Z A", "8G CAT --", "9H 1 --", "9H é --"]
)
def test_a_history_that_does_not_fit_the_board_is_refused(text):
    board = Board()
    board.push("8G CAT")
    with pytest.raises(WordrackError, match="cannot have led"):
        read_history([text], board)
