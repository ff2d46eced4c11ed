"""Every view, on a desktop and a phone, light and dark: does it fit, and can everyone use it?"""

import pytest
from playwright.sync_api import expect

from wordrack import Game, analyse

BOARD = "15/15/15/15/15/15/15/6CaTX5/15/15/15/15/15/15/15"
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
WITH_BOARD = ("solver", "game", "review", "sheet", "duplicate")
SERIOUS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


@pytest.fixture
def tour(staged, save_game, replace_analysis):
    """Lead a page through each view in a busy state, yielding the view's name at each stop."""
    replace_analysis(lambda position, **given: analyse(position, **given | {"iterations": 40}))
    finished = Game(["expert", "greedy"], names=["W" * 20, "M" * 20], seed=3)
    while not finished.is_over:
        finished.computer_acts()
    finished_id = save_game(finished)
    game_id = staged("AEINRS?", "8G CAT", challenge="double", names=["W" * 20, ""])

    def stops(page):
        page.goto("#/words?rack=QUIZED")
        page.locator(".found").first.click()
        expect(page.locator("#word-card")).to_be_visible()
        yield "words"
        page.goto(f"#/solver?board={BOARD}&rack=AEINRS?")
        page.locator("#plays button.line").first.hover()
        expect(page.locator("#solver-notices")).to_be_visible()
        yield "solver"
        page.goto(f"#/solver?board={CAT}&rack=AEIOQUZ&scores=0,10&history=8G%20CAT&by=analysis")
        expect(page.get_by_role("button", name="Run longer")).to_be_visible()
        line = page.locator("#candidates button").nth(1)
        line.tap() if page.evaluate("navigator.maxTouchPoints") else line.hover()
        expect(page.locator("#analysis-why .danger-legend")).to_be_visible()
        yield "solver"
        page.get_by_role("button", name="What they kept").click()
        expect(page.locator("#kept .kept-leaves")).to_be_visible()
        yield "kept"
        page.goto("#/play")
        expect(page.locator("#saved-games a").first).to_be_visible()
        yield "lobby"
        page.goto(f"#/play?game={game_id}")
        page.locator("#hint").click()
        page.locator("#hints button").first.click()
        expect(page.locator("#submit")).to_contain_text("Play for")
        yield "game"
        page.locator("#exchange").click()
        yield "question"
        page.goto(f"#/play?game={finished_id}")
        expect(page.locator("#turn.over")).to_be_visible()
        yield "game"
        page.goto(f"#/review?game={finished_id}&turn=12")
        expect(page.locator("#chart > svg")).to_be_visible()
        yield "review"
        page.goto("#/sheet")
        page.get_by_role("button", name="Start the sheet").click()
        page.locator("#entry [name=move]").fill("8G CAT 9")
        page.locator("#entry-submit").click()
        page.locator("#sheet-rows .line").click()
        yield "sheet"
        page.goto("#/duplicate")
        page.get_by_role("button", name="Start duplicate").click()
        page.get_by_role("button", name="First rack").click()
        page.locator("#duplicate-pass").click()
        page.get_by_role("button", name="Next rack").click()
        expect(page.locator("#duplicate-status")).to_contain_text("Turn 2")
        yield "duplicate"
        page.goto("#/stats")
        expect(page.locator("#stats-charts svg").first).to_be_visible()
        yield "stats"
        page.goto("#/data")
        expect(page.locator("#lexicons-limit")).to_contain_text("MB")
        yield "data"

    return stops


def page_size(page):
    return page.evaluate("['Width', 'Height'].map(s => document.documentElement['scroll' + s])")


def test_on_a_desktop_each_view_is_accessible_and_fits_one_screen(axe_source, visit, tour):
    page = visit("words")
    page.evaluate(axe_source)
    for view in tour(page):
        assert page.evaluate(SERIOUS) == [], view
        if view in WITH_BOARD:
            assert page_size(page) == [1280, 800], view


def test_on_a_phone_each_view_is_accessible_and_shows_columns_a_to_o(
    axe_source, visit, tour, square
):
    page = visit("words", phone=True, theme="dark")
    page.evaluate(axe_source)
    for view in tour(page):
        assert page.evaluate(SERIOUS) == [], view
        assert page_size(page)[0] == 360, view
        if view in WITH_BOARD:
            first, last = (square(page, name).bounding_box() for name in ("A1", "O1"))
            assert first["x"] >= 0, view
            assert 330 < last["x"] + last["width"] <= 360, view


def test_on_a_phone_a_quiz_is_accessible_and_fits(axe_source, visit, api, own_home, short_game):
    api.post("study/game?seat=0", content=short_game.encode()).raise_for_status()
    page = visit("study?quiz=1", phone=True, theme="dark")
    page.evaluate(axe_source)
    for shown, onward in (
        ("#study-check", "#study-reveal"),
        ("#study-next", "#study-quiz a[href='#/study']"),
        ("#study-chart", "#study-search-box summary"),
    ):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
        assert page.evaluate(SERIOUS) == [], shown
        assert page_size(page)[0] == 360, shown
        page.locator(onward).tap()


def test_the_theme_follows_the_system_until_it_is_chosen(visit):
    page = visit("words", theme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 24, 26)")
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(244, 241, 234)")
