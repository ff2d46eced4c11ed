"""The Study view."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.helpers import Pointer, hold_requests

FIXTURES = Path(__file__).parents[2] / "fixtures" / "study"

pytestmark = pytest.mark.usefixtures("own_home")


def add(api, deck, **options):
    hooks, rules = options.pop("hooks", False), options.pop("rules", None)
    body = {"deck": deck, "conditions": options, "hooks": hooks, "rules": rules}
    api.post("study/search", json=body).raise_for_status()


def test_a_quiz_is_answered_by_keyboard_alone(visit, api):
    add(api, "mine", anagram="no")
    add(api, "mine", pattern="qat", hooks=True)
    page = visit("study")
    page.get_by_role("link", name="Start the quiz").press("Enter")
    expect(page.locator("#study-prompt")).to_have_text("Find 2 words")
    page.keyboard.type("nn on no\n")
    expect(page.locator("#study-verdict")).to_contain_text("Right.")
    expect(page.locator("#study-words .word")).to_have_text(["NO", "ON"])
    expect(page.locator("#study-words .definition")).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page.locator("#study-back")).to_be_visible()
    page.keyboard.type("\ne\n")
    expect(page.locator("#study-explanation")).to_have_text("Not valid: QATE.")
    page.keyboard.type("!\n")
    expect(page.locator("#study-end")).to_contain_text("2 of 2 cards right.")
    page.keyboard.press("Enter")
    expect(page.locator("#study-totals dd")).to_have_text(["0", "2", "2"])
    expect(page.locator("#study-chart .today i.right")).to_be_visible()


def test_on_a_phone_tiles_are_tapped_and_a_double_tap_answers_once(visit, api, spanish):
    add(api, "es", length="4", includes="ch", rules="spanish")
    page = visit("study?quiz=1", phone=True)
    rack = page.locator("#study-rack")
    expect(rack.locator(".tile")).to_have_text(["A", "C", "CH", "I"])
    expect(page.locator("#study-guess")).not_to_be_focused()
    for tile in "CH", "I", "C", "A":
        rack.get_by_role("button", name=tile, exact=True).tap()
    expect(page.locator("#study-verdict")).to_contain_text("Right.")
    page.locator("#study-next").tap()
    finger = Pointer(page, phone=True)
    point = finger.aim(page.locator("#study-reveal"))
    finger.press(point, after_ms=1000)
    finger.press(point, after_ms=100)
    expect(page.locator("#study-verdict")).to_contain_text("Missed.")
    total = api.get("study").json()["total"]
    assert (total["answers"], total["known"]) == (2, 1)


def test_a_mistake_in_review_comes_back_as_its_board(visit, square, expect_tiles):
    page = visit("review")
    page.locator("#gcg-file").set_input_files(FIXTURES / "mistakes.gcg")
    page.get_by_role("button", name="Study the mistakes of Ann Lée").click()
    page.get_by_role("link", name="Start the quiz").click()
    expect(page.locator("#study-prompt")).to_have_text("Find a bingo")
    assert page.locator("#toast").inner_text() == ""
    square(page, "H8").click()
    page.keyboard.type("retainz")
    page.keyboard.press("Backspace")
    expect_tiles(page, "RETAI")
    for tile in "NS":
        page.locator("#study-rack").get_by_role("button", name=tile).click()
    page.keyboard.press("Enter")
    expect(page.locator("#study-explanation")).to_contain_text("8H RETAINS scores 66.")
    page.keyboard.press("Enter")
    expect(page.locator("#study-prompt")).to_have_text("Is this a word?")
    page.keyboard.press("y")
    expect(page.locator("#study-explanation")).to_contain_text("ZIQ is no word.")


def test_decks_are_made_switched_removed_restored_and_exported(visit, pick):
    page = visit("study", refusals=[400])
    page.get_by_text("From a search").click()
    page.locator("#study-search-deck").fill("<i>z</i>")
    page.get_by_label("Another condition").select_option("anagram")
    page.keyboard.type("oz7\n")
    expect(page.locator("#study-notices")).to_contain_text("anagram")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(page.locator("#study-decks b")).to_have_text("<i>z</i>")
    pick(page, lexicon="twl06")
    page.get_by_role("button", name="Switch to TWL06").click()
    expect(page.locator("#study-decks")).to_contain_text("known · TWL06")
    page.get_by_role("button", name="Remove").click()
    page.get_by_text("Removed decks").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("#study-decks b")).to_be_visible()
    page.get_by_text("Export and import").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export", exact=True).click()
    assert json.loads(Path(download.value.path()).read_text())["cards"][0]["question"] == "OZ"
    expect(page.get_by_role("link", name="1 due")).to_have_count(0)  # TWL06 has no ZO.


def test_files_bring_games_and_progress(visit):
    page = visit("study", refusals=[400])
    page.get_by_text("From your own games").click()
    page.locator("#study-player").fill("Anne, ann lee")
    page.locator("#study-gcg").set_input_files(
        [FIXTURES / "format-1.json", FIXTURES / "mistakes.gcg"]
    )
    expect(page.locator("#study-notices")).to_contain_text("Skipped format-1.json")
    expect(page.locator("#study-decks b")).to_have_text(["mistakes"])
    page.locator("#study-import").set_input_files(FIXTURES / "format-1.sqlite3")
    expect(page.locator("#study-decks b")).to_have_text(["mistakes", "twos", "hooks", "français"])


def test_a_word_is_not_given_up_by_habit_or_by_a_silent_server(visit, api, own_home):
    api.post("study/search", json={"deck": "twos"}).raise_for_status()
    page = visit("study?quiz&deck=twos", refusals=["ERR_FAILED"])
    guess = page.locator("#study-guess")
    expect(guess).to_be_focused()
    page.route("**/study/answer", lambda route: route.abort())
    page.wait_for_timeout(500)  # The page ignores an Enter that comes just after a new card.
    page.keyboard.type("QI ")
    page.keyboard.press("Enter")
    expect(guess).to_have_value("QI")
    page.unroute_all()
    guess.fill("")
    with page.expect_request("**/study/answer") as first_sent:
        page.keyboard.type(" \nZZ ")
    assert first_sent.value.post_data_json["guesses"] == ["ZZ"]
    expect(page.locator("#study-result")).to_be_hidden()


def test_tiles_and_a_blank_are_tapped_onto_a_cards_board(visit, api, square, expect_tiles):
    game = "#player1 a A\n#player2 b B\n>a: AEINRS? 8G AN +4 4\n"
    api.post("study/game?seat=0", content=game.encode()).raise_for_status()
    page = visit("study?quiz=1")
    rack = page.locator("#study-rack")
    rack.get_by_role("button", name="R", exact=True).click()
    expect(page.locator("#study-refused")).to_contain_text("Choose a square first")
    square(page, "H8").click()
    for tile in "R", "E", "blank":
        rack.get_by_role("button", name=tile, exact=True).click()
    page.locator("#study-letters").get_by_role("button", name="T", exact=True).click()
    expect_tiles(page, "REt")
    expect(page.locator("#study-refused")).to_be_hidden()
    expect(rack.locator(".tile.new")).to_have_count(3)
    square(page, "I8").click()
    expect_tiles(page, "Rt")
    page.keyboard.type("eainsx")
    page.keyboard.press("Enter")
    expect(page.locator("#study-explanation")).to_contain_text("8H REtAINS")


@pytest.mark.parametrize("phone", [False, True])
def test_a_stem_and_an_endgame_are_added_and_drilled(visit, api, phone):
    page = visit("study", phone=phone)
    page.locator("#study-stems-box summary").click()
    page.locator("#study-stems-letters").fill("quart")
    page.get_by_role("button", name="Add the stems").click()
    expect(page.locator("#study-decks li")).to_have_count(1)
    page.locator("#study-endgames-box summary").click()
    page.locator("#study-endgames-count").fill("1")
    page.locator("#study-endgames-deck").fill("stems")
    page.get_by_role("button", name="Add the endgames").click()
    expect(page.locator("#study-decks")).to_contain_text("0 of 2 cards known")
    page.get_by_role("link", name="Drill stems").click()
    page.locator("#study-letters").get_by_role("button", name="Z").click()
    expect(page.locator("#study-guesses li")).to_have_text(["Z"])
    page.locator("#study-guess").press_sequentially("quarto es\n")
    expect(page.locator("#study-verdict")).to_have_text("Right.")
    expect(page.locator("#study-explanation")).to_contain_text("Z: QUARTZ")
    page.locator("#study-next").press("Enter")
    expect(page.locator("#study-situation")).to_contain_text("The opponent has")
    next_request = hold_requests(page, "**/study/answer")
    page.locator("#study-guess").press_sequentially("pass\n")
    expect(page.locator("#study-check")).to_contain_class("working")
    next_request().continue_()
    expect(page.locator("#study-explanation")).to_contain_text("A pass loses by")
    page.locator("#study-next").press("Enter")
    expect(page.locator("#study-end")).to_contain_text("1 of 2 cards right. Missed: ")
    assert api.get("study").json()["total"]["answers"] == 0


def test_a_drill_goes_on_after_a_reload_and_its_link_begins_it_again(visit, api):
    api.post("study/stems", json={"deck": "stems", "stems": "quart jukebo oxyge"})
    page = visit("study")
    drill, left = page.get_by_role("link", name="Drill stems"), page.locator("#study-left")

    def give_up_with(cards_left):
        expect(left).to_have_text(f"{cards_left} left")
        page.locator("#study-reveal").click()
        expect(page.locator("#study-verdict")).to_have_text("Missed.")

    drill.click()
    give_up_with(3)
    page.locator("#study-flip").click()
    expect(page.locator("#study-verdict")).to_have_text("Right.")
    for cards_left in 2, 1:
        page.reload()
        give_up_with(cards_left)
    page.reload()
    expect(page.locator("#study-end")).to_contain_text("1 of 3 cards right. Missed: JUKEBO, OXYGE.")
    page.get_by_role("link", name="See the progress").click()
    drill.click()
    expect(left).to_have_text("3 left")
