import json

import pytest

from wordrack import Lexicon
from wordrack.engine.duels import Table, level_model
from wordrack.engine.graphs import word_graph
from wordrack.engine.kernel import engine_mode
from wordrack.game.match import MatchResult, play_game, play_match, run_games

SOWPODS = Lexicon.load("sowpods")
# With so few words, games are full of exchanges and end on scoreless turns.
SPARSE = Lexicon.from_words([word for word in SOWPODS if len(word) < 5][::12])


@pytest.mark.parametrize("lexicon", [SOWPODS, SPARSE], ids=["sowpods", "sparse"])
@pytest.mark.parametrize("levels", [["expert", "greedy"], ["expert"] * 2, ["greedy"] * 2])
def test_a_duel_in_the_kernel_is_the_same_game(lexicon, levels):
    table = Table(word_graph(lexicon), [level_model(level) for level in levels])
    for seed in [*range(10), 2**63 - 1]:
        assert table.play(seed, seed % 2) == play_game(levels, lexicon, seed, seed % 2)


@pytest.mark.parametrize(("levels", "games"), [(["expert", "greedy"], 40), (["casual"] * 2, 3)])
def test_the_seed_decides_the_result_and_threads_do_not(levels, games):
    one, three, other = (
        play_match(levels, SOWPODS, games=games, seed=seed, threads=threads)
        for seed, threads in [(1, 1), (1, 3), (2, 1)]
    )
    assert one == three != other
    assert one.games == games


def test_players_take_turns_to_start_and_a_tie_is_half():
    result = run_games(lambda: lambda seed, starter: (5, 5 * starter), 10, "test", 2)
    assert result == MatchResult(games=10, wins=5, ties=5, points=(50, 25))
    assert (result.win_rate, result.mean_scores) == (0.75, (5, 2.5))


def test_the_margin():
    assert MatchResult(10_000, 5000, 0, (0, 0)).margin_95 == pytest.approx(0.0098, abs=1e-5)
    assert MatchResult(10, 10, 0, (0, 0)).margin_95 == pytest.approx(0.1388, abs=1e-4)


@pytest.mark.skipif(engine_mode() == "interpreted", reason="2,000 games need the compiled engine")
def test_expert_beats_greedy():
    result = play_match(["expert", "greedy"], SOWPODS, games=2000, seed=99, threads=2)
    assert result.win_rate > 0.63


def test_the_command_prints_the_result(run):
    arguments = ["match", "--bots", "Greedy, expert", "--games", 6, "--seed", 3]
    answer = json.loads(run(*arguments, "--json").stdout)
    result = play_match(["greedy", "expert"], SOWPODS, games=6, seed=3)
    assert (answer["games"], answer["win_rate"]) == (6, result.win_rate)
    assert answer["margin_95"] == result.margin_95
    assert answer["mean_scores"] == list(result.mean_scores)
    assert f"{100 * result.win_rate:.1f} %" in run(*arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--bots", "expert"], "Name two"),
        (["--bots", "expert,human"], "no computer 'human'"),
        (["--games", "0"], "whole number from 1"),
        (["--threads", "x"], "whole number from 1"),
    ],
)
def test_the_command_names_a_mistake(run, arguments, message):
    done = run("match", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
