import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from wordrack.app.saves.files import open_game
from wordrack.app.saves.folder import GAMES, game_path
from wordrack.formats import read_gcg


def act(api, game, action, **details):
    return api.post(f"games/{game['id']}/{action}", json={"version": game["version"], **details})


def load(api, game_id, **query):
    return api.get(f"games/{game_id}", params=query).json()


def test_a_whole_game_keeps_the_computers_rack_and_the_seed_secret(api, quick_hints):
    seed = 8_070_605_040_302
    game = api.post("games", json={"players": ["expert", "human"], "seed": seed}).json()
    path = f"games/{game['id']}"
    while not game["result"]:
        secret = open_game(game["id"]).game.racks[0]
        probes = [
            *(api.get(path + tail, params={"seat": 0}) for tail in ("", "/gcg", "/review")),
            act(api, game, "move", move="-ZZ", seat=0),
        ]
        if game["waiting_for"] == "computer":
            probes.append(api.get(f"{path}/hints", params={"seat": 0}))
            assert [probe.status_code for probe in probes] == [200, 200, 400, 400, 400]
            game = act(api, game, "computer-move").json()
        else:
            best = api.get(f"{path}/hints").json()["plays"][0]
            game = act(api, game, "move", move=best["tiles"] or best["play"]).json()
        shown = "".join(probe.text for probe in probes)
        assert str(seed) not in shown
        assert len(secret) < 5 or secret not in shown
        for event in read_gcg(probes[1].content).events:
            assert event.player == 1 or sorted(event.rack) == sorted(event.move.tiles)

    assert game["events"][-1]["kind"] in ("went_out", "tiles_left")
    record = read_gcg(api.get(f"{path}/gcg").content)
    assert record == open_game(game["id"]).game.record
    assert list(record.final_scores) == [player["score"] for player in game["players"]]
    assert len(api.get(f"{path}/review").json()["turns"]) == len(record.turns)


def test_two_people_see_only_their_own_rack_and_only_on_their_turn(api, staged):
    game_id = staged("QUVWXYZ", players=("human", "human"), other_rack="AEINRST")
    assert [load(api, game_id, seat=seat)["rack"] for seat in (0, 1)] == ["QUVWXYZ", None]
    assert load(api, game_id)["rack"] is None
    after = act(api, load(api, game_id), "move", move="-QV", seat=0).json()
    assert (after["rack"], after["events"][0]["move"]) == (None, "-2")
    assert load(api, game_id, seat=1)["rack"] == "AEINRST"
    assert api.get(f"games/{game_id}/hints", params={"seat": 0}).status_code == 400
    assert "QV" not in api.get(f"games/{game_id}/gcg").text


def test_of_many_identical_requests_one_plays_the_turn(api, staged):
    game = load(api, staged("CAT", players=("human", "human")))
    with ThreadPoolExecutor(6) as pool:
        responses = list(pool.map(lambda _: act(api, game, "move", move="-"), range(6)))
    assert sorted(response.status_code for response in responses) == [200] + [409] * 5
    assert len(load(api, game["id"])["events"]) == 1


def test_a_refused_move_changes_nothing(api, staged):
    game = load(api, staged("CATX"))
    assert "CATX is not a valid word" in act(api, game, "move", move="8G CATX").json()["error"]
    assert act(api, game, "computer-move").status_code == 400
    assert act(api, game, "undo").status_code == 400
    assert load(api, game["id"]) == game


def test_undo_takes_back_the_computers_reply_too_and_redo_brings_both_back(api, staged):
    start = load(api, staged("CATSDOG"))
    replied = act(api, act(api, start, "move", move="8G CAT").json(), "computer-move").json()
    assert len(replied["events"]) == 2
    undone = act(api, replied, "undo").json()
    assert undone == start | {"version": undone["version"], "can_redo": True}
    assert act(api, undone, "redo").json() == replied


@pytest.mark.parametrize(("challenge", "invalid"), [("void", ["TCA"]), ("double", [])])
def test_the_live_score_judges_words_only_where_there_are_no_challenges(
    api, staged, challenge, invalid
):
    tiles = [{"row": 7, "column": 6 + at, "letter": letter} for at, letter in enumerate("TCA")]
    draft = api.post(f"games/{staged('CAT', challenge=challenge)}/score", json={"tiles": tiles})
    assert (draft.json()["move"]["score"], draft.json()["invalid_words"]) == (10, invalid)


def test_games_are_shared_with_the_terminal_and_outlive_the_server(
    serving, connect, own_home, staged, run
):
    game_id = staged("CATSDOG", players=("human", "human"))
    with serving() as address, connect(address) as api:
        act(api, load(api, game_id), "move", move="8G CAT")
    assert run("play", game_id, stdin="\npass\nquit\n").returncode == 0
    with serving() as address, connect(address) as api:
        assert [(g["id"], g["turns"]) for g in api.get("games").json()["games"]] == [(game_id, 2)]
        assert [event["move"] for event in load(api, game_id)["events"]] == ["8G CAT", "-"]


def test_a_game_is_found_by_id_and_never_by_path(api, staged):
    game_id = staged("CAT")
    for name in (
        f"..%2Fgames%2F{game_id}",
        f"{game_id}.gcg",
        game_path(game_id).replace(os.sep, "%2F"),
    ):
        assert api.get(f"games/{name}").status_code == 404


def test_a_game_is_resigned_and_that_is_undone(api, staged):
    start = load(api, staged("CAT"))
    over = act(api, start, "resign").json()
    assert (over["winners"], over["end_reason"]) == ([1], "You resigned.")
    assert act(api, over, "undo").json()["waiting_for"] == "human"


def test_a_game_is_played_under_other_rules_in_written_tiles(api, staged):
    started = api.post("games", json={"rules": "super"}).json()
    assert (len(started["board"]), started["bag"]) == (21, 186)
    game = load(api, staged("A[NY][QU]", rules="catalan", players=("human", "human")), seat=0)
    assert game["rack"] == "A[NY][QU]"
    tiles = [{"row": 7, "column": 7 + at, "letter": tile} for at, tile in enumerate(["A", "[NY]"])]
    assert act(api, game, "move", move=tiles).json()["board"][7] == ".......A[NY]......"


def test_any_saved_game_is_found_however_many_there_are(api, staged, own_home):
    oldest = staged("CAT", "8G DOG", names=["Zoé", ""])
    resigned = act(api, load(api, staged("CAT")), "resign").json()["id"]
    for number in range(120):
        shutil.copy(game_path(resigned), Path(GAMES.location(), f"copy-{number}.gcg"))
    new = api.post("games", json={}).json()["id"]

    def found(**query):
        answer = api.get("games", params=query).json()
        return answer["total"], [game["id"] for game in answer["games"]]

    assert (found()[0], len(found()[1])) == (123, 100)
    assert found(state="unfinished") == (2, [new, oldest])
    assert found(search="ZOÉ") == (1, [oldest])
    assert found(offset=122) == (123, [oldest])
