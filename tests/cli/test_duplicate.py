import json
import shutil
from io import StringIO
from pathlib import Path

import pytest

from wordrack.app.duplicate import DuplicateChoices, open_or_start_duplicate
from wordrack.cli.main import main

FIXTURE = Path(__file__).parents[1] / "fixtures" / "games" / "duplicate-format-1.json"
SEED_7 = ("--seed", "7", "--lexicon", "twl06")

pytestmark = pytest.mark.usefixtures("own_home")


@pytest.fixture
def duplicate(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", StringIO(stdin))
        return main(["duplicate", *map(str, arguments)]), *capsys.readouterr()

    return run


def test_a_resumed_game_is_the_same_as_one_in_one_sitting(duplicate, tmp_path):
    _, whole, _ = duplicate(*SEED_7, "--json", stdin="8g boos\n" + "pass\n" * 40)
    _, _, said = duplicate(tmp_path / "game", *SEED_7, stdin="boos\n\n8g boos\npass\nquit\npass\n")
    assert "is not a play" in said
    _, resumed, said = duplicate(tmp_path / "game", "--seed", "8", "--json", stdin="pass\n" * 40)
    assert resumed == whole and "keeps its own --seed" in said and "Game over." in said
    assert json.loads(whole)["score"] == 12 and json.loads(whole)["over"]


def test_an_unnamed_game_has_an_id_is_backed_up_and_is_dropped_if_untouched(
    duplicate, tmp_path, monkeypatch
):
    assert "not kept" in duplicate(*SEED_7)[2]
    game_id = duplicate(*SEED_7, stdin="pass\n")[2].split()[-1]
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    monkeypatch.setenv("WORDRACK_HOME", str(tmp_path / "other"))
    assert "There is no duplicate game" in duplicate(game_id)[2]
    assert main(["restore", str(tmp_path / "all.zip")]) == 0
    assert "Turn 2. Rack: V+ACGSUZ" in duplicate(game_id)[1]


def test_french_coordinates_are_chosen_and_labelled(duplicate):
    standard = duplicate(*SEED_7, stdin="h7 boos\n")[1]
    french = duplicate(*SEED_7, "--coordinates", "french", stdin="h7 boos\n")[1]
    assert "Standard coordinates" in standard and "The top is 8C OVIBOS" in standard
    assert "French coordinates" in french and "The top is H3 OVIBOS" in french
    assert " H| =  . [O][V][I][B][O][S]" in french and " 8| =  . [O]" in standard


def test_the_clock_runs_on_in_the_file_until_it_is_paused(tmp_path):
    def open_at(now):
        choices = DuplicateChoices(seed=7, lexicon="twl06", seconds=60)
        return open_or_start_duplicate(str(tmp_path / "game"), choices, clock=lambda: now)

    open_at(100).show_rack()
    open_at(130).show_rack()
    open_at(150).pause()
    open_at(900).show_rack()
    assert open_at(905).seconds_left == 5
    open_at(911).answer("8c ovibos")
    assert (open_at(912).game.sheet[0].remark, open_at(999).seconds_left) == ("late", 60)


def test_format_1_opens(duplicate, tmp_path):
    sheet = json.loads(duplicate(shutil.copy(FIXTURE, tmp_path), "--json")[1])
    assert [(turn["rack"], turn["top"], turn["remark"]) for turn in sheet["turns"]] == [
        ("LMOPRSU", "H4 PROMUS", "top"),
        ("L+DELSSU", "4H PLUSSE", "pass"),
        ("DL+AEFGN", "6E DEGONFLA", "invalid"),
    ]
    assert (sheet["negative"], sheet["percentage"]) == (-89, 21.24)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wordrack-duplicate", "other", "is not a duplicate game"),
        ('"version": 1', '"version": 2', "newer Wordrack"),
        ('"used"', "used", "not valid JSON"),
        ('"seed": 1', '"seed": -1', "'seed' must be"),
        ('"seconds": 180.0', '"seconds": NaN', "'seconds' must be from 0 to 3,600"),
        ("L+DELSSU", "L+DEESSE", "Turn 2: Not on the rack"),
        ('"turns": [', '"turns": [3, ', "Turn 1: Its 'rack' is missing"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(duplicate, tmp_path, old, new, message):
    (file := tmp_path / "game").write_text(text := FIXTURE.read_text().replace(old, new))
    status, _, said = duplicate(file, stdin="pass\n")
    assert (status, file.read_text()) == (2, text) and message in said


@pytest.mark.parametrize("seconds", ["0", "nan", "3601"])
def test_a_time_has_limits(duplicate, seconds):
    status, _, said = duplicate("--time", seconds)
    assert status == 2 and "up to 3,600 seconds" in said


def test_enter_alone_ends_a_turn_whose_time_is_up(duplicate):
    sheet = json.loads(duplicate(*SEED_7, "--time", "1e-9", "--json", stdin="\n")[1])
    assert [turn["remark"] for turn in sheet["turns"]] == ["late"]


@pytest.mark.parametrize("typed", ["H4", "8D", "4H MOT 24", "mot"])
def test_a_refused_line_is_quoted_as_it_was_typed(duplicate, typed):
    said = duplicate(*SEED_7, "--coordinates", "french", stdin=f"{typed}\n")[2]
    assert f"'{typed}' is not a play. Write a coordinate and a word, such as H4 WORD." in said


def test_games_are_listed_deleted_and_restored(duplicate, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game_id = duplicate("-", *SEED_7, stdin="8g boos\n")[2].split()[-1]
    listed = duplicate("--list")[1]
    assert listed.split()[:7] == [game_id, "turn", "2", "Total", "12", "of", "30,"]
    assert duplicate("--delete", game_id)[1].split()[-2:] == ["--restore", game_id]
    assert "no saved" in duplicate("--list")[1] and duplicate("--list", "deleted")[1] == listed
    assert "has been deleted" in duplicate(game_id)[2]
    assert duplicate(*SEED_7, stdin="pass\n")[2].split()[-1] != game_id
    duplicate("--restore", game_id)
    assert "Total 12 of 30" in duplicate(game_id)[1]


@pytest.mark.parametrize("options", [["--list"], ["--delete", "a"], ["--restore", "a"]])
def test_json_is_refused_where_there_is_no_sheet_to_print(duplicate, options):
    status, shown, said = duplicate(*options, "--json")
    assert (status, shown) == (2, "") and "--json prints a game's sheet" in said


def test_a_turn_that_has_been_played_is_a_position_by_the_games_own_list(
    duplicate, tmp_path, capsys
):
    file = str(tmp_path / "game.json")
    duplicate(file, *SEED_7, "--coordinates", "french", stdin="pass\npass\n")
    assert main(["moves", file, "--turn", "2", "--top", "1"]) == 0
    shown = capsys.readouterr().out
    assert "The top is C7 COZ for 27.\nStandard coordinates" in shown
    assert "Top play, in brackets: C7 COZ" in shown and "Lexicon: twl06" in shown
    for turn in ["--turn", "3"], []:
        assert main(["moves", file, *turn]) == 2
        assert "--turn, from 1 to 2" in capsys.readouterr().err
    assert main(["review", file]) == 2
    assert "This is a duplicate game" in capsys.readouterr().err


def test_an_id_tells_a_duplicate_game_from_another_of_the_same_day(
    duplicate, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert main(["play", "--players", "greedy,greedy"]) == 0
    game_id = duplicate(*SEED_7, stdin="pass\n")[2].split()[-1]
    assert main(["moves", game_id, "--turn", "1"]) == 0
    assert "You passed. The top is 8C OVIBOS for 30." in capsys.readouterr().out
    assert main(["play", game_id]) == main(["moves", f"{game_id}0"]) == 2
    said = capsys.readouterr().err
    assert "There is no saved game" in said and "There is no duplicate game" in said


def test_in_colour_the_rack_shows_what_its_tiles_are_worth(duplicate, monkeypatch):
    for module in "wordrack.cli.duplicate", "wordrack.cli.terminal.drawing":
        monkeypatch.setattr(f"{module}.use_colour", lambda: True)
    assert "-BIOOSVV    B₃   I₁   O₁   O₁   S₁   V₄   V₄ " in duplicate(*SEED_7)[1]
