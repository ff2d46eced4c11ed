"""Schemathesis sends valid and invalid requests for every operation of the OpenAPI schema."""

from base64 import b64encode
from importlib import import_module
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from wordrack import Lexicon
from wordrack.app.duplicate import DuplicateChoices, open_or_start_duplicate
from wordrack.app.saves.files import SavedSheet, open_game
from wordrack.app.saves.folder import DUPLICATES
from wordrack.game.record import Record
from wordrack.game.score_sheet import ScoreSheet, seat_players

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


pytest.importorskip("fastapi", reason="the extra `web` is not installed")
create_app = import_module("wordrack.web.app").create_app
schema = schemathesis.openapi.from_dict(create_app(lexicon=Lexicon.load("sowpods")).openapi())


OPERATIONS = {
    described["operationId"]: (path, method, described["tags"][0])
    for path, methods in schema.raw_schema["paths"].items()
    for method, described in methods.items()
}
POSITION = {"position": {"board": ["." * 15] * 15, "rack": "QI"}}
TILES = {"tiles": [{"row": 7, "column": 9, "letter": "S"}]}
GCG = b"#player1 a A\n#player2 b B\n>a: AEINRST 8G TEN +6 6\n"
PICTURE = (Path(__file__).parents[1] / "fixtures" / "pictures" / "board.heic").read_bytes()
# A request that must succeed. `after` are the actions on a fresh game that come before it.
SOUND = {
    "list_choices": {},
    "get_rules": {},
    "read_rules_file": {"body": b"tiles: french\nboard: wwf\n"},
    "resolve_setup": {"query": {"lexicon": "csw21"}},
    "list_lexicons": {},
    "prepare_index": {},
    "get_graph": {},
    "prepare_graph": {},
    "find_words": {"query": {"rack": "qi?"}},
    "check_words": {"query": {"words": "qi zq"}},
    "judge_words": {"query": {"words": "qi zq"}},
    "define_words": {"query": {"words": "qi zq"}},
    "list_word_changes": {"hidden": "qi"},
    "change_words": {"body": {"words": "qi zo", "change": "hidden"}},
    "undo_word_changes": {"hidden": "qi", "body": {"game": "english", "words": ["qi"]}},
    "rank_moves": {"body": POSITION},
    "score_play": {"body": POSITION | TILES},
    "inspect_position": {"body": POSITION},
    "read_position_text": {"body": {"text": "/".join(["15"] * 15) + " QI/ 0/0 0"}},
    "scan_picture": {"body": PICTURE},
    "preview_picture": {"body": PICTURE},
    "read_move": {"body": POSITION | {"move": "8H QI"}},
    "analyse_position": {"body": POSITION | {"iterations": 1}},
    "infer_kept_tiles": {"body": POSITION},
    "get_game_options": {},
    "list_saved_games": {"after": ["move"]},
    "start_game": {"body": {}},
    "play_on_from_position": {"body": POSITION["position"], "query": {"clock": 25}},
    "play_on_from_file": {"body": GCG, "query": {"turn": 1}},
    "play_on_from_game": {"after": ["move", "resign"], "query": {"turn": 1}},
    "get_game": {},
    "run_clock": {"body": {}},
    "make_move": {"body": {"version": "", "move": "8G CATS"}},
    "challenge_play": {"after": ["move", "computer-move"], "body": {"version": ""}},
    "undo_move": {"after": ["move"], "body": {"version": ""}},
    "redo_move": {"after": ["move", "undo"], "body": {"version": ""}},
    "resign_game": {"body": {"version": ""}},
    "let_computer_move": {"after": ["move"], "body": {"version": ""}},
    "score_in_game": {"body": TILES},
    "get_hints": {},
    "get_inference": {},
    "download_game": {},
    "delete_saved_game": {},
    "restore_saved_game": {"after": ["move", "delete"]},
    "study_status": {},
    "study_choices": {},
    "add_search_cards": {"body": {"deck": "twos"}},
    "add_stem_cards": {"body": {"deck": "stems", "stems": "tisane"}},
    "add_endgame_cards": {"body": {"deck": "endgames", "count": 1}},
    "add_saved_mistakes": {"after": ["move", "resign"], "body": {"seat": 0}},
    "add_uploaded_mistakes": {"body": GCG, "query": {"seat": 0}},
    "change_deck": {"studied": True, "body": {"deck": "twos", "action": "switch"}},
    "export_study": {},
    "import_study": {"body": b'{"format":"wordrack-study","version":1,"cards":[],"sections":[]}'},
    "next_study_card": {"studied": True},
    "answer_study_card": {"studied": True, "body": {"id": 2, "answers": 0, "give_up": True}},
    "change_study_mark": {"studied": True, "body": {"id": 1, "answers": 0, "correct": True}},
    "start_sheet": {"body": {}},
    "get_sheet": {},
    "change_sheet_heading": {"body": {"version": "", "names": ["A", "B", "C"]}},
    "edit_sheet": {"body": {"version": "", "move": "8G CAT"}},
    "preview_entry": {"body": {"move": "8G CAT"}},
    "download_sheet": {},
    "list_duplicate_games": {},
    "start_duplicate_game": {"body": {"seconds": 180}},
    "get_duplicate_game": {},
    "delete_duplicate_game": {},
    "restore_duplicate_game": {},
    "show_duplicate_rack": {"body": {"version": ""}},
    "answer_duplicate_rack": {"body": {"version": "", "move": "pass"}},
    "score_duplicate_draft": {"body": {"version": "", "move": "8G CAT"}},
    "gather_statistics": {"body": {"files": [{"name": "a", "content": b64encode(GCG).decode()}]}},
    "review_file": {"body": GCG},
    "review_game": {"after": ["move", "resign"]},
}


@pytest.fixture(autouse=True)
def own_data(own_home):
    """Made-up requests add rules and hide words, which no other test must see."""


@pytest.fixture
def game_id(staged):
    return staged("AEINRS?", "8G CAT", other_rack="DEGIORS", challenge="double")


def aim(case, game_id):
    """A made-up id or version would be refused at once, and the rest would go untried."""
    saved = None
    if "{sheet_id}" in case.path:
        saved = SavedSheet.create(ScoreSheet(header=Record(players=seat_players(["", ""]))))
        case.path_parameters = {"sheet_id": saved.id}
    if "{duplicate_id}" in case.path:
        saved = open_or_start_duplicate(None, DuplicateChoices())
        saved.show_rack()
        case.path_parameters = {"duplicate_id": saved.id}
        if case.path.endswith("/restore"):
            DUPLICATES.delete(saved.id)
    if "{game_id}" in case.path:
        case.path_parameters = {"game_id": game_id}
    if isinstance(case.body, dict) and isinstance(case.body.get("version"), str):
        case.body = {**case.body, "version": (saved or open_game(game_id)).version}


def test_each_group_of_routes_has_a_sound_request_for_all_of_them():
    groups = {OPERATIONS[name][2] for name in SOUND}
    assert set(SOUND) == {name for name, (_, _, group) in OPERATIONS.items() if group in groups}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_request_is_answered_as_the_schema_says(name, api, site, game_id):
    request = dict(SOUND[name])
    for action in request.pop("after", []):
        move = {"move": "8G CATS"} if action == "move" else {}
        body = {"version": open_game(game_id).version, **move}
        api.post(f"games/{game_id}/{action}", json=body).raise_for_status()
    if request.pop("studied", False):
        api.post("study/search", json={"deck": "twos"}).raise_for_status()
        api.post("study/answer", json={"id": 1, "answers": 0, "give_up": True}).raise_for_status()
    if words := request.pop("hidden", ""):
        api.post("word-changes", json={"words": words, "change": "hidden"}).raise_for_status()
    path, method, _ = OPERATIONS[name]
    case = schema[path][method].Case(path_parameters={"name": "sowpods"}, **request)
    aim(case, game_id)
    response = case.call_and_validate(base_url=site, checks=CHECKS, timeout=120)
    assert response.status_code in (200, 201), response.text


@schema.parametrize()
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
def test_no_request_breaks_the_server_or_the_schema(case, site, game_id):
    if case.path.endswith("/analyse") and isinstance(case.body, dict):
        case.body = {**case.body, "time": 0.01}
    aim(case, game_id)
    case.call_and_validate(base_url=site, checks=CHECKS, timeout=120)
