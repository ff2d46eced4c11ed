"""The buttons that play on from a position, and the clocks."""

from playwright.sync_api import expect

from tests.web.test_api_practice import site, time

__all__ = ["site", "time"]
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def play_on(page, clock="", challenge="void"):
    page.get_by_role("button", name="Play on").click()
    dialog = page.get_by_role("dialog", name="Play on from here")
    dialog.get_by_label("Opponent").select_option("greedy")
    dialog.get_by_label("Clock").select_option(clock)
    dialog.get_by_label("Challenges").select_option(challenge)
    dialog.get_by_role("button", name="Start game").click()
    expect(page.locator("#turn-status")).to_contain_text("Your turn")


def test_a_turn_of_a_reviewed_file_is_played_on(visit, short_game, expect_tiles):
    page = visit("review")
    upload = {"name": "club.gcg", "mimeType": "text/plain", "buffer": short_game.encode()}
    page.locator("#gcg-file").set_input_files(upload)
    page.get_by_role("button", name="Next turn").click()
    play_on(page)
    expect_tiles(page, "TEN")
    expect(page.locator("#game-rack .tile")).to_have_text(list("AEIOQUZ"))
    expect(page.locator("#move-list")).to_contain_text("Played on from here")
    expect(page.locator("#undo")).to_be_disabled()


def test_the_solvers_position_is_played_on_and_its_download_has_a_warning(visit, expect_tiles):
    page = visit(f"solver?board={CAT}&rack=AEINRST")
    play_on(page, clock="5")
    expect_tiles(page, "CAT")
    expect(page.get_by_role("timer")).to_have_count(2)
    with page.expect_download():
        page.get_by_role("button", name="Download GCG").click()
    expect(page.locator("#toast")).to_contain_text("other programs cannot open")


def test_a_phony_is_challenged_off_in_a_game_that_is_played_on(visit, square):
    page = visit(f"solver?board={CAT}&rack=AEINRST")
    play_on(page, challenge="double")
    square(page, "J8").click()
    page.keyboard.type("n\n")
    expect(page.locator("#move-list")).to_contain_text("Greedy challenged 8G CATN off")


def test_a_card_with_a_board_is_played_on(own_home, visit, api, short_game):
    api.post("study/game", params={"seat": 0}, content=short_game.encode()).raise_for_status()
    page = visit("study?quiz=1")
    play_on(page)
    expect(page.locator("#game-rack .tile")).to_have_text(list("AEINRST"))


def test_the_clock_survives_a_reload_and_stops_when_the_game_is_left(visit, time):
    page = visit("play")
    page.get_by_label("Clock").select_option("3")
    page.get_by_role("button", name="Start game").click()
    mine = page.get_by_role("timer", name="Time left for You")
    expect(mine).to_have_class("clock ticking")
    expect(page.get_by_role("timer").last).to_have_text("3:00")
    time.now += 25
    with page.expect_response("**/clock") as answer:
        page.reload()
    assert answer.value.json()["clock"]["left"] == [155, 180]
    expect(mine).to_contain_text("2:")
    with page.expect_response(lambda sent: '"running":false' in (sent.request.post_data or "")):
        page.get_by_role("link", name="All games").click()
    time.now += 20
    with page.expect_response("**/clock") as answer:
        page.go_back()
    assert answer.value.json()["clock"] == {"left": [155, 180], "running": 0, "most_overtime": 600}


def test_the_clock_runs_on_in_a_hidden_tab_but_does_not_start_there(visit, api, time):
    game = api.post("games", json={"clock": 3}).json()
    page = visit(f"play?game={game['id']}")
    expect(page.locator("#turn-status")).to_contain_text("Your turn")

    def clock_after(seconds, hidden):
        time.now += seconds
        with page.expect_response("**/clock") as answer:
            page.evaluate(SET_HIDDEN, hidden)
        clock = answer.value.json()["clock"]
        return clock["left"][0], clock["running"]

    assert [clock_after(25, True), clock_after(25, True)] == [(155, 0), (130, 0)]
    assert [clock_after(9000, True), clock_after(25, True)] == [(130, None), (130, None)]
    assert clock_after(25, False) == (130, 0)
