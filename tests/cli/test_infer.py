import json
from dataclasses import replace

import pytest

from wordrack import Game, Lexicon, analyse, infer, review
from wordrack.app.turns import hints
from wordrack.engine.kernel import engine_mode
from wordrack.formats import read_cgp, read_gcg

PLAYERS = "#player1 A A\n#player2 B B\n"
GAME = PLAYERS + ">A: ABEIRUZ 8H ZEBRA +38 38\n>B: DGINOPT K7 P.OD +14 14\n"
compiled = pytest.mark.skipif(engine_mode() != "compiled", reason="too slow for the interpreter")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.gcg").write_text(GAME)
    return tmp_path / "game.gcg"


def test_json_has_the_librarys_answer(run, file):
    answer = json.loads(run("infer", file, "--turn", 2, "--opponent-rack", "u", "--json").stdout)
    found = infer(replace(read_gcg(GAME).position(2), opponent_rack="U"))
    assert answer["tiles"] == found.rows() and found.tiles["U"] > found.usual["U"]
    assert {each["leave"]: each["chance"] for each in answer["leaves"]} == found.leaves
    assert sum(found.leaves.values()) == pytest.approx(1)


def test_a_person_sees_the_end_of_the_record(run, file):
    shown = run("infer", file, "--top", 2).stdout
    assert "The opponent played K7 PROD and kept 4 tiles." in shown
    assert len(shown.partition("Chance\n")[2].split("%")) == 3


@pytest.mark.parametrize(
    ("turn", "said", "leaves", "total"),
    [
        ("", "No turn", {}, 0),
        (">A: 8B RETAINS +66 66", "kept nothing", {"": 1}, 0),
        (">A: - +0 0", "passed", {}, 6),
    ],
)
def test_a_turn_that_tells_nothing_says_so(turn, said, leaves, total):
    found = infer(read_gcg(PLAYERS + turn).position())
    assert said in found.summary and found.leaves == leaves and found.tiles == found.usual
    assert round(sum(found.tiles.values())) == total


def test_tiles_of_several_letters_come_in_notation():
    words = Lexicon.load("sowpods")
    game = Game(["human"] * 2, rules="spanish", lexicon=words, seed=1)
    game.make(f"-{game.position().rack[:6]}")
    assert {"[CH]", "[LL]"} <= {*infer(game.position(), lexicon=words).tiles}


@pytest.mark.parametrize("command", [["moves"], ["analyse", "--iterations", 0]])
def test_the_cgp_has_the_flags_in_it(run, file, command):
    flags = "--turn", 2, "--opponent-rack", "q?", "--scores", "-5,120", "--json"
    position = read_cgp(json.loads(run(*command, file, *flags).stdout)["cgp"])
    assert (position.opponent_rack, position.scores) == ("Q?", (-5, 120))
    assert (position.rack, position.board.tiles) == ("DGINOPT", "ZEBRA")


def test_bad_input_is_refused(run, file):
    too_many = run("moves", file, "--turn", 2, "--opponent-rack", "ABCDEFGH")
    assert too_many.returncode == 2 and "--opponent-rack" in too_many.stderr
    assert "Give a GCG file" in run("infer", "-").stderr


@compiled
def test_no_infer_analyses_as_if_there_were_no_history(run, file):
    flags = file, "--turn", 2, "--top", 2, "--iterations", 20, "--json"
    plain = json.loads(run("analyse", *flags, "--no-infer").stdout)
    assert plain["plays"] == analyse(read_cgp(plain["cgp"]), top=2, iterations=20).rows()
    assert plain["plays"] != json.loads(run("analyse", *flags).stdout)["plays"]


@compiled
def test_reviews_infer_unless_told_not_to(run, file):
    done = run("review", file, "--depth", "quick", "--no-infer", "--json")
    first, second = json.loads(done.stdout)["turns"]
    inferred = review(read_gcg(GAME), depth="quick").rows()
    assert first == inferred[0] and second != inferred[1]


@compiled
def test_hints_infer_unless_told_not_to(monkeypatch):
    monkeypatch.setattr("wordrack.app.turns._HINT_NODES", 50_000)
    game = Game(["human"] * 2, seed=1)
    game.make(f"-{game.position().rack[0]}")
    plain = analyse(replace(game.position(), opponent_turn=None), top=5, nodes=50_000)
    assert hints(game, infer=False).plays == plain.plays != hints(game).plays
