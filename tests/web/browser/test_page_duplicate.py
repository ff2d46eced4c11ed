"""The Duplicate view."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.web.browser.helpers import hold_requests
from wordrack.app.duplicate import DuplicateChoices, open_or_start_duplicate
from wordrack.game.duplicate_racks import Rack

pytestmark = pytest.mark.usefixtures("own_home")


@pytest.mark.parametrize("phone", [False, True])
def test_a_game_in_french_coordinates_survives_a_reload(visit, square, phone):
    page = visit("play", phone=phone)
    page.get_by_role("link", name="play solo duplicate").click()
    page.locator("#duplicate-coordinates").select_option("french")
    page.locator("#duplicate-seconds").select_option("180")
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Start duplicate").click()
    page.get_by_role("button", name="First rack").click()
    status = page.locator("#duplicate-status")
    expect(status).to_contain_text("Turn 1: -BIOOSVV")
    page.reload()
    expect(page.locator("#duplicate .clock.ticking")).to_be_visible()
    expect(page.locator("#duplicate .board-labels.rows span").first).to_have_text("A")
    square(page, "H7").click()
    page.keyboard.type("boos")
    expect(status).to_contain_text("H7 BOOS for 12 points")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("H7 BOOS scores 12. The top is H3 OVIBOS for 30.")
    expect(page.locator("#duplicate-totals dd")).to_have_text(["12 of 30", "\u221218", "40.00 %"])
    expect(square(page, "H3")).to_have_attribute("data-letter", "O")
    page.keyboard.press("Enter")
    page.locator("#duplicate-move").fill("3g zoc")
    page.keyboard.press("Enter")
    expect(page.locator("#duplicate-sheet tbody .badge")).to_have_text("invalid")
    page.get_by_role("link", name="New game").click()
    expect(page.locator("#duplicate-games")).to_contain_text("2 turns")


def test_a_turn_ends_when_its_time_is_up(visit, api):
    game = api.post("duplicates", json={"seconds": 0.2}).json()
    page = visit(f"duplicate?game={game['id']}")
    page.get_by_role("button", name="First rack").click()
    expect(page.locator("#duplicate-status")).to_contain_text("Time ran out. The top is")


def test_the_click_that_brings_the_window_to_the_front_counts(visit, api):
    game = api.post("duplicates", json={}).json()
    page = visit(f"duplicate?game={game['id']}")
    page.get_by_role("button", name="First rack").click()
    expect(page.locator("#duplicate-status")).to_contain_text("Turn 1")
    next_request = hold_requests(page, f"**/duplicates/{game['id']}")
    page.evaluate("dispatchEvent(new Event('focus'))")
    next_request()
    page.get_by_role("button", name="Pass").click()
    expect(page.locator("#duplicate-status")).to_contain_text("You passed")


def test_a_rack_of_the_sheet_opens_in_the_solver(visit, expect_tiles):
    saved = open_or_start_duplicate(None, DuplicateChoices(seed=7, lexicon="twl06"))
    for _ in range(3):
        saved.show_rack()
        saved.answer("pass")
    page = visit(f"duplicate?game={saved.id}")
    page.get_by_role("link", name="V+ACGSUZ").click()
    expect(page.locator("#solver")).to_contain_text("COZ")
    expect_tiles(page, "OVIBOS")
    assert "lexicon=twl06" in page.url


def test_a_sheet_of_long_words_fits_a_phone(visit):
    saved = open_or_start_duplicate(None, DuplicateChoices())
    for rack, move in (Rack("", "ABHMOTW"), "8D WOMBAT"), (Rack("EOO", "HMRK"), "D4 HOMEWORK"):
        saved.save(replace(saved.game, rack=rack, shown_at=0))
        saved.answer(move)
    sheet = visit(f"duplicate?game={saved.id}", phone=True).locator("#duplicate-sheet")
    expect(sheet).to_contain_text("HOMEWORK")
    assert sheet.evaluate("sheet => sheet.scrollWidth - sheet.clientWidth") == 0


def test_a_tapped_blank_is_asked_for_its_letter(visit, square):
    saved = open_or_start_duplicate(None, DuplicateChoices())
    saved.save(replace(saved.game, rack=Rack("", "A?"), shown_at=0))
    page = visit(f"duplicate?game={saved.id}")
    square(page, "H8").click()
    for tile in "A", "?":
        page.locator(f'#duplicate-slots [data-tile="{tile}"]').click()
    expect(page.locator("#duplicate-blank")).to_be_visible()
    page.keyboard.press("x")
    expect(page.locator("#duplicate-status")).to_contain_text("8H Ax for 2 points")
    page.locator("#duplicate-submit").click()
    expect(page.locator("#duplicate-status")).to_contain_text("Top! 8H Ax scores 2.")


def test_a_game_is_deleted_and_restored(visit, api):
    api.post("duplicates", json={}).raise_for_status()
    page = visit("duplicate")
    games, which = page.locator("#duplicate-games"), page.locator("#duplicate-which")
    games.get_by_role("button", name="Delete Not begun").click()
    expect(games.get_by_role("button", name="Restore")).to_be_focused()
    page.reload()
    expect(games).to_contain_text("None yet")
    which.select_option("deleted")
    games.get_by_role("button", name="Restore").click()
    games.get_by_role("link", name="Not begun").click()
    expect(page.get_by_role("button", name="First rack")).to_be_visible()
