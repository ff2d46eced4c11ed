"""What matters in each view is in sight, and uncovered, on small screens."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.helpers import gcg
from tests.web.browser.test_page_data import choose_file
from wordrack import analyse

BOARD = "15/15/15/15/7J7/7O2F4/7K2L4/5QUILTED3/7N2X4/4FROG7/15/15/15/15/15"
SCREENS = [(360, 640), (640, 360), (900, 700), (1024, 700), (1366, 650)]
HIDDEN = """(selectors) => selectors.filter((selector) => {
    const part = document.querySelector(selector);
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const seen = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return left < 0 || right > innerWidth || !seen(top + 2) || !seen(bottom - 2);
})"""
SQUEEZED = """() => [...document.querySelectorAll("button, .button, .line > :not(.name)")]
    .filter((part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth)
    .map((part) => part.textContent)"""


@pytest.fixture
def on_screen(visit):
    tabs = []

    def open_page(route, width, height):
        page = visit(route, phone=min(width, height) < 500)
        tabs.append((page, page.viewport_size))
        page.set_viewport_size({"width": width, "height": height})
        return page

    yield open_page
    for page, size in tabs:
        page.set_viewport_size(size)


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_play_its_preview_and_a_notice_are_seen_together(on_screen, width, height):
    page = on_screen(f"solver?board={BOARD}&rack=AEGNRSQ", width, height)
    expect(page.locator("#solver-notices")).to_contain_text("2 Q")
    line = page.locator("#plays button.line").first
    line.tap() if min(width, height) < 500 else line.hover()
    expect(page.locator(".square:not([data-letter]) .score-flag")).to_be_visible()
    parts = ["board", "rack", "notices", "undo", "paste", "detail"]
    assert page.evaluate(HIDDEN, ["#plays [aria-current]", *(f"#solver-{p}" for p in parts)]) == []


@pytest.mark.parametrize(("width", "height"), SCREENS[:2])
@pytest.mark.parametrize("rules", ["english", "super"])
def test_the_pad_opens_with_the_square_still_under_the_finger(
    on_screen, square, rules, width, height
):
    page = on_screen(f"solver?rules={rules}&rack=QQ", width, height)

    def middle():
        box = square(page, "N12").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    before = middle()
    square(page, "N12").tap()
    assert middle() == pytest.approx(before, abs=2)
    assert square(page, "N12").bounding_box()["width"] > 18
    page.locator("#keypad").get_by_role("button", name="Q", exact=True).tap()
    expect(page.locator("#solver-notices")).to_contain_text("3 Q")
    assert page.evaluate(HIDDEN, ["#keypad", "#solver-notices", "#solver-undo"]) == []


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_word_and_its_card_are_seen_together(on_screen, width, height):
    page = on_screen("words?rack=AEINRSTDLOPUGHM&length=4", width, height)
    assert page.locator("#words-rack .tile").first.bounding_box()["width"] > 26
    word = page.locator(".found").nth(44)
    word.evaluate("word => word.scrollIntoView(false)")
    word.press("Enter")
    expect(page.locator("#word-card")).to_be_visible()
    assert page.evaluate(HIDDEN, ["#word-card", ".found[aria-current]"]) == []


def test_more_views_than_fit_go_into_a_menu(on_screen):
    page = on_screen("words", 250, 640)
    page.get_by_role("button", name="More").tap()
    page.get_by_role("link", name="Review", exact=True).tap()
    expect(page.locator("#more-views")).to_have_text("Review")
    assert page.evaluate("document.querySelector('header').scrollWidth") == 250


@pytest.mark.parametrize(("width", "height"), SCREENS[:2])
def test_a_game_its_news_and_its_hints_are_seen_together(
    on_screen, staged, quick_hints, width, height
):
    page = on_screen(f"play?game={staged('AEINRS?', '8G CAT', challenge='double')}", width, height)
    page.locator("#hint").tap()
    page.locator("#hints button").first.tap()
    expect(page.locator("#turn-status")).to_contain_text("points")
    expect(page.locator("#hints .hint-why")).to_contain_text("scores")
    parts = ["#scores", "#game-board", "#game-rack", "#submit", "#turn-status", "#hints button"]
    assert page.evaluate(HIDDEN, [*parts, "#hints .hint-why"]) == []


@pytest.mark.parametrize(("width", "height"), SCREENS[:2])
def test_a_chosen_turn_is_seen_with_its_board_and_the_best_move(
    on_screen, short_game, width, height
):
    page = on_screen("review", width, height)
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": short_game.encode()}
    page.locator("#gcg-file").set_input_files(file)
    page.locator("#review-turns button").nth(1).tap()
    expect(page.locator("#turn-comments")).to_contain_text("Miscount")
    expect(page.locator("#turn-why")).to_contain_text("points more")
    parts = ["#review-board", "#review-rack", "#turn-totals", "#best-move", "#turn-comments"]
    assert page.evaluate(HIDDEN, [*parts, "#turn-why"]) == []


@pytest.mark.parametrize(("width", "height"), SCREENS[:2])
def test_a_candidate_and_its_why_are_seen_together(on_screen, replace_analysis, width, height):
    replace_analysis(lambda position, **given: analyse(position, **given | {"iterations": 40}))
    page = on_screen(f"solver?board={BOARD}&rack=AEGNRST&scores=90,80&by=analysis", width, height)
    expect(page.get_by_role("button", name="Run longer")).to_be_visible()
    page.locator("#candidates button").nth(1).tap()
    expect(page.locator("#analysis-why")).to_contain_text("Your next")
    parts = ["#solver-board", "#analysis-why", "#candidates [aria-current]"]
    assert page.evaluate(HIDDEN, parts) == []


def test_a_small_window_and_an_upright_tablet_squeeze_nothing(on_screen, staged, square):
    def check(*parts):
        for width, height in [(720, 600), (768, 1024), (900, 700)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(HIDDEN, parts) == [], width
            assert page.evaluate(SQUEEZED) == [], width

    page = on_screen(f"play?game={staged('AEINRST')}", 900, 700)
    square(page, "H8").click()
    page.keyboard.type("retains")
    expect(page.locator("#submit")).to_have_text("Play for 66")
    check("#scores", "#game-board", "#submit", "#redo")

    page.goto("#/review")
    game = "#player1 a Annabel Lee\n#player2 b Bartholomew Jones\n#lexicon CSW19\n"
    game += ">a: EW 8G EW +10 10\n>b: O H8 .O +5 5\n"
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": game.encode()}
    page.locator("#gcg-file").set_input_files(file)
    expect(page.locator("#review-turns")).to_contain_text("Unlisted")
    check("#review-board", "#best-move", "#turn-comments")
    page.locator("#review-turns button").last.click()
    expect(page.locator("#turn-title")).to_contain_text("Turn 2")
    assert page.evaluate(HIDDEN, ["#best-move", "#review-turns [aria-current]"]) == []


def test_a_dialog_that_scrolls_keeps_its_buttons_in_view(on_screen):
    page = on_screen("solver?rack=CAT", 640, 360)
    page.locator("#solver-facts").tap()
    expect(page.locator("#facts-unseen")).to_be_visible()
    assert page.evaluate(HIDDEN, ["#swap-sides", "#facts-dialog .primary"]) == []


def test_a_phone_keeps_its_first_tabs_whatever_is_open(on_screen):
    page = on_screen("words?rules=super", 360, 640)
    expect(page.locator("#setup-game")).to_contain_text("Super")
    expect(page.locator("#tabs a").nth(2)).to_have_text("Play")
    page.goto("#/review")
    expect(page.locator("#drop")).to_be_visible()
    expect(page.locator("#tabs a").nth(2)).to_have_text("Play")


@pytest.mark.parametrize(("width", "height"), SCREENS[:2])
def test_the_chart_link_of_a_review_brings_the_chart_into_view(on_screen, width, height):
    page = on_screen("review", width, height)
    page.locator("#gcg-file").set_input_files(gcg("Ann", "Bo"))
    page.locator("#to-chart").tap()
    expect(page.locator("#chart > svg")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("width", "height"), [(640, 360), (1024, 700), (1280, 800)])
def test_open_filters_stand_beside_the_words_and_are_not_cut(on_screen, width, height):
    page = on_screen("words?rack=AEINRST", width, height)
    page.locator("#filters-box").evaluate("box => box.open = true")
    page.get_by_label("Letter on the board", exact=True).fill("z")
    expect(page.locator(".found .word").first).to_have_text("ZANIEST")
    assert page.evaluate(HIDDEN, [".found"]) == []
    assert shows_all(page.get_by_label("Position of the letter on the board"))


def test_a_list_is_added_for_a_game_whose_language_can_be_read(on_screen):
    page = on_screen("data?rules=wordfeud-danish", 360, 640)
    choose_file(page, "Add a word list", "da.txt", "øl")
    assert shows_all(page.get_by_label("For the game"))


def shows_all(menu):
    """Whether a menu is as wide as its longest choice needs."""
    shown = menu.bounding_box()["width"]
    menu.evaluate("menu => menu.style.width = 'max-content'")
    return shown >= menu.bounding_box()["width"]
