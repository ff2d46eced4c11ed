"""The rules of duplicate, against plain statements of them."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Board, Lexicon, Position, WordrackError, plays
from wordrack.core.coordinates import COORDINATES
from wordrack.core.rules import STANDARD, named_rules
from wordrack.formats.duplicate import read_duplicate, write_duplicate
from wordrack.game.duplicate import DuplicateGame, find_top
from wordrack.game.duplicate_racks import Rack, draw_rack, meets_minimum

FRENCH = COORDINATES["french"]
PETS = Lexicon.from_words(["cat", "cats", "act", "at", "scat"])


def start(rules=STANDARD, seed=1, seconds=None, coordinates="standard"):
    way = COORDINATES[coordinates]
    return DuplicateGame(rules=rules, lexicon="x", seed=seed, seconds=seconds, coordinates=way)


def with_rack(tiles, **options):
    return replace(start(**options), rack=Rack("", tiles)).show_rack(1000)


def is_balanced(tiles, least, either="?"):
    """Try each blank as a vowel and as a consonant."""
    kinds = ("vc" if t in either else "v" if t in "AEIOU" else "c" for t in tiles)
    return any(min(way.count("v"), way.count("c")) >= least for way in product(*kinds))


@given(st.text("AEBCY?", max_size=7), st.integers(1, 2))
def test_the_minimum_counts_a_blank_and_the_french_y_as_either(tiles, least):
    assert meets_minimum(tiles, least, STANDARD) == is_balanced(tiles, least)
    assert meets_minimum(tiles, least, named_rules("french")) == is_balanced(tiles, least, "?Y")


@pytest.mark.parametrize(("seed", "rack_size"), [(7, 7), (2, 5)])
def test_a_whole_game_follows_the_rules_whatever_is_answered(seed, rack_size):
    rules, lexicon = replace(STANDARD, rack_size=rack_size), Lexicon.load("sowpods")
    game = passing = start(rules, seed).deal("", lexicon)
    leave, own = Counter(), 0
    while game.rack:
        rack, left = game.rack, game.board.unplayed
        least = 2 if len(game.turns) < 15 and is_balanced(left, 2) else 1
        assert is_balanced(rack.tiles, least) and not Counter(rack.tiles) - Counter(left)
        assert len(rack.tiles) == min(rack_size, len(left))
        assert rack.follows_rejection or Counter(rack.kept or rack.tiles) >= leave
        assert not (rack.follows_rejection and rack.kept)
        best = plays(game.board, rack.tiles, lexicon=lexicon, limit=3)
        game = game.show_rack(0).answer(best[-1].placements, lexicon, 0)
        passing = passing.show_rack(0).answer("pass", lexicon, 0)
        top, own = game.turns[-1].top, own + best[-1].score
        assert top.score == best[0].score and game.board.last_play == top
        leave = Counter(rack.tiles) - Counter(top.tiles)
    assert not is_balanced(game.board.unplayed, 1) and len(game.turns) > 15
    assert (game.board, game.score, passing.score) == (passing.board, own, 0)
    assert game.negative == own + passing.negative == game.sheet[-1].negative
    assert read_duplicate(write_duplicate(game), "file") == game
    with pytest.raises(WordrackError, match="The game is over"):
        game.answer("pass", lexicon, 0)


def test_a_leave_that_cannot_meet_the_minimum_goes_back_until_turn_15():
    lexicon = Lexicon.load("sowpods")
    early = draw_rack(Board(), "BCDFGH", 15, 1, lexicon)
    assert early.notation(STANDARD.tiles.alphabet) == f"-{early.drawn}" and len(early.drawn) == 7
    late = [draw_rack(Board(), "BCDFGH", 16, seed, lexicon) for seed in range(10)]
    assert {rack.drawn in "AEIOU?" for rack in late if rack.kept == "BCDFGH"} == {True}


def test_of_equal_tops_the_one_that_keeps_the_blank_is_placed():
    board = Board()
    board.push("8G AT")
    lexicon = Lexicon.from_words(["at", "ate", "atoo"])
    assert str(find_top(Position(board, "OE?"), lexicon)) == "8G ATE"
    lexicon = Lexicon.from_words(["at", "ate", "ato"])
    assert str(find_top(Position(board, "EOOO"), lexicon)) == "8G ATO"
    assert str(find_top(Position(board, "EOO"), lexicon)) == "8G ATE"


@pytest.mark.parametrize(
    ("typed", "now", "score", "remark"),
    [
        ("8h cat", 1059, 10, ""),
        ("8h cats", 1059, 12, "top"),
        ("8h cast", 1001, 0, "invalid"),
        ("8h cats", 1061, 0, "late"),
        ("no move", 1061, 0, "late"),
        ("pass", 1001, 0, "pass"),
    ],
)
def test_a_turn_is_scored(typed, now, score, remark):
    game = with_rack("ACST", seconds=60).show_rack(1050)  # Showing it again gains no time.
    [line] = game.answer(typed, PETS, now).sheet
    assert (line.score, line.negative, line.remark) == (score, score - 12, remark)


@pytest.mark.parametrize("typed", ["cat", "8h dog", "1a cat", "-AC", "8h c4t", ""])
def test_a_slip_is_no_answer(typed):
    with pytest.raises(WordrackError):
        with_rack("ACST").answer(typed, PETS, 1001)


def test_a_pause_keeps_the_time_that_was_used():
    game = with_rack("ACST", seconds=60).pause(1040)
    assert game.seconds_left(5000) == 20 and game.show_rack(5000).seconds_left(5015) == 5
    with pytest.raises(WordrackError, match="not been shown"):
        game.answer("8h cat", PETS, 5000)


@given(st.integers(0, 14), st.integers(0, 14), st.booleans())
def test_french_rows_have_letters(row, column, across):
    french = [chr(65 + row), str(column + 1)][:: 1 if across else -1]
    standard = [str(row + 1), chr(65 + column)][:: 1 if across else -1]
    assert FRENCH.to_standard(f"{''.join(french)} MOT") == f"{''.join(standard)} MOT"
    play = replace(Board().parse("8G MOT"), row=row, column=column, across=across)
    assert FRENCH.write(play) == f"{''.join(french)} MOT"


def test_errors_name_squares_in_the_chosen_coordinates():
    game = with_rack("ACST", coordinates="french")
    game = replace(game.answer("h6 cat", PETS, 0), rack=Rack("", "ST")).show_rack(0)
    assert (game.sheet[0].play, game.sheet[0].top) == ("H6 CAT", "H5 CATS")
    for typed, message in ("h5 st", "the C on H5"), ("h5", "H4 WORD"), ("h0 st", "off the board"):
        with pytest.raises(WordrackError, match=message):
            game.read(typed)


def test_tiles_of_several_letters_survive_the_file():
    rules = named_rules("spanish")
    lexicon, alphabet = Lexicon.from_words(["chico"], rules=rules), rules.tiles.alphabet
    game = with_rack(alphabet.read("[CH]CHIO", joined=False), rules=rules)
    game = game.answer("8h c[h]io", lexicon, 0)
    assert game.sheet[0].top.endswith("[CH]ICO") and len(game.turns[0].play.tiles) == 4
    assert read_duplicate(write_duplicate(game), "file") == game
