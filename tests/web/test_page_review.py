import re

from playwright.sync_api import expect

DROP = """([text, name]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_stepping_through_a_file(visit, short_game, expect_tiles):
    page = visit("review")
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": short_game.encode("latin-1")}
    page.locator("#gcg-file").set_input_files(file)
    comparison = page.locator("#comparison")
    expect(comparison).to_contain_text("Turn 1 of 3 · <b>Zoé</b>")
    expect(comparison).to_contain_text("<img src=x onerror=alert(1)> oops")
    expect(comparison).to_contain_text("Missed bingo")
    expect(page.locator("#chart polyline")).to_have_count(2)
    expect_tiles(page, "TEN")
    page.locator("#best-move").click()
    expect(page.locator("#review-board .tile")).to_have_count(7)

    page.keyboard.press("ArrowRight")
    expect(comparison).to_contain_text("Miscount")
    expect_tiles(page, "ATENE")
    page.keyboard.press("End")
    page.reload()
    expect(comparison).to_contain_text("Not judged")
    expect(page.locator("#best-move")).to_be_disabled()
    page.locator("#chart .column").first.click()
    page.get_by_role("link", name="Open in the solver").click()
    expect(page.locator("#solver-rack input")).to_have_value("AEINRST")


def test_a_dropped_file_is_judged_by_the_chosen_list_unless_it_names_one(visit, short_game):
    page = visit("words?lexicon=twl06")
    page.evaluate(DROP, [short_game, "plain.gcg"])
    expect(page.locator("#review-source")).to_have_text("plain.gcg, judged by TWL06")
    page.evaluate(DROP, ["#lexicon SOWPODS\n" + short_game, "named.gcg"])
    expect(page.locator("#review-source")).to_have_text("named.gcg, judged by SOWPODS")
    page.get_by_role("link", name="Words").click()
    expect(page.get_by_label("Word list")).to_have_value("twl06")


def test_the_solver_opens_with_the_list_and_the_scores_of_the_game(visit, short_game):
    page = visit("review")
    page.evaluate(DROP, ["#lexicon TWL06\n" + short_game, "a.gcg"])
    page.locator("#review-turns button").nth(1).click()
    page.get_by_role("link", name="Open in the solver").click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#copy-text")).to_have_value(re.compile(r" AEIOQUZ/ 0/6 0 lex TWL06;$"))


def test_back_never_shows_one_file_under_the_name_of_another(visit, short_game):
    page = visit("review")
    for name in ("first.gcg", "second.gcg"):
        page.evaluate(DROP, [short_game, name])
        expect(page.locator("#review-source")).to_contain_text(name)
    page.go_back()
    expect(page.locator("#review-error")).to_contain_text("no longer open")
    page.go_forward()
    expect(page.locator("#review-table")).to_be_visible()


def test_a_damaged_file_is_refused_with_its_name_and_line(visit, short_game):
    page = visit("review", refusals=[400])
    page.evaluate(DROP, [short_game.replace("G7", "Z99"), "bad.gcg"])
    expect(page.locator("#review-error")).to_contain_text("bad.gcg: line 5")
    expect(page.get_by_text("Drop a GCG file here")).to_be_visible()
