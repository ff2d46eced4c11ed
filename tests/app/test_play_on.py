"""Playing on from a position, or from a turn of a game."""

from dataclasses import replace

import pytest

from wordrack import Board, Game, Lexicon, Position, WordrackError, review
from wordrack.app.clocks import with_clock
from wordrack.app.game_view import export_game
from wordrack.app.play_on import export_notice, play_on
from wordrack.app.position_reader import Problem
from wordrack.app.saves.files import SavedGame
from wordrack.app.saves.listing import list_games
from wordrack.app.saves.new_games import GameChoices, save_new_game
from wordrack.app.statistics import statistics_of_files
from wordrack.app.turns import can_undo, undo_to_person
from wordrack.formats import read_cgp, read_gcg, write_cgp, write_gcg

pytestmark = pytest.mark.usefixtures("own_data")
PEOPLE = ("human", "human")
EMPTY = "/".join(["15"] * 15)
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


def start(position, record=None, turn=None, lexicon=None, **choices):
    problem = Problem(position, lexicon or Lexicon.load("sowpods"), (), record)
    return play_on(problem, GameChoices(**{"seed": 1, **choices}), turn=turn)


def from_turn(record, turn, **choices):
    return start(record.position(turn), record, turn, **choices)


def finished(players=("greedy", "expert"), **options):
    game = Game(players, seed=7, lexicon="sowpods", **options)
    game.play_computers()
    return game.record


def seen(position):
    return write_cgp(replace(position, lexicon=None))


@pytest.fixture(scope="module")
def record():
    return finished()


@pytest.mark.parametrize(
    "options", [{}, {"ending": "last-turns"}, {"players": ("greedy", "expert", "greedy")}]
)
def test_the_same_players_and_seed_repeat_the_game_from_any_turn(options):
    original = finished(**options)
    kinds, last = original.settings.players, len(original.turns)
    for turn in (1, 2, 9, last - 2, last - 1, last):
        mover = original.turns[turn - 1].player
        saved = from_turn(original, turn, players=kinds[mover:] + kinds[:mover], seed=7)
        game = SavedGame.open(saved.path).game
        game.play_computers()
        assert game.record.events == original.events


@pytest.mark.parametrize("options", [{}, {"ending": "last-turns"}, {"rules": "super"}])
def test_a_bare_position_is_kept_whole_and_can_be_played_to_the_end(options):
    original = finished(**options)
    last = len(original.turns)
    for turn in (2, last - 3, last - 2, last - 1, last):
        position = read_cgp(write_cgp(original.position(turn)))
        game = SavedGame.open(start(position, players=("greedy", "greedy")).path).game
        assert seen(game.position()) == seen(position)
        game.play_computers()
        assert game.is_over
        assert position.last_turns in (None, len(game.record.turns))
        assert read_gcg(write_gcg(game.record)) == game.record


def test_the_user_takes_the_side_to_move_and_cannot_undo_past_the_start(record):
    saved = from_turn(record, 6, challenge="double")
    game = SavedGame.open(saved.path).game
    assert (game.players, game.names, game.to_move) == (("expert", "human"), ("Expert", "You"), 1)
    assert not can_undo(game)
    assert not game.can_challenge
    game.make("-")
    game.play_computers()
    undo_to_person(game)
    assert seen(game.position()) == seen(record.position(6))
    for undo in (undo_to_person, Game.undo):
        with pytest.raises(WordrackError, match="no move"):
            undo(game)


def test_a_game_from_a_turn_is_ordinary_gcg_and_one_from_a_position_says_that_it_is_not(record):
    game = from_turn(record, 6).game
    plain = [line for line in export_game(game).splitlines() if "#description" not in line]
    assert read_gcg("\n".join(plain)).position().board == game.board
    assert export_notice(game) is None
    assert export_notice(start(read_cgp(f"{EMPTY} AEINRST/ 0/0 0")).game) is None

    game = start(record.position(6)).game
    exported = read_gcg(export_game(game))
    assert "other programs cannot open" in export_notice(game)
    assert exported.position().board == game.board
    assert read_cgp(exported.pragmas[0].partition(" from ")[2]).board == game.board


def test_other_scores_leave_out_the_turns_that_no_longer_lead_there(record):
    game = start(replace(record.position(6), scores=(10, 300)), record, 6).game
    assert (game.scores, game.record.events) == ((10, 300), ())
    of_three = finished(("greedy",) * 3)
    game = start(replace(of_three.position(6), scores=(10, 300)), of_three, 6).game
    assert (game.scores, game.record.events) == ((10, 300), ())


def test_a_chosen_rack_comes_before_the_one_that_the_opponent_held():
    game = Game(PEOPLE, racks=["ACTQZXJ", "DEGIORS"], seed=1)
    game.make("8G CAT")
    position = replace(game.position(), rack="JQXZ")
    saved = start(position, game.record)
    assert set("JQXZ") <= set(saved.game.racks[1])
    assert [*map(len, saved.game.racks)] == [7, 7]
    assert "rest of it has been dealt" in saved.notice


def test_unknown_tiles_are_dealt_from_the_seed():
    position = read_cgp(f"{CAT} /QZ 0/10 0")
    one, same, other = (start(position, seed=seed).game.racks for seed in (1, 1, 2))
    assert one == same != other
    assert set("QZ") <= set(one[1])


def test_scoreless_turns_go_on_counting():
    game = SavedGame.open(start(read_cgp(f"{CAT} AEINRST/ 0/10 5")).path).game
    game.make("-")
    assert game.record.end_reason == "scoreless"


def test_a_phony_stays_on_the_board_and_the_game_can_be_reviewed():
    position = read_cgp(f"{CAT.replace('CAT', 'TXC')} AEINRST/ 0/24 0")
    game = start(position, players=("greedy", "greedy"), challenge="double").game
    game.play_computers()
    assert game.board.rows[7][6:9] == "TXC"
    assert all(turn.best for turn in review(game.record, endgames=False).turns[:5])


def test_an_endgame_without_the_rack_needs_the_other_one(record):
    position = record.position(len(record.turns))
    with pytest.raises(WordrackError, match="--rack"):
        start(replace(position, rack=""))
    game = start(replace(position, rack="", opponent_rack=position.unseen)).game
    assert game.racks == (position.rack, position.unseen)


@pytest.mark.parametrize(
    ("position", "choices", "reason"),
    [
        (Position(Board(), "QQ"), {}, "beyond those in the set: Q"),
        (Position(Board(), "Z", opponent_rack="Z"), {}, "beyond those in the set: Z"),
        (Position(Board(), "AEINRSTU"), {}, "too many tiles"),
        (Position(Board(), "A", scoreless_turns=6), {}, "game is over"),
        (Position(Board(), "A"), {"players": ("human",) * 3}, "has 2 players"),
        (Position(Board(), "A"), {"clock": 0}, "minutes"),
    ],
)
def test_what_cannot_be_played_is_refused_and_nothing_is_saved(position, choices, reason):
    with pytest.raises(WordrackError, match=reason):
        start(position, **choices)
    assert list_games() == []


def test_a_finished_game_needs_a_turn_but_a_resigned_one_does_not(record):
    with pytest.raises(WordrackError, match=f"1 to {len(record.turns)} with --turn"):
        from_turn(record, None)
    final = record.position()
    with pytest.raises(WordrackError, match="game is over"):
        start(final)
    game = Game(PEOPLE, seed=1)
    game.resign()
    assert not from_turn(game.record, None).game.is_over


def test_a_forfeit_costs_nothing_in_the_game_that_is_played_on():
    game = with_clock(Game(PEOPLE, seed=1), 1)
    game.make("pass")
    game.switch_clock(1, 1000)
    game.switch_clock(1, 2000)
    assert (game.record.end_reason, game.scores) == ("time", (0, -100))
    again = from_turn(game.record, None).game
    assert (again.scores, again.to_move, again.record.given_events) == ((0, 0), 1, 1)


def test_such_games_are_listed_but_left_out_of_the_statistics(record):
    save_new_game(Game.from_record(record))
    for saved in from_turn(record, 9, players=("greedy",) * 2), start(record.position(9)):
        saved.game.play_computers()
        saved.save()
    assert sorted(game.is_played_on for game in list_games()) == [False, True, True]
    found = statistics_of_files([], rules=None, lexicon=None, endgames=False)
    assert (len(found.games), found.skipped) == (1, ())
    assert "Left out: 2 games that were played on from a position." in found.notices


def test_format_4_opens_and_only_games_that_need_it_have_it(games):
    game = SavedGame.open(games / "saved-format-4.gcg").game
    assert (game.record.given_events, game.record.start.scoreless_turns) == (1, 2)
    assert (game.scores, game.clock.left(1), game.clock.running) == ((130, 112), -61.5, None)
    assert write_gcg(game.record) == (games / "saved-format-4.gcg").read_text("utf-8")
    assert '"format": 2' in write_gcg(Game(racks=["ABC", ""], scores=[1, 2]).record)
