"""Playing on from a position, and the clock, over HTTP."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.web.test_api_games import act, load
from wordrack.app.saves.folder import game_path


@pytest.fixture(scope="module")
def time():
    return SimpleNamespace(now=1_800_000_000.0)


@pytest.fixture(scope="module")
def site(serving, time):
    with serving(now=lambda: time.now) as address:
        yield address


def report(api, game, **details):
    return api.post(f"games/{game['id']}/clock", json=details).json()


def test_a_reload_gains_no_time_and_a_game_that_is_put_away_loses_none(api, time):
    game = api.post("games", json={"players": ["human", "human"], "clock": 1}).json()
    time.now += 20
    assert load(api, game["id"])["clock"]["left"] == [40, 60]
    assert report(api, game)["clock"]["left"] == [40, 60]
    time.now += 86_400
    assert report(api, game)["clock"]["left"] == [40, 60]
    time.now += 5
    assert report(api, game, running=False)["clock"]["running"] is None
    time.now += 20
    assert report(api, game)["clock"]["left"] == [35, 60]
    time.now += 100
    clock = act(api, game, "move", move="-").json()["clock"]
    assert (clock["left"], clock["running"]) == ([-65, 60], 1)


def test_the_server_calls_the_forfeit(api, time):
    game = api.post("games", json={"clock": 1}).json()
    time.now += 661
    over = act(api, game, "move", move="-").json()
    assert (over["winners"], over["can_undo"]) == ([1], False)
    assert [event["kind"] for event in over["events"]] == ["time"]
    assert "(time) -100 -100" in api.get(f"games/{game['id']}/gcg").text
    assert act(api, over, "undo").status_code == 400


def test_a_saved_game_is_played_on_only_once_it_is_over_and_stays_as_it_is(api, staged):
    game = act(api, load(api, staged("CAT")), "move", move="8G CAT").json()
    game = act(api, game, "computer-move").json()
    path, query = f"games/{game['id']}/play-on", {"turn": 2, "players": ["human", "club"]}
    assert "Finish the game first" in api.post(path, params=query).json()["error"]
    act(api, game, "resign")
    before = Path(game_path(game["id"])).read_bytes()
    new = api.post(path, params=query).json()
    assert [player["kind"] for player in new["players"]] == ["club", "human"]
    assert (new["seat"], new["given_events"], new["can_undo"]) == (1, 1, False)
    assert Path(game_path(game["id"])).read_bytes() == before


def test_an_upload_is_played_on_by_its_own_rules(api, spanish):
    text = "#player1 a A\n#player2 b B\n>a: [CH]ICOSAL 8G [CH]ICO +20 20\n>b: AÑOSELU - +0 0\n"
    game = api.post("play-on/file", params={"turn": 2}, content=text.encode()).json()
    assert (game["lexicon"], game["rack"]) == ("spanish", "AELÑOSU")
    assert "[CH]ICO" in game["board"][7]
    assert api.post("play-on/file", params={"turn": 9}, content=text.encode()).status_code == 400
