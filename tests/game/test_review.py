import json

import pytest

from wordrack import Game, plays
from wordrack.formats import read_gcg
from wordrack.game.narration import describe_findings
from wordrack.game.review import review

TOP = "#player1 A\n#player2 B\n"


@pytest.fixture(scope="module")
def club_night(games):
    return review(read_gcg((games / "club-night.gcg").read_bytes()))


def test_best_moves_and_losses_agree_with_the_full_list(club_night):
    judged = [turn for turn in club_night.turns if turn.equity_loss is not None]
    assert [turn.number for turn in judged] == [1, 2, 3, 4, 5, 6, 8]
    for turn in judged:
        moves = plays(turn.position.board, turn.event.rack, lexicon="twl06", by="equity")
        made = "-" if turn.withdrawn else turn.event.notation
        equity = next(move.equity for move in moves if str(move) == made)
        assert turn.best.equity == moves[0].equity
        assert turn.equity_loss == pytest.approx(moves[0].equity - equity, abs=0.01)
        bingos = [move.score for move in moves if move.kind == "play" and len(move.tiles) == 7]
        missed = max(bingos) if bingos and turn.number != 5 else None
        assert (turn.missed_bingo and turn.missed_bingo.score) == missed


def test_findings(club_night):
    findings = {turn.number: describe_findings(turn) for turn in club_night.turns}
    assert findings[2][0].startswith("Missed bingo: ")
    assert findings[4][0] == "Invalid: ZINX, challenged off."
    assert findings[5] == []
    assert findings[6][0] == "Miscount: recorded as 30, worth 20."
    assert findings[7] == ["Not judged: rack only partly known."]
    assert findings[8][0] == "Turn lost to a failed challenge."
    assert findings[9] == ["Not judged: exchanged tiles not recorded."]
    assert club_night.turns[6].best is None
    assert [turn.scores for turn in club_night.turns[3:5]] == [(52, 2), (121, 2)]


def test_summaries(club_night):
    north, south = club_night.summaries
    assert (north.turns, north.judged, north.bingos, north.invalid_plays) == (5, 3, 1, 0)
    assert (south.turns, south.judged, south.miscounts, south.invalid_plays) == (4, 4, 1, 1)
    losses = sorted((t.equity_loss for t in club_night.turns if t.event.player), reverse=True)
    assert [turn.equity_loss for turn in south.costliest] == losses[:3]
    assert south.equity_loss == pytest.approx(sum(losses))


@pytest.mark.parametrize(
    ("rack", "doubt"),
    [
        ("", "rack not recorded"),
        ("ZEBRA", "rack only partly known"),
        ("ABEILRS", "recorded rack lacks Z"),
        ("ABEILRSZ", "recorded rack has 8 tiles, not 7"),
        ("ABEIRZZ", "recorded rack has an extra Z"),
    ],
)
def test_a_doubtful_rack_is_not_guessed_at(rack, doubt):
    (turn,) = review(read_gcg(f"{TOP}>A: {rack} 8D ZEBRA +52 52")).turns
    assert (turn.doubt, turn.best, turn.equity_loss, turn.missed_bingo) == (doubt, None, None, None)


def test_a_phony_that_stood_is_named_and_loses_nothing():
    (turn,) = review(read_gcg(f"{TOP}>A: JKQVWXZ 8D QJKVWXZ +162 162")).turns
    assert (turn.invalid_words, turn.equity_loss) == (("QJKVWXZ",), 0)


def test_faulty_arithmetic_and_impossible_tiles_are_remarked_on():
    lines = ">A: 8D ZEBRA +52 53\n>B: H7 ZA +11 11\n>B: -- +0 0\n>A: (QI) +20 73"
    assert review(read_gcg(TOP + lines)).remarks == (
        (3, "the total is 53, but 0 + 52 is 52"),
        (4, "the play uses Z, but no more were left"),
        (6, "+20 is counted for tiles worth 11"),
    )


@pytest.mark.parametrize("players", [2, 3])
def test_the_expert_loses_nothing_and_short_racks_at_the_end_are_judged(players):
    racks = []
    for seed in range(3):
        game = Game(["expert"] * players, seed=seed)
        game.play_computers()
        result = review(game.record)
        assert {turn.equity_loss for turn in result.turns} == {0}
        assert (result.turns[-1].scores, result.remarks) == (game.scores, ())
        racks += [turn.event.rack for turn in result.turns]
    assert min(map(len, racks)) < 7


def test_the_command_prints_json(run, games):
    done = run("review", games / "club-night.gcg", "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)
    assert (answer["players"], answer["final_scores"]) == (["North", "South"], [127, 32])
    keys = ("line", "player", "kind", "move", "recorded_score", "score")
    assert [tuple(turn[key] for key in keys) for turn in answer["turns"][2:6]] == [
        (13, "North", "exchange", "-UUVVW", 0, 0),
        (14, "South", "play", "D8 ZINX", 20, 20),
        (16, "North", "play", "E2 ENTAILEd", 64, 64),
        (18, "South", "play", "F4 AX", 30, 20),
    ]
    assert (answer["turns"][6]["best"], answer["turns"][6]["equity_loss"]) == (None, None)


def test_the_command_prints_a_report_that_fits(run, games):
    report = run("review", games / "club-night.gcg").stdout
    assert max(map(len, report.splitlines())) <= 80
    for text in ("Player North 127, Player South 32", "twl06", "Invalid: ZINX", "Costliest turns"):
        assert text in report


@pytest.mark.parametrize("command", [["review"], ["review", "--json"], ["play"]])
def test_control_characters_never_reach_the_terminal(run, tmp_path, command):
    evil = "\x1b[2J\x07\x9b\u202e"
    (tmp_path / "evil.gcg").write_text(
        f"#player1 A{evil} {evil}\n#player2 B{evil}\n#lexicon {evil}\n"
        f">A{evil}: 8D ZEBRA +52 52\n#note {evil}\n>A{evil}: (challenge) +5 57\n",
        encoding="utf-8",
    )
    done = run(*command, tmp_path / "evil.gcg", stdin="history\n")
    assert done.returncode == 0
    assert "is not installed" in done.stderr
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_the_command_names_a_damaged_file_and_its_line(run, tmp_path):
    (tmp_path / "bad.gcg").write_text(TOP + ">C: - +0 0\n")
    done = run("review", "bad.gcg", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: 'bad.gcg': line 3: There is no player 'C'")


def test_wide_letters_in_a_nickname_keep_the_table_in_line(run, tmp_path):
    text = "#player1 北北北\n#player2 South\n>北北北: QI 8G QI +22\n>South: S 8G ..S +12\n"
    (tmp_path / "game.gcg").write_text(text, encoding="utf-8")
    output = run("review", tmp_path / "game.gcg", env={"PYTHONUTF8": "1"}).stdout
    assert "   1  北北北  IQ  " in output
    assert "   2  South   S   " in output
