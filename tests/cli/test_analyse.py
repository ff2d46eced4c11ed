import json

from tests.engine.test_endgame import needs_speed
from tests.engine.test_pre_endgame import TWO_IN_THE_BAG
from wordrack import analyse
from wordrack.formats import read_cgp, read_grid

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEIOQUZ/ 0/10 0"


def test_json_has_the_librarys_answer(run):
    flags = "--top", 2, "--iterations", 3, "--seed", 4, "--plies", 1, "--include=-QZ", "--json"
    answer = json.loads(run("analyze", CAT, *flags).stdout)
    wanted = analyse(read_cgp(CAT), top=2, iterations=3, seed=4, plies=1, include=["-QZ"])
    assert (answer["method"], answer["exact"], answer["line"]) == ("simulation", False, [])
    assert answer["plays"] == wanted.rows() and "-QZ" in [p["play"] for p in answer["plays"]]


def test_an_included_exchange_is_not_taken_for_a_flag(run):
    flags = "--top", 1, "--include", "-QZ", "--include", "-", "--iterations", 0, "--json"
    answer = json.loads(run("analyse", CAT, *flags).stdout)
    assert {play["play"] for play in answer["plays"][1:]} == {"-QZ", "-"}


def test_a_person_sees_chances_with_their_margins(run):
    shown = run("analyse", CAT, "--top", 2, "--iterations", 3).stdout
    best = analyse(read_cgp(CAT), top=2, iterations=3).best
    [row] = [line for line in shown.splitlines() if line.startswith("1  ")]
    assert str(best.move) in row and f"{100 * best.win:.1f} % ±" in row


@needs_speed
def test_with_two_in_the_bag_a_person_sees_what_is_proved_and_the_pairs_that_lose(run):
    asked = "analyse", TWO_IN_THE_BAG, "--opponent-rack", "LOPRRT", "--top", 1, "--nodes", 10**6
    [best] = json.loads(run(*asked, "--json").stdout)["plays"]
    shown = run(*asked).stdout
    [row] = [line for line in shown.splitlines() if line.startswith("1  ")]
    assert best["exact"] and best["losing_pairs"]
    assert row.endswith(f"yes  {' '.join(best['losing_pairs'])}")
    assert "over every draw" in shown and "as if the opponent saw them" in " ".join(shown.split())


def test_a_bad_line_does_not_stop_the_rest(run):
    lines = f"{CAT[:-1]}6\n{CAT}\n"
    done = run("analyse", "-", "--iterations", 0, "--json", stdin=lines)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, good["method"]) == (2, "equity") and "game is over" in bad["error"]


def test_a_bad_time_is_refused(run):
    done = run("analyse", CAT, "--time", "soon")
    assert done.returncode == 2 and "give seconds" in done.stderr


def test_a_person_sees_why_and_the_dangerous_squares_on_a_board_that_reads_back(run):
    shown = run("analyse", CAT, "--top", 3, "--iterations", 40).stdout
    found = analyse(read_cgp(CAT), top=3, iterations=40)
    assert max(map(len, shown.splitlines())) < 80
    for candidate in found.plays:
        assert candidate.why in " ".join(shown.split())
        assert f"Reply {candidate.reply_score:.0f} ±" in shown
    rows = [line[3:] for line in shown.splitlines() if line[2:3] == "|"]
    marked = {
        (r, c // 3) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "!"
    }
    assert marked == {square for square, _ in found.best.danger} != set()
    assert read_grid(shown).board == read_cgp(CAT).board
