"""Analyse, in the Solver."""

import re
import threading
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.engine.test_pre_endgame import TWO_IN_THE_BAG
from tests.web.conftest import PATIENCE
from wordrack import analyse
from wordrack.core.move import square_name

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
ENDGAME = (
    "VERMIL1F3CLOU/5I1I1ZOOID1/5N1C3L3/5G1T1W1O3/4AUtOBAHN3/5I1R1Q1I2W/3JESS2F1s2U/"
    "PATENTEE2BETED/1AYE2TARAIRE1U/1HELIMAN1YO2K1/2D7GINN1/4OREADES2A1/2GOX8P1/13S1/15"
)
ONE_IN_THE_BAG = (
    "11DOUP/9CUING1/12L2/11FIVE/10V1E1M/1JA1MARaTHONS1P/2NEARER2L1T1A/AWEEL2FRITZ2R/"
    "1AWL4A2OB1T/1D6I2OYE1/AT6S1KITH1/D6QI1ODE2/I6UN1B1S2/E6aG6/U6IS6"
)


def candidates(page):
    return page.locator("#candidates button.line")


def test_figures_come_while_it_runs_and_stop_ends_the_work(visit, replace_analysis):
    ended = threading.Event()

    def without_end(position, *, stop, progress, lexicon, **options):
        so_far = analyse(position, lexicon=lexicon, iterations=4)
        progress(so_far)
        stop.wait(PATIENCE)
        ended.set()
        return so_far

    replace_analysis(without_end)
    page = visit(f"solver?board={CAT}&rack=AEIOQUZ")
    page.get_by_role("radio", name="Analyse").check()
    expect(page.locator("#analysis-status")).to_have_text("Simulation · 4 iterations")
    expect(candidates(page).first).to_contain_text(re.compile(r"winning chance [\d.]+ ±"))
    assert not ended.is_set()
    page.get_by_role("button", name="Stop").click()
    assert ended.wait(PATIENCE)
    expect(page.get_by_role("button", name="Run longer")).to_be_visible()
    expect(candidates(page)).to_have_count(10)


def test_a_move_of_ones_own_joins_the_candidates(visit, replace_analysis):
    def briefly(position, **options):
        return analyse(position, **options | {"iterations": 2})

    replace_analysis(briefly)
    page = visit(f"solver?board={CAT}&rack=AEIOQUZ&by=analysis", refusals=[400])
    field = page.get_by_label("A move of your own")
    field.fill("8G CATZ")
    field.press("Enter")
    expect(page.locator("#own-error")).to_contain_text("CATZ is not a valid word")
    field.fill("-ae")
    field.press("Enter")
    own = candidates(page).filter(has_text="Yours")
    expect(own).to_contain_text("Exchange AE")
    expect(own).to_be_in_viewport(ratio=0.9)
    expect(candidates(page)).to_have_count(11)


def test_an_endgames_line_is_stepped_through_on_the_board(visit):
    page = visit(f"solver?board={ENDGAME}&rack=V&scores=450,485&by=analysis")
    expect(page.locator("#analysis-status")).to_have_text("Endgame · exact")
    expect(candidates(page).first).to_contain_text("spread \N{MINUS SIGN}16")
    tiles = page.locator("#solver .square[data-letter]")
    moves = page.locator("#best-line li").count()
    for _ in range(moves):
        page.get_by_role("button", name="Next move of the line").click()
    expect(page.locator("#solver-detail")).to_contain_text("They: ")
    expect(tiles).to_have_count(99)
    for _ in range(moves):
        page.get_by_role("button", name="Previous move of the line").click()
    expect(tiles).to_have_count(97)


def test_with_one_tile_in_the_bag_the_losing_draws_are_named(visit, replace_analysis):
    def only_oxy(position, **options):
        return analyse(position, **options | {"top": 1, "include": ["N13 OXY"]})

    replace_analysis(only_oxy)
    page = visit(f"solver?board={ONE_IN_THE_BAG}&rack=EINORXY&scores=381,405&by=analysis")
    line = candidates(page).filter(has_text="N13 OXY")
    expect(line).to_contain_text("winning chance 62.5")
    expect(line).to_contain_text(re.compile("Loses if the bag holds [A-Z]"))


def test_with_two_in_the_bag_the_losing_pairs_are_named(visit, replace_analysis):
    def few_draws(position, **options):
        known = replace(position, opponent_rack="LOPRT")
        return analyse(known, **options | {"top": 3, "nodes": 10**6})

    replace_analysis(few_draws)
    board = TWO_IN_THE_BAG.split()[0]
    page = visit(f"solver?board={board}&rack=AAAEHTV&scores=328,340&by=analysis", phone=True)
    expect(page.get_by_role("button", name="Run longer")).to_be_visible()
    expect(candidates(page).first).to_contain_text(re.compile(r"holds [A-Z]\+[A-Z], "))


@pytest.mark.parametrize("phone", [False, True])
def test_a_candidate_shows_why_and_its_dangerous_squares(visit, replace_analysis, phone):
    found = []

    def briefly(position, **options):
        found.append(analyse(position, **options | {"top": 3, "iterations": 40}))
        return found[-1]

    replace_analysis(briefly)
    page = visit(f"solver?board={CAT}&rack=AEIOQUZ&by=analysis", phone=phone)
    expect(page.get_by_role("button", name="Run longer")).to_be_visible()
    expect(page.locator("#solver-board .danger-mark")).to_have_count(0)
    second, line = found[-1].plays[1], candidates(page).nth(1)
    line.tap() if phone else line.hover()
    expect(page.locator("#analysis-why")).to_contain_text(second.why)
    expect(page.locator(".danger-legend")).to_be_visible()
    expect(page.locator("#solver-board .danger-mark")).to_have_count(len(second.danger))
    worst = page.locator(f'#solver [data-square="{square_name(*second.danger[0].square)}"]')
    expect(worst).to_have_attribute("aria-label", re.compile(r"\d+% chance of a dangerous reply"))
