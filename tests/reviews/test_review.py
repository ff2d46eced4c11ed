import threading
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from wordrack import Game, WordrackError, review
from wordrack.engine.plays import equity
from wordrack.formats import read_gcg, write_gcg
from wordrack.formats.gcg.gcg import read_gcg_file
from wordrack.reviews import review as judging
from wordrack.reviews.review import StoppedError

CLUB_NIGHT = Path(__file__).parent.parent / "fixtures" / "games" / "club-night.gcg"
TOP = "#player1 A\n#player2 B\n"


@pytest.fixture(scope="module")
def club_night():
    return review(read_gcg(CLUB_NIGHT.read_bytes()))


@pytest.mark.parametrize("seed", range(8))
def test_every_turn_agrees_with_trying_every_move(oracle, seed):
    for turn in review(oracle.careless_game(seed).record).turns:
        if not oracle.can_judge(position := turn.position):
            continue
        worth = equity if position.bag_size else oracle.gain
        values = {move: worth(position, move) for move in oracle.moves(position)}
        best = max(values.values())
        assert (turn.method, turn.exact) == (
            ("equity", False) if position.bag_size else ("endgame", True)
        )
        assert values[turn.best] == best
        assert turn.equity_loss == pytest.approx(best - values[turn.event.move], abs=0.01)
        bingos = [move.score for move in values if len(move.placements) == 3]
        missed = max(bingos) if bingos and len(turn.event.move.placements) < 3 else None
        assert (turn.missed_bingo and turn.missed_bingo.score) == missed


def test_a_good_endgame_move_is_charged_what_it_really_loses(corpus):
    record = read_gcg((corpus / "games" / "valid" / "game-104.gcg").read_bytes())
    turn = review(record).turns[38]
    assert (turn.event.move.word, turn.exact, turn.equity_loss) == ("AGE", True, 2)


@pytest.mark.parametrize("nodes", [None, 1])
def test_an_endgame_that_is_not_solved_is_not_charged(monkeypatch, nodes):
    monkeypatch.setattr("wordrack.reviews.review._ENDGAME_NODES", nodes)
    game = Game(["greedy", "greedy"], seed=4)
    game.play_computers()
    turns = review(game.record, endgames=bool(nodes)).turns
    first = next(turn for turn in turns if not turn.position.bag_size)
    assert (first.equity_loss, first.win_loss, first.doubt) == (None, None, "endgame not solved")
    assert (first.best is None, first.is_best) == (False, False)


def test_looking_ahead_grades_every_known_turn_the_same_on_any_threads(club_night, monkeypatch):
    monkeypatch.setitem(judging._NODES, "quick", 60_000)
    one, two = (review(club_night.record, depth="quick", threads=count) for count in (1, 2))
    assert one.rows() == two.rows()
    graded = [turn for turn in one.turns if turn.win_loss is not None]
    assert [(turn.number, turn.method) for turn in graded] == [
        (number, "simulation") for number in (1, 2, 3, 4, 5, 6, 8)
    ]
    assert all(0 <= turn.win <= 1 for turn in one.turns)
    assert 2 in one.deciding_turns  # AT for 2, in place of a bingo.
    assert one.summaries[1].costliest[0].win_loss == max(turn.win_loss for turn in graded)


@pytest.mark.parametrize("loser", ["expert", "greedy"])
@pytest.mark.parametrize("seed", range(4))
def test_deciding_turns_move_the_result_towards_the_winner(loser, seed):
    game = Game(["greedy", loser], seed=seed)
    game.play_computers()
    result, (winner,) = review(game.record, endgames=False), game.winners
    chances = [t.win if t.event.player == winner else 1 - t.win for t in result.turns]
    gains = dict(enumerate((after - before for before, after in pairwise(chances)), 2))
    assert max(gains, key=gains.get) in result.deciding_turns
    for turn in (result.turns[number - 1] for number in result.deciding_turns):
        losers_mistake = turn.event.player != winner and (turn.win_loss or 0) >= 0.05
        assert losers_mistake or gains[turn.number] >= 0.1


def test_the_winners_mistakes_decide_nothing():
    moves = ">A: AEINRST 8G AT +4 4\n>B: AEILNRT H8 .EN +3 3\n"
    record = read_gcg(TOP + moves)
    assert review(record).deciding_turns == (1, 2)
    resigned = review(replace(record, resigned=1))
    assert (resigned.deciding_turns, resigned.as_dict()["ending"]) == ((2,), "B resigned.")


def test_the_best_move_has_its_own_chance_beside_a_phony_that_stood():
    phony, best = (
        review(read_gcg(f"{TOP}>A: EFFISTW {play}")).turns[0]
        for play in ("8C SWIFFET +90 90", "8H STIFF +30 30")
    )
    assert phony.best == best.event.move
    assert phony.best_win == best.win < phony.win


def test_a_game_that_scoreless_turns_end_has_no_chance_left_but_its_result():
    turns = ">A: AEEGTTV - +0 0\n>B: DEGIRRT - +0 0\n" * 3
    record = read_gcg(TOP + turns.removesuffix("- +0 0\n") + "-DG +0 0\n")
    assert review(record).turns[-1].win > 0.5
    ending = ">A: AEEGTTV (AEEGTTV) -11 -11\n>B: EIOQRRT (EIOQRRT) -16 -16\n"
    last = review(read_gcg(write_gcg(record) + ending)).turns[-1]
    assert (last.best, last.win, last.best_win) == (last.event.move, 0, 0)


@pytest.mark.parametrize(("word", "notices"), [("EW", 1), ("WE", 0)])
def test_an_old_list_says_so_once_where_it_finds_a_phony(word, notices):
    moves = f">A: AEGINUW 8G {word} +10 10\n>A: AEGINUW -- -10 0\n" * 2
    result = review(read_gcg(TOP + moves), "sowpods")
    assert sum("is old" in notice for notice in result.notices) == notices


def test_the_winning_chance_ends_with_the_result(oracle):
    game = oracle.careless_game(1)
    last = review(game.record).turns[-1]
    assert last.win == (last.event.player in game.winners) / len(game.winners)


def test_an_abandoned_review_stops_at_the_next_turn(club_night):
    stop, heard = threading.Event(), []

    def progress(task, done, total):
        heard.append(done)
        stop.set()

    with pytest.raises(StoppedError):
        review(club_night.record, progress=progress, stop=stop)
    assert heard == [1]


def test_a_play_challenged_off_scores_nothing(club_night):
    assert [(row["score"], row["points"]) for row in club_night.rows()[3:5]] == [(20, 0), (64, 64)]


def test_turns_that_break_the_rules_are_reviewed_all_the_same(late_game):
    passes = read_gcg(TOP + ">A: AEINRST - +0\n>B: DEGHOUY - +0\n" * 4)
    losses = [turn.equity_loss for turn in review(passes).turns]
    # The seventh pass would end the game with the lighter rack, which wins.
    assert all(losses[:6]) and losses[6] == 0 and losses[7]
    late = (
        write_gcg(late_game(["AEINRSV", "DEGHOUY"], bag="BF").record) + ">Player_1: AEINRSV -V +0"
    )
    assert "too few tiles" in review(read_gcg(late)).turns[0].doubt


@pytest.mark.parametrize(("word", "missed"), [("RETAINS", 0), ("TAINERS", 1)])
def test_a_bingo_that_is_challenged_off_is_missed_only_if_it_is_invalid(word, missed):
    record = read_gcg(f"{TOP}>A: AEINRST 8H {word} +66\n>A: AEINRST -- -66")
    summary = review(record).summaries[0]
    assert (summary.bingos, summary.missed_bingos) == (0, missed)


def test_an_unknown_depth_is_refused(club_night):
    with pytest.raises(WordrackError, match="no depth 'slow'"):
        review(club_night.record, depth="slow")


def test_findings(club_night):
    findings = {turn.number: club_night.findings(turn) for turn in club_night.turns}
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


@pytest.mark.parametrize("depth", ["static", "quick"])
def test_a_phony_that_stood_loses_nothing_and_is_never_the_best_move(depth):
    result = review(read_gcg(f"{TOP}>A: JKQVWXZ 8D QJKVWXZ +162 162"), depth=depth)
    (turn,) = result.turns
    assert (turn.invalid_words, turn.equity_loss, turn.is_best) == (("QJKVWXZ",), 0, False)
    assert (turn.best.kind, result.summaries[0].best_moves) == ("exchange", 0)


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
        assert {turn.equity_loss for turn in result.turns if turn.method == "equity"} == {0}
        assert all(turn.best for turn in result.turns)
        assert (result.turns[-1].scores, result.remarks) == (game.scores, ())
        racks += [turn.event.rack for turn in result.turns]
    assert min(map(len, racks)) < 7


def test_each_turn_that_lost_says_why_the_best_move_is_better():
    found = review(read_gcg_file(Path(__file__).parents[1] / "fixtures/study/mistakes.gcg"))
    explained = [turn for turn in found.turns if turn.why]
    assert explained == [turn for turn in found.turns if turn.equity_loss] != []
    assert [row["why"] for row in found.rows()] == [turn.why for turn in found.turns]
    for turn in explained:
        assert str(turn.best) in turn.why
        if (more := turn.best.score - turn.points) > 1 and not turn.event.is_lost_challenge:
            assert f"scores {more}" in turn.why
