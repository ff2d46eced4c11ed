"""Endgames and one-tile pre-endgames of real games: the answer keys, budgets and threads."""

import json
import os
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from wordrack import Lexicon, Move, analyse, plays
from wordrack.core.rules import STANDARD
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis import endgame
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.root_moves import UNLIMITED, EndgameAdapter
from wordrack.engine.kernel import engine_mode
from wordrack.formats.cgp import read_cgp
from wordrack.formats.gcg.gcg import read_gcg_file
from wordrack.game.replay import Replay

ROOT = Path(__file__).parent.parent.parent
ENOUGH = 30_000_000
# Seven tiles against a V that has no play: millions of ways to play them off one by one.
ENDLESS = (
    "SPURTERS1QUAHOG/7WAIN1AIA/5GLAM1FUGLY/2O4P2R4/2R1B2S2O4/2d1R5Z2J1/E1I1A1BRINE2U1/"
    "VINEW1OE3KETO/I1A1N1HELIcAL2/C1N1EXO1IF5/T1DAD10/E2T11/E1DO11/S1OM11/2NY11 CDEEITT/V 415/467 0"
)

needs_speed = pytest.mark.skipif(engine_mode() == "interpreted", reason="needs the compiled engine")


def entries(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


ENDGAMES = entries(ROOT / "tests/fixtures/endgames.jsonl")
PRE_ENDGAMES = entries(ROOT / "tests/fixtures/pre-endgames.jsonl")


def check_values(key):
    for entry in key:
        found = analyse(read_cgp(entry["cgp"]), top=1, nodes=ENOUGH)
        assert (found.method, found.exact, found.best.spread) == ("endgame", True, entry["value"])


def check_wins(key):
    for entry in key:
        position = read_cgp(entry["cgp"])
        found = analyse(position, top=1, include=[entry["play"]], nodes=ENOUGH)
        [named] = [c for c in found.plays if c.move == position.board.parse(entry["play"])]
        assert (found.method, found.exact, named.exact) == ("pre-endgame", True, True)
        assert named.win == (entry["wins"] + entry["ties"] / 2) / entry["draws"] <= found.best.win
        assert len(named.losing_draws) == entry["draws"] - entry["wins"] - entry["ties"]


def test_the_sample_of_endgames():
    check_values(ENDGAMES if engine_mode() == "compiled" else ENDGAMES[:12])


@needs_speed
def test_the_sample_of_pre_endgames():
    check_wins(PRE_ENDGAMES)


@needs_speed
@pytest.mark.parametrize("name", ["endgames", "endgames-hard"])
def test_every_known_endgame_value(corpus, name):
    key = entries(corpus / "boards" / f"{name}.jsonl")
    check_values([entry for entry in key if entry["value"] is not None])


@needs_speed
@pytest.mark.slow
def test_seven_tiles_against_a_stuck_one_are_proved_in_few_nodes():
    found = analyse(read_cgp(ENDLESS), top=1, nodes=12_000_000)
    assert (found.exact, found.best.spread) == (True, 78)


@needs_speed
@pytest.mark.slow
def test_every_known_pre_endgame(corpus):
    check_wins(entries(corpus / "boards/pre-endgames.jsonl"))


@needs_speed
def test_each_named_move_gets_its_own_exact_value(corpus):
    record = read_gcg_file(corpus / "games/valid/game-104.gcg")
    replay = Replay(2, STANDARD)
    for event in record.events:
        if event.move and event.move.word == "AGE":
            break
        replay.apply(event)
    position = replay.position(event.player, event.rack, None)
    onie = next(m for m in plays(position.board, event.rack, by="equity") if m.word == "ONIE")
    found = analyse(position, top=1, include=[event.move, onie], nodes=ENOUGH)
    assert [(c.spread, c.exact) for c in found.plays] == [(34, True), (32, True), (30, True)]


@needs_speed
def test_the_search_lists_every_one_of_thousands_of_plays():
    position = read_cgp(next(entry["cgp"] for entry in ENDGAMES if " DOT??/" in entry["cgp"]))
    adapter = EndgameAdapter(position, Lexicon.load("sowpods"), Budget())
    listed = adapter.endgame(position.rack, position.unseen).plays(UNLIMITED, 0)
    legal = plays(position.board, position.rack)
    assert len(legal) > 4096
    assert sorted(turn for turn, _, _ in listed) == sorted(map(adapter.turn, legal))


def test_a_budget_that_ends_leaves_a_good_move_that_is_not_called_exact():
    found = analyse(read_cgp(ENDLESS), top=3, nodes=3000)
    assert not found.exact
    assert len(found.plays) == 3
    assert found.line[0] == found.best.move
    assert found.line[1] == Move()
    assert found.best.spread > 60 > max(move.score for move in found.line)
    assert found.best.spread == max(candidate.spread for candidate in found.plays)


@needs_speed
def test_threads_prove_the_same_values_when_only_the_clock_limits_them(monkeypatch):
    monkeypatch.setattr(endgame, "_LEAST_NODES", 0)
    monkeypatch.setattr(endgame, "WIDTHS", (2, endgame.EXHAUSTIVE))
    position = read_cgp(ENDGAMES[-1]["cgp"])
    alone, together = (analyse(position, top=4, time=600, threads=threads) for threads in (1, 3))
    assert together.exact
    assert all(candidate.exact for candidate in together.plays)
    assert [c.spread for c in together.plays] == [c.spread for c in alone.plays]


@pytest.mark.parametrize("cgp", [ENDLESS, PRE_ENDGAMES[1]["cgp"]], ids=["endgame", "pre-endgame"])
class TestLongSearches:
    def test_a_stop_from_the_first_report_ends_the_search(self, cgp):
        stop = threading.Event()
        found = analyse(read_cgp(cgp), nodes=10**15, stop=stop, progress=lambda _: stop.set())
        assert stop.is_set()
        assert not found.exact
        assert found.plays

    def test_an_error_in_the_middle_of_the_search_reaches_the_caller(self, cgp):
        class Interrupting(threading.Event):
            asked = 0

            def is_set(self):
                self.asked += 1
                if self.asked == 12:
                    raise KeyboardInterrupt
                return False

        with pytest.raises(KeyboardInterrupt):
            analyse(read_cgp(cgp), nodes=10**15, stop=Interrupting(), threads=2)

    @needs_speed
    @pytest.mark.parametrize("nodes", [1, 40_000, 400_000])
    def test_neither_threads_nor_reports_change_the_answer(self, cgp, nodes):
        alone = analyse(read_cgp(cgp), nodes=nodes, threads=1)
        assert analyse(read_cgp(cgp), nodes=nodes, threads=3, progress=lambda _: None) == alone

    @needs_speed
    def test_the_interpreted_engine_gives_the_same_answer(self, cgp):
        script = (
            "import sys, wordrack, wordrack.formats.cgp as cgp;"
            "print(wordrack.analyse(cgp.read_cgp(sys.argv[1]), top=3, nodes=12_000))"
        )
        expected = analyse(read_cgp(cgp), top=3, nodes=12_000)
        done = subprocess.run(
            [sys.executable, "-c", script, cgp],
            env={**os.environ, "WORDRACK_ENGINE": "interpreted"},
            cwd=ROOT,
            capture_output=True,
            text=True,
            check=True,
        )
        assert done.stdout.strip() == str(expected)


@needs_speed
def test_a_known_other_rack_leaves_only_the_draws_that_agree_with_it():
    position = read_cgp(PRE_ENDGAMES[1]["cgp"])
    [named] = analyse(position, top=1, nodes=ENOUGH).plays
    for tile, win in (
        (named.losing_draws[0], 0),
        (remove_tiles(position.unseen, named.losing_draws)[0], 1),
    ):
        known = replace(position, opponent_rack=remove_tiles(position.unseen, tile))
        found = analyse(known, top=1, include=[named.move], nodes=ENOUGH)
        assert [(c.win, c.exact) for c in found.plays if c.move == named.move] == [(win, True)]


@needs_speed
@pytest.mark.parametrize("nodes", [1, 2000, 20_000])
def test_when_a_budget_ends_no_guess_is_above_the_first(nodes):
    for key, figure in (ENDGAMES, "spread"), (PRE_ENDGAMES, "win"):
        for entry in key:
            best, *others = analyse(read_cgp(entry["cgp"]), nodes=nodes).rows()
            assert all(row["exact"] or row[figure] <= best[figure] for row in others), entry
