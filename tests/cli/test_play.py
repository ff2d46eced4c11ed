"""`wordrack play`, through pipes and through a terminal."""

import io
import os
import random
import re
import subprocess
import sys
import time
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from wordrack import Game
from wordrack.app.saves.files import SavedGame
from wordrack.app.saves.new_games import save_new_game
from wordrack.app.turns import hints
from wordrack.cli.main import main
from wordrack.core.alphabet import ENGLISH_ALPHABET
from wordrack.core.rules import load_rules, write_rules
from wordrack.formats.gcg.gcg import read_gcg_file

ROOT = Path(__file__).resolve().parents[2]
CLEAR = "\x1b[H\x1b[2J"


@pytest.fixture
def play(monkeypatch, capsys, own_data):
    """Run the command in this process. Returns its status, output and errors."""
    monkeypatch.setattr("wordrack.app.turns._HINT_NODES", 20_000)

    def run_play(*arguments, typed="", terminal=False):
        stdin = io.StringIO(typed) if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "stdin", stdin)
        if terminal:
            monkeypatch.setenv("TERM", "xterm")
            monkeypatch.setenv("LINES", "24")
            monkeypatch.setenv("COLUMNS", "80")
            stdin.isatty = lambda: True
            monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        return main(["play", *map(str, arguments)]), *capsys.readouterr()

    return run_play


@pytest.fixture
def start(tmp_path):
    def save(players=("human", "greedy"), racks=("ABEIRZ?", "DEGHOUY"), game=None, **options):
        game = game or Game(players, racks=racks, seed=1, **options)
        return SavedGame.create(game, tmp_path / "game.gcg").path

    return save


def notations(path):
    return [event.notation for event in read_gcg_file(path).turns]


def screens(output):
    return [re.sub(r"\x1b\[[?\d;]*[A-Za-z]", "", page) for page in output.split(CLEAR)[1:]]


def test_a_move_is_answered_saved_and_resumed(play, start):
    path = start()
    status, output, errors = play(path, typed="8d zebra\n")
    assert (status, errors) == (0, "")
    for text in ("Rack: A B E I R Z ?", "Bag: 86   Unseen: 93", "You played 8D ZEBRA for 52."):
        assert text in output
    assert output.endswith(f"Saved. To go on: wordrack play {path}\n")
    assert "\x1b" not in output
    first, reply = notations(path)
    assert first == "8D ZEBRA"
    assert f"Greedy played {reply}" in play(path, typed="quit\npass\n")[1]
    assert len(notations(path)) == 2


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("8D zebras", "8D ZEBRAs"),
        ("play h4 zebr?a", "H4 ZEBRa"),
        ("EXCHANGE z b", "-BZ"),
        ("x ?", "-?"),
        ("ex zb", "-BZ"),
        ("exch ZB", "-BZ"),
        ("-zb", "-BZ"),
        ("Pass", "-"),
    ],
)
def test_ways_to_type_a_move(play, start, line, move):
    path = start()
    play(path, typed=line + "\r\n")
    assert notations(path)[0] == move


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("8d zebar", "ZEBAR is not a valid word"),
        ("zebra", "not a move or a command"),
        ("1", "not a move or a command"),
        ("pass it", "not a move or a command"),
        ("zebra 8d", "not a coordinate"),
        ("exchange", "Name the tiles"),
        ("exchange q", "Not on the rack: Q"),
        ("challenge", "no challenges"),
        ("accept", "nothing to accept"),
        ("undo", "no move of yours"),
        ("redo", "nothing to redo"),
        ("check", "Name the word"),
        ("check qi zebar", "QI is valid. ZEBAR is not valid."),
        ("\x1b[2J" + "9" * 5000, "not a move or a command"),
    ],
)
def test_a_mistake_is_explained_and_the_turn_kept(play, start, line, reason):
    path = start()
    status, output, _ = play(path, typed=line + "\n")
    assert (status, notations(path)) == (0, [])
    assert reason in output
    assert "\x1b" not in output


def test_a_hint_can_be_played_by_its_number_and_undone(play, start):
    path = start()
    output = play(path, typed="hint\n2\n")[1]
    assert len(re.findall(r" \d+ +\d+%$", output, re.MULTILINE)) == 5
    assert f" 2 {notations(path)[0]} " in output
    play(path, typed="undo\n")
    assert notations(path) == []


def test_shuffling_changes_only_the_order(play, start):
    racks = re.findall("Rack: (.*)", play(start(), typed="shuffle\nsort\n")[1])
    assert racks[0] == racks[2] != racks[1]
    assert sorted(racks[0]) == sorted(racks[1])


def test_the_last_play_is_accepted_and_the_ending_told(play, start, late_game):
    game = late_game(["S", "QI"], players=["greedy", "human"], challenge="single", ending="home")
    output = play(start(game=game), typed="accept\n")[1]
    assert "That play went out." in output
    assert re.search(
        r"gained 11 for IQ.\nYou lost 11 for holding IQ.\nGreedy won, \d+ to -11", output
    )
    assert "wordrack review" in output


def test_two_people_never_see_each_others_tiles(play, start, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    path = start(["human", "human"], names=["Ann", "Bo"])
    pages = screens(play(path, typed="\nexchange z\n\nhistory\n", terminal=True)[1])
    assert [re.findall("Rack: (.*)", page) for page in pages[:4]] == [
        [],
        ["A B E I R Z ?"],
        [],
        ["D E G H O U Y"],
    ]
    assert "Bo, press Enter" in pages[2]
    assert "Unseen" not in pages[2]
    assert all("Ann exchanged 1 tile." in page for page in pages[2:5])


def test_every_screen_of_a_whole_game_fits_80_by_24(play, tmp_path):
    names = ",".join(letter * 20 for letter in "ABCD")
    options = ["--players", "human,greedy,expert,greedy", "--names", names, "--challenge", "double"]
    typed = "help\n" + "hint\n1\nchallenge\nhistory\n\n\n\n" * 20
    output = play(tmp_path / "new.gcg", "--seed", 1, *options, typed=typed, terminal=True)[1]
    assert read_gcg_file(tmp_path / "new.gcg").is_finished
    assert "\x1b[38;5;" in output
    for page in screens(output):
        lines = page.rstrip("\n").split("\n")
        assert len(lines) <= 24 or "Saved." in page
        assert max(len(line) for line in lines if not line.startswith("Saved.")) <= 80


def test_a_long_history_is_paged(play, start):
    game = Game(["expert", "expert"], seed=1)
    game.play_computers()
    game.undo()
    settings = replace(game.settings, players=("human", "human"))
    path = start(game=Game.from_record(replace(game.record, settings=settings)))
    pages = screens(play(path, typed="history\n\n", terminal=True)[1])
    numbers = [re.findall(r"^ *(\d+) Expert", page, re.MULTILINE) for page in pages[1:3]]
    assert len(numbers[0]) == 18
    assert numbers[0] + numbers[1] == [str(n) for n in range(1, len(notations(path)) + 1)]


def test_players_are_warned_before_the_sixth_scoreless_turn(play, start):
    output = play(start(["human", "human"]), typed="pass\n" * 5)[1]
    assert "5 scoreless turns in a row. One more ends the game." in output


def test_a_move_from_another_window_is_shown_and_not_overwritten(play, start):
    path = start(["human", "human"])

    class Overtaken(io.StringIO):
        def readline(self, *limit):
            if not notations(path):
                other = SavedGame.open(path)
                other.game.make("8D ZEBRA")
                other.save()
            return super().readline(*limit)

    assert "changed in another window" in play(path, typed=Overtaken("pass\n"))[1]
    assert notations(path) == ["8D ZEBRA"]


def test_games_without_a_file_are_listed_and_resumed(play, own_data):
    assert "no saved games" in play("--list")[1]
    assert play("--resume")[0] == 2
    game_id = play("--players", "Human, human", typed="pass\n")[1].split()[-1]
    assert play("--list")[1] == f"{game_id}  {game_id[:10]}  turn 2    Player 1: 0, Player 2: 0\n"
    play("--resume", typed="pass\n")
    play(game_id, typed="pass\n")
    assert notations(own_data / f"{game_id}.gcg") == ["-"] * 3


def test_a_game_that_has_begun_keeps_its_settings(play, start):
    path = start()
    before = Path(path).read_bytes()
    assert play(path, "--seed", 1, "--players", "human,greedy")[2] == ""
    assert (
        "keeps its own --players, --seed" in play(path, "--seed", 2, "--players", "human,human")[2]
    )
    assert Path(path).read_bytes() == before


@pytest.mark.parametrize("content", ["", "shopping list", "#player1 A\n#player2 B\n>A: (Q) +20 20"])
def test_an_existing_file_is_never_overwritten(play, tmp_path, content):
    (tmp_path / "mine.gcg").write_text(content)
    status, _, errors = play(tmp_path / "mine.gcg", typed="pass\n")
    assert (status, (tmp_path / "mine.gcg").read_text()) == (2, content)
    assert "mine.gcg" in errors


def test_another_programs_game_goes_on_in_a_copy(play, games, tmp_path, own_data):
    original = (games / "club-night.gcg").read_bytes()
    (tmp_path / "theirs.gcg").write_bytes(original)
    _, output, errors = play(tmp_path / "theirs.gcg", typed="pass\n")
    assert "in a copy" in errors
    assert "Rack: E I N Q R S U" in output
    assert (tmp_path / "theirs.gcg").read_bytes() == original
    (copy,) = map(read_gcg_file, own_data.iterdir())
    assert copy.events[:11] == read_gcg_file(tmp_path / "theirs.gcg").events
    assert (len(copy.events), copy.settings.players) == (13, ("expert", "human"))


@pytest.mark.parametrize(
    ("lexicon", "verdict"), [("sowpods", "stands"), ("twl06", "Not valid: ZO")]
)
def test_the_chosen_list_judges_a_game_that_names_none(play, tmp_path, lexicon, verdict):
    (tmp_path / "zo.gcg").write_text("#player1 A\n#player2 B\n>A: OZ 8H ZO +22 22\n")
    options = ["--lexicon", lexicon, "--challenge", "single", "--players", "human,human"]
    assert verdict in play(tmp_path / "zo.gcg", *options, typed="challenge\n")[1]


def test_a_kill_at_any_moment_leaves_a_game_that_ends_the_same_way(tmp_path):
    whole = Game(["greedy", "greedy"], seed=9)
    whole.play_computers()
    path, rng, lengths = tmp_path / "game.gcg", random.Random(1), [0]
    command = [
        sys.executable,
        "-m",
        "wordrack",
        "play",
        path,
        "--players=greedy,greedy",
        "--seed=9",
    ]
    for _ in range(6):
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and not (
                path.exists() and len(notations(path)) > lengths[-1]
            ):
                time.sleep(0.001)
            time.sleep(rng.uniform(0, 0.003))
            process.kill()
        events = read_gcg_file(path).events
        assert events == whole.record.events[: len(events)]
        lengths.append(len(notations(path)))
    assert lengths[1] > 0
    game = SavedGame.open(path).game
    game.play_computers()
    assert game.record == whole.record


def test_a_move_is_on_disk_before_the_next_prompt(start):
    path = start()
    command = [sys.executable, "-m", "wordrack", "play", path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        process.stdin.write("8d zebra\nhalf typed")
        process.stdin.flush()
        assert any("Greedy played" in line for line in process.stdout)
        process.kill()
    assert len(notations(path)) == 2


def test_a_crash_in_mid_save_leaves_the_old_file(play, start, monkeypatch):
    path = start()
    before = Path(path).read_bytes()

    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    status, output, errors = play(path, typed="pass\n")
    assert (status, Path(path).read_bytes()) == (2, before)
    assert "no space left" in errors
    assert "Saved" not in output


def test_undo_at_the_change_of_players_shows_nobody_a_rack(play, start):
    pages = screens(play(start(["human", "human"]), typed="\npass\nundo\n", terminal=True)[1])
    assert "Taken back." in pages[3]
    assert "Rack" not in pages[3]


def test_a_mistyped_id_starts_no_game(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, errors = play("2030-05-17-9")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "no saved game '2030-05-17-9'" in errors


def test_the_five_point_rule_may_be_spelled_as_in_cgp(play, tmp_path):
    play(tmp_path / "new.gcg", "--challenge", "5PT")
    assert read_gcg_file(tmp_path / "new.gcg").settings.challenge == "5-point"


def test_the_copy_of_another_programs_game_takes_new_names(play, games, own_data):
    play(games / "club-night.gcg", "--names", "Up,Down")
    (copy,) = map(read_gcg_file, own_data.iterdir())
    assert [player.name for player in copy.players] == ["Up", "Down"]


def test_wide_letters_in_a_name_keep_the_scores_in_line(play, start):
    output = play(start(names=["北" * 20, "Zoe\u0308"]))[1]
    assert f"> {'北' * 10}    0\n" in output
    assert f"  Zoe\u0308{' ' * 17}    0\n" in output


def test_a_damaged_game_is_named_when_listing_and_resuming(run, tmp_path):
    games = tmp_path / "data" / "games"
    games.mkdir(parents=True)
    (games / "broken.gcg").write_text("#player1 a\n#player2 b\n>a: nonsense\n")
    listed, resumed = (
        run("play", flag, env={"WORDRACK_HOME": str(tmp_path)}) for flag in ("--list", "--resume")
    )
    assert re.fullmatch("broken .* damaged .* line 3: .*\n", listed.stdout)
    assert re.match("Note: Passing over the game broken. .* line 3", resumed.stderr)


def test_words_cannot_be_looked_up_in_a_game_with_challenges(play, start):
    output = play(start(challenge="double"), typed="check qi\n")[1]
    assert "cannot be looked up" in output
    assert "QI is" not in output


def test_an_undo_is_redone_in_a_later_sitting(play, start):
    path = start()
    play(path, typed="8d zebra\n")
    played = Path(path).read_bytes()
    play(path, typed="undo\n")
    assert notations(path) == []
    play(path, typed="redo\n")
    assert Path(path).read_bytes() == played


def test_a_resignation_can_be_taken_back_at_once_or_later(play, start):
    path = start()
    output = play(path, typed="resign\nundo\n8d zebra\nresign\npass\n")[1]
    assert "You resigned.\nGreedy won by resignation" in output
    play(path, typed="undo\npass\n")
    assert len(notations(path)) == 4


def test_the_move_that_ended_a_game_can_be_taken_back(play, start):
    path = start(["human", "human"])
    assert "6 scoreless turns in a row ended the game." in play(path, typed="pass\n" * 6)[1]
    play(path, "--undo")
    assert (len(notations(path)), read_gcg_file(path).is_finished) == (5, False)


def test_an_untouched_game_is_not_kept_and_points_to_the_waiting_one(play, own_data):
    waiting = play("--players", "human,human", typed="pass\n")[1].split()[-1]
    _, output, errors = play("--players", "greedy,human", typed="quit\n")
    assert errors.endswith(f"is waiting (Player 1: 0, Player 2: 0): `wordrack play {waiting}`.\n")
    assert "not kept" in output
    assert [path.stem for path in own_data.iterdir()] == [waiting]


def test_an_untouched_game_that_was_saved_before_is_kept(play, own_data):
    saved = save_new_game(Game(["human", "human"]))
    play(saved.id, typed="quit\n")
    assert [path.stem for path in own_data.iterdir()] == [saved.id]


def test_a_cgp_line_is_not_taken_for_a_path(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = list(tmp_path.iterdir())
    status, _, errors = play("15/" * 14 + "15 AEINRST/ 0/0 0")
    assert (status, list(tmp_path.iterdir())) == (2, before)
    assert "CGP position" in errors and "`wordrack play --from`" in errors


def test_games_are_deleted_restored_and_listed_in_pages(play, monkeypatch):
    monkeypatch.setattr("wordrack.cli.play.lobby.PAGE_SIZE", 1)
    old, new = (play("--players", "human,human", typed="pass\n")[1].split()[-1] for _ in range(2))
    assert "--page 2" in play("--list")[2]
    assert play("--list", "unfinished", "--page", 2)[1].split()[0] == old
    assert play("--list", "--page", 3)[0] == 2
    hint = play("--delete", new)[1].split("wordrack play ")[1].split()
    assert (play("--list")[1].split()[0], play("--list", "deleted")[1].split()[0]) == (old, new)
    play(*hint)
    assert play("--list")[1].split()[0] == new


def test_the_hint_to_go_on_is_quoted_for_the_users_shell(play, tmp_path, monkeypatch):
    monkeypatch.setattr("wordrack.cli.play.lobby.shell_quoted", lambda text: f"<{text}>")
    assert play(tmp_path / "my game.gcg")[1].endswith(f"play <{tmp_path / 'my game.gcg'}>\n")


def test_a_save_that_would_not_open_is_refused(play, tmp_path, own_data):
    text = "#player1 A\n#player2 B\n>A: QI 8G QI +22\n#note " + "é" * 2_600_000
    (tmp_path / "long.gcg").write_bytes(text.encode("latin-1"))
    status, output, errors = play(tmp_path / "long.gcg")
    assert (status, output, list(own_data.glob("*"))) == (2, "", [])
    assert "5 MB" in errors


def test_a_missing_list_is_named_on_every_screen(play, tmp_path):
    (tmp_path / "new.gcg").write_text("#player1 A\n#player2 B\n#lexicon NWL23\n")
    pages = screens(play(tmp_path / "new.gcg", typed="pass\nsort\n", terminal=True)[1])
    assert all("Judged by twl06, not NWL23" in page for page in pages[:3])


def test_a_game_with_own_rules_resumes_without_their_file(play, tmp_path):
    rules = replace(load_rules("wwf"), bingo_bonus=7, lexicon="sowpods")
    (tmp_path / "own.txt").write_text(write_rules(rules), encoding="utf-8")
    play(tmp_path / "game.gcg", "--rules", tmp_path / "own.txt", typed="pass\n")
    (tmp_path / "own.txt").unlink()
    assert "keeps its own --rules" in play(tmp_path / "game.gcg", "--rules", "english")[2]
    assert SavedGame.open(tmp_path / "game.gcg").game.rules == rules


@pytest.mark.parametrize("rules", ["super", "spanish", "catalan", "polish"])
def test_other_boards_and_tiles_fit_80_by_24_and_are_spelled_out(play, tmp_path, rules):
    (tmp_path / "list.txt").write_text("\n".join(map("".join, product("aeiolnrst", repeat=3))))
    options = ["--rules", rules, "--lexicon", tmp_path / "list.txt", "--seed", 1]
    typed = "help\nhint\n\n1\nzzz\nhistory\n\npass\n"
    status, output, _ = play(
        tmp_path / "new.gcg", *options, "--players", "human,casual", typed=typed, terminal=True
    )
    assert (status, len(notations(tmp_path / "new.gcg"))) == (0, 4)
    assert output == ENGLISH_ALPHABET.to_notation(output)
    for page in screens(output)[:-1]:
        lines = page.rstrip("\n").split("\n")
        assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True), page
        assert "Rack: " in page
    assert "No familiar words" in screens(output)[0]


def test_a_score_sheet_is_named_as_one_and_played_on_only_when_asked(play, tmp_path, monkeypatch):
    path = tmp_path / "club.gcg"
    monkeypatch.setattr(sys, "stdin", io.StringIO("8G CAT\n"))
    assert main(["record", str(path)]) == 0
    sheet = path.read_bytes()
    status, _, errors = play(path)
    assert status == 2
    assert "is a score sheet" in errors
    assert "`wordrack record " in errors
    status, _, errors = play(path, "--players", "human,human", typed="pass\n")
    assert (status, path.read_bytes()) == (0, sheet)
    assert "This is a score sheet, so play goes on in a copy" in errors


@pytest.mark.parametrize(
    ("options", "ending"), [([], "home"), (["--ending", "tournament"], "tournament")]
)
def test_an_apps_game_ends_as_the_app_does_unless_told_otherwise(play, tmp_path, options, ending):
    path = tmp_path / "app.gcg"
    play(path, "--rules", "wwf", "--lexicon", "twl06", "--players", "human,human", *options)
    assert SavedGame.open(path).game.settings.ending == ending


def test_a_turn_is_played_on_in_a_new_file_and_the_game_stays_as_it_is(play, games, tmp_path):
    source, new = games / "club-night.gcg", tmp_path / "again.gcg"
    before = source.read_bytes()
    arguments = new, "--from", source, "--turn", 2, "--players", "human,greedy"
    status, output, _ = play(*arguments, typed="undo\nh8 antsier\n")
    assert (status, notations(new)[:2]) == (0, ["8D ZEBRA", "H8 ANTSIER"])
    assert "no move of yours" in output
    assert source.read_bytes() == before
    status, _, errors = play(*arguments)
    assert (status, "exists already" in errors) == (2, True)


def test_what_is_odd_about_a_position_is_said_on_the_games_own_screen(play):
    position = "15/15/15/15/15/15/15/6TXC6/15/15/15/15/15/15/15 AEINRST/ 0/24 0"
    first = screens(play("--from", position, terminal=True)[1])[0]
    assert "not in the lexicon: TXC" in str(first)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--turn", 3], "needs a position"),
        (["--from", "-"], "standard input"),
        (["--from", "a.gcg", "--resume"], "starts a new game"),
        (["--clock", "soon"], "number of minutes"),
        (["--clock", "nan"], "600 minutes"),
    ],
)
def test_options_for_practice_that_make_no_sense_are_refused(run, arguments, reason):
    result = run("play", *map(str, arguments))
    assert (result.returncode, reason in result.stderr) == (2, True)


def test_the_clocks_are_at_the_prompt_and_stand_still_between_sittings(play, monkeypatch, tmp_path):
    class Slow(io.StringIO):
        now = 1_800_000_000

        def readline(self, *size):
            Slow.now += 40
            return super().readline(*size)

    monkeypatch.setattr("wordrack.cli.commands.play.steady_time", lambda: lambda: Slow.now)
    path = tmp_path / "timed.gcg"
    _, output, _ = play(path, "--players", "human,greedy", "--clock", 2, typed=Slow("hint\n1\n"))
    assert re.findall(r"\[You (\S+), Greedy 2:00\] You>", output) == ["2:00", "1:20", "0:40"]
    Slow.now += 10
    _, output, errors = play(path, "--clock", 5, typed=Slow("\n" * 20))
    assert "keeps its own --clock" in errors
    assert "[You 0:00, Greedy 2:00]" in output
    assert "You went more than 10 minutes over time.\nGreedy won on time" in output


@pytest.mark.parametrize("typed", ["hint 2\n", "hint\nhint 6\n"])
def test_a_hint_that_is_not_listed_is_refused_with_the_way_to_get_one(play, start, typed):
    assert "Type hint alone, and then hint with a number" in play(start(), typed=typed)[1]


def test_a_hint_says_why_the_first_move_beats_another(play, start):
    path = start()
    shown = " ".join(play(path, typed="hint\nhint 5\n")[1].split())
    found = hints(SavedGame.open(str(path)).game)
    assert shown.index(found.best.why) < shown.index(found.plays[4].why)
    assert notations(path) == []


def test_a_file_with_a_position_is_left_whole_and_points_to_from(tmp_path, capsys):
    line = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEIOQUZ/ 0/10 0\n"
    path = tmp_path / "position.cgp"
    path.write_text(line)
    assert main(["play", str(path)]) == 2
    assert "wordrack play --from FILE" in capsys.readouterr().err
    assert path.read_text() == line
