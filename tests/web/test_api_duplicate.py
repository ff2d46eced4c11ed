import pytest

pytestmark = pytest.mark.usefixtures("own_home")


def test_the_rack_waits_for_the_clock_and_the_top_for_the_answer(api, run):
    new = api.post("duplicates", json={"seed": 7, "lexicon": "twl06", "seconds": 3600})
    path, before = f"duplicates/{new.json()['id']}", {"version": new.json()["version"]}
    assert "BIOOSVV" not in new.text
    assert "not been shown" in api.post(f"{path}/score", json=before).json()["problem"]
    shown = api.post(f"{path}/rack", json=before)
    step = {"version": shown.json()["version"]}
    assert shown.json()["rack_notation"] == "-BIOOSVV" and "OVIBOS" not in shown.text
    assert api.post(f"{path}/rack", json=step).json()["version"] == step["version"]
    phony = api.post(f"{path}/score", json=step | {"move": "8g voos"}).json()
    assert phony == {"play": "8G VOOS", "score": 14, "problem": None}
    assert api.post(f"{path}/answer", json=step | {"move": "8g cat"}).status_code == 400
    after = api.post(f"{path}/answer", json=step | {"move": "8g voos"}).json()
    assert (after["score"], after["turns"][0]["top"], after["rack"]) == (0, "8C OVIBOS", None)
    assert api.post(f"{path}/answer", json=step | {"move": "pass"}).status_code == 409
    assert "The top is C7 COZ" in run("duplicate", after["id"], stdin="pass\n").stdout
    assert [game["negative"] for game in api.get("duplicates").json()["games"]] == [-57]


def test_a_damaged_game_is_named_beside_the_others(api, own_home):
    api.post("duplicates", json={}).raise_for_status()
    (own_home / "data" / "duplicate" / "broken.json").write_text('{"format": "wordrack-duplicate"')
    listed = api.get("duplicates").json()
    assert len(listed["games"]) == 1 and "'broken' is damaged" in listed["damaged"][0]["problem"]
    api.post("duplicates/broken/delete", json={}).raise_for_status()
    assert api.get("duplicates").json()["damaged"] == []
    assert api.get("duplicates/absent").status_code == 404
