"""The kernel in WebAssembly gives the answers of the native one."""

import json

import pytest
from fastapi.testclient import TestClient

from tests.engine.test_pre_endgame import TWO_IN_THE_BAG
from tests.site.helpers import CAT, ROOT
from wordrack.web.app import create_app

pytestmark = pytest.mark.slow


def test_plays_simulations_endgames_and_a_game_are_the_same(open_tab, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDRACK_HOME", str(tmp_path))
    tab, native = open_tab("words"), TestClient(create_app(), "http://localhost")

    def both(path, body):
        expected = native.post(f"/api/v1/{path}", json=body).raise_for_status().json()
        assert tab.ask(path, body) == expected, body
        return expected

    def positions(name, step):
        for line in (ROOT / "tests/fixtures" / name).read_text("utf-8").splitlines()[::step]:
            yield {
                "position": both("positions/read", {"text": json.loads(line)["cgp"]})["position"]
            }

    for position in positions("positions.jsonl", 10):
        assert both("moves", position | {"top": 50, "by": "equity"})["plays"]
    for position in positions("simulations.jsonl", 10):
        assert both("analyse", position | {"iterations": 40})["method"] == "simulation"
    for position in positions("endgames.jsonl", 3):
        assert both("analyse", position)["method"] == "endgame"

    late = both("positions/read", {"text": TWO_IN_THE_BAG})["position"]
    late |= {"opponent_rack": "LOPRT"}  # So that it has few draws, and ends by itself.
    found = both("analyse", {"position": late, "top": 2, "iterations": 10})
    assert found["plays"][0]["losing_pairs"] and "the bag holds" in found["plays"][0]["why"]
    early = both("positions/read", {"text": f"{CAT} AEIOQUZ/ 0/10 0"})["position"]
    early |= {"history": ["8G CAT"]}
    assert both("infer", {"position": early})["leaves"]
    assert both("analyse", {"position": early, "iterations": 40})["plays"][0]["danger"]

    game = both("games", {"players": ["human", "expert"], "seed": 7})
    for _ in range(3):
        hint = native.get(f"/api/v1/games/{game['id']}/hints").json()["plays"][0]
        move = {"version": game["version"], "move": hint["play"]}
        game = both(f"games/{game['id']}/move", move)
        game = both(f"games/{game['id']}/computer-move", {"version": game["version"]})
    assert len(game["events"]) == 6
