"""What the opponent probably kept, in Review, the Solver and Play."""

from playwright.sync_api import expect

from wordrack import Game, review
from wordrack.formats import read_gcg

GAME = "#player1 A A\n#player2 B B\n>A: ABEIRUZ 8H ZEBRA +38 38\n>B: DGINOPT K7 P.OD +14 14\n"


def open_kept(page):
    page.get_by_role("button", name="What they kept").click()
    return page.locator("#kept")


def test_a_history_goes_from_a_review_to_the_solver_until_the_board_changes(visit, square):
    page = visit("review")
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": GAME.encode()}
    page.locator("#gcg-file").set_input_files(file)
    page.locator("#next-turn").click()
    dialog = open_kept(page)
    expect(dialog).to_contain_text("played 8H ZEBRA and kept 2 tiles")
    expect(dialog.locator(".kept-leaves li")).to_have_count(10)
    with page.expect_request("**/review?*infer=false*"):
        page.locator("#use-kept").uncheck()
    dialog.get_by_role("button", name="Done").click()

    page.get_by_role("link", name="Open in the solver").click()
    expect(page.locator("#solver-rack input")).to_have_value("DGINOPT")
    page.reload()
    with page.expect_request("**/analyse") as sent:
        page.get_by_role("radio", name="Analyse").check()
    asked = sent.value.post_data_json
    assert (asked["infer"], asked["position"]["history"]) == (False, ["8H ZEBRA"])
    expect(page.locator("#analysis-kept")).to_contain_text("Their racks are random")
    expect(page.locator("#candidates button").first).to_be_visible()
    dialog = open_kept(page)
    with page.expect_request("**/analyse") as sent:
        page.locator("#use-kept").check()
    assert sent.value.post_data_json["infer"]
    dialog.get_by_role("button", name="Done").click()
    square(page, "M8").click()
    page.keyboard.type("s")
    expect(page.locator("#analysis-kept")).to_be_hidden()


def test_hints_show_it_on_a_phone(visit, save_game, quick_hints):
    game = Game(["expert", "human"], seed=2)
    game.play_computers()
    page = visit(f"play?game={save_game(game)}", phone=True)
    page.locator("#hint").click()
    expect(page.locator("#hints .see-kept")).to_be_visible()
    dialog = open_kept(page)
    expect(dialog).to_contain_text(f"played {game.board.last_play}")
    assert dialog.evaluate("box => box.scrollWidth <= box.clientWidth")
    with page.expect_request("**/hints?*infer=false*"):
        page.locator("#use-kept").uncheck()


def test_a_deeper_review_marks_the_dangerous_squares_of_the_move_on_the_board(visit):
    turn = review(read_gcg(GAME), depth="quick").turns[1]
    assert len(turn.danger) != len(turn.best_danger)
    page = visit("review")
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": GAME.encode()}
    page.locator("#gcg-file").set_input_files(file)
    page.locator("#next-turn").click()
    marks = page.locator("#review-board .danger-mark")
    expect(marks).to_have_count(0)
    page.get_by_role("radio", name="Quick").check()
    expect(page.locator("#turn-why .danger-legend")).to_be_visible()
    expect(marks).to_have_count(len(turn.danger))
    page.locator("#best-move").click()
    expect(marks).to_have_count(len(turn.best_danger))


def test_a_hint_that_is_tried_marks_its_dangerous_squares(visit, staged):
    page = visit(f"play?game={staged('AEIOQUZ', '8G CAT')}")
    page.locator("#hint").click()
    marks = page.locator("#game-board .danger-mark")
    expect(page.locator("#hints .danger-legend")).to_be_visible()
    expect(marks).to_have_count(0)
    page.locator("#hints button").first.click()
    expect(marks.first).to_be_visible()
