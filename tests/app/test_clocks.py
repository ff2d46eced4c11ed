"""The clock: penalties, forfeits, undo, and games that are put away."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Game, WordrackError, review
from wordrack.app.clocks import (
    act_on_the_clock,
    format_time_left,
    keep_clock_running,
    read_clock,
    stop_clock,
    with_clock,
)
from wordrack.app.game_view import view_game
from wordrack.app.saves.files import SavedGame
from wordrack.app.turns import can_undo, redo_to_person, undo_to_person
from wordrack.formats import read_gcg, write_gcg
from wordrack.game.clock import Clock

PEOPLE = ("human", "human")


class Table:
    """A game of one minute each, and a time source that moves only when it is told to."""

    def __init__(self, game):
        self.game, self.time = with_clock(game, 1), 1_800_000_000.0
        keep_clock_running(self.game, self.now)

    def now(self):
        return self.time

    def after(self, seconds, action):
        self.time += seconds
        change = action if callable(action) else lambda game: game.make(action)
        act_on_the_clock(self.game, change, self.now)

    def left(self):
        clock = read_clock(self.game, self.now)
        return clock.left(0), clock.left(1)


@pytest.fixture
def ending(late_game):
    """The first player goes out with CATS, and then leads by 8."""
    return Table(late_game(["S", "E"], players=PEOPLE))


@pytest.mark.parametrize(
    ("over", "points", "shown"),
    [
        (-1, 0, "0:01"),
        (0, 0, "0:00"),
        (1, 10, "-0:01"),
        (60, 10, "-1:00"),
        (61, 20, "-1:01"),
        (600, 100, "-10:00"),
        (9000, 100, "-10:00"),
    ],
)
def test_each_minute_begun_costs_ten_points(over, points, shown):
    clock = Clock(60, (60 + over, 0))
    assert (clock.penalty(0), format_time_left(clock.left(0))) == (points, shown)
    assert clock.is_past_limit(0) == (over > 600)


def test_the_penalty_is_counted_at_the_end_and_can_turn_the_result(ending):
    ending.after(61, "8G CATS")
    text = write_gcg(ending.game.record)
    assert text.splitlines()[-1].split()[1:] == ["(time)", "-10", "-2"]
    assert read_gcg(text).winners == ending.game.winners == (1,)
    ending.time += 500
    assert ending.left() == (-1, 60)


@pytest.mark.parametrize(("seconds", "turned"), [(59, False), (61, True)])
def test_a_review_blames_no_move_for_a_penalty(ending, seconds, turned):
    ending.after(seconds, "8G CATS")
    [row] = review(ending.game.record).rows()
    assert (row["win"], ending.game.winners) == (1, (1,) if turned else (0,))
    assert any("time penalty" in finding for finding in row["findings"]) == turned


def test_undo_gives_no_time_back_and_redo_counts_the_penalty_again(ending):
    ending.after(50, "8G CATS")
    assert ending.game.winners == (0,)
    ending.after(1000, undo_to_person)
    assert ending.left() == (10, 60)
    ending.after(11, redo_to_person)
    assert ending.game.scores == (-2, 0)
    ending.after(0, undo_to_person)
    assert ending.game.scores == (0, 0)
    ending.after(60, redo_to_person)
    assert ending.game.scores == (-12, 0)


def test_past_ten_minutes_the_game_is_lost_for_good_and_the_late_move_is_not_made():
    table = Table(Game(PEOPLE, racks=["ACT", ""], scores=[500, 0]))
    table.after(660, "-")
    table.after(70, "-")
    assert not table.game.is_over
    table.after(0.5, "8G CAT")
    game = pickle.loads(pickle.dumps(table.game))
    assert (game.record.end_reason, game.winners, game.scores) == ("time", (1,), (400, -10))
    assert (game.board.tiles, can_undo(game)) == ("", False)
    view = view_game(game, None)
    assert view.ending == "Player 1 went more than 10 minutes over time."
    assert view.result == "Player 2 won on time, at -10 to 400."
    with pytest.raises(WordrackError, match="lost on time"):
        undo_to_person(game)


def test_a_computer_is_charged_only_for_choosing_and_never_goes_over():
    table = Table(Game(["human", "greedy"], seed=1))

    def think(game):
        table.time += 40
        game.computer_acts()

    table.after(5, "-")
    table.after(1000, think)
    assert table.left() == (55, 20)
    table.after(0, undo_to_person)
    table.after(0, "-")
    table.after(0, think)
    assert table.left() == (55, 0)
    assert table.game.clock.penalty(1) == 0


STEPS = st.tuples(st.integers(0, 50), st.sampled_from(["look", "stop", "move", "reopen"]))


@given(st.lists(STEPS, max_size=12))
def test_time_counts_exactly_while_the_game_is_open(steps):
    table, used, is_running, silence = Table(Game(PEOPLE, seed=1)), [0, 0], True, 0
    for seconds, step in steps:
        table.time += seconds
        silence += seconds
        if step == "reopen":
            table.game = Game.from_record(read_gcg(write_gcg(table.game.record)))
            continue
        if is_running and not (step == "look" and silence > 30):
            used[table.game.to_move] += silence
        if step == "move":
            table.after(0, undo_to_person if table.game.to_move else "-")
        else:
            (stop_clock if step == "stop" else keep_clock_running)(table.game, table.now)
        is_running, silence = step != "stop", 0
        assert table.left() == (60 - used[0], 60 - used[1])


def test_a_system_clock_that_is_set_back_gives_no_time():
    table = Table(Game(PEOPLE))
    table.after(-3600, "-")
    assert table.left() == (60, 60)


def test_passing_time_makes_no_new_version_but_a_move_does(tmp_path):
    table = Table(Game(PEOPLE))
    saved = SavedGame.create(table.game, tmp_path / "game.gcg")
    first = saved.version
    table.time += 7.25
    stop_clock(table.game, table.now)
    saved.save()
    again = SavedGame.open(saved.path)
    assert (again.version, again.game.clock.left(0)) == (first, 52.75)
    table.after(0, "-")
    saved.save()
    assert saved.version != first


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"allowance": 60', '"allowance": 0'),
        ('"used": [0.0, 0.0]', '"used": [NaN, 0]'),
        ('"used": [0.0, 0.0]', '"used": [0]'),
        ('"used": [0.0, 0.0]', '"used": "12"'),
        ('"running": null', '"running": 2'),
        ('"since": 0.0', '"since": null'),
    ],
)
def test_a_damaged_clock_is_refused(old, new):
    text = write_gcg(with_clock(Game(), 1).record)
    with pytest.raises(WordrackError):
        read_gcg(text.replace(old, new))
