"""One job in each view, with and without a network, and what the page says as it loads."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.helpers import API, CAT, description
from tests.web.browser.helpers import gcg
from tests.web.conftest import PATIENCE

pytestmark = pytest.mark.slow

LONG_ANALYSIS = f"""async ([position, iterations]) => {{
    const api = {API};
    const job = (window.job = {{ stop: new AbortController(), news: 0, over: false }});
    await new Promise((begun) => {{
        const watcher = {{ signal: job.stop.signal, best: () => begun(++job.news) }};
        api.runJob("analyse", {{ position, iterations }}, watcher)
            .finally(() => (job.over = true))
            .catch(() => {{}});
    }});
}}"""
# With only one worker, nothing else is answered until a job has ended.
ONE_WORKER = """{
    const Real = Worker;
    let made = 0;
    window.answers = [];
    window.Worker = function (...given) {
        if (made++) return { terminate() {} };
        const worker = new Real(...given);
        worker.addEventListener("message", ({ data: { answer } }) => {
            if (answer) answers.push(new TextDecoder().decode(answer.body));
        });
        return worker;
    };
}"""
AWAIT_OFFLINE = f"""window.saidOffline = new Promise((said) => {{
    setTimeout(said, {PATIENCE * 1000}, "nothing");
    new MutationObserver(() => {{
        const notice = document.querySelector("[data-notice=offline]");
        if (notice) said(notice.textContent);
    }}).observe(document, {{ subtree: true, childList: true }});
}})"""
NOTE_PROGRESS = """
window.shares = [];
new MutationObserver(() => {
    const bar = document.querySelector("#starting progress[value]");
    if (bar) shares.push(bar.value);
}).observe(document, { subtree: true, attributes: true });
"""


def test_every_view_works_offline_after_one_visit(open_tab, host):
    first = open_tab("words", script=AWAIT_OFFLINE)
    assert first.page.evaluate("saidOffline") == "Wordrack now works offline."
    first.page.close()
    host.online = False

    tab = open_tab("words")
    page = tab.page
    page.locator("#words-rack input").press_sequentially("zaefiee")
    tab.shows("#words-count", "19 words")
    [geese] = tab.ask("define?words=geese")["words"]
    assert ("goose" in geese["definition"], geese["source"]) == (True, "WordNet")

    tab.go(f"solver?board={CAT}&rack=AEIOQUZ")
    expect(page.locator("#plays button.line").first).to_be_visible()
    page.get_by_role("radio", name="Analyse").check()
    tab.shows("#analysis-status", "Simulation")
    tab.shows("#candidates button.line", re.compile(r"winning chance [\d.]+"))

    tab.go("play")
    tab.press("Start game")
    tab.shows("#turn-status", "Your turn")
    tab.notice("persistence").get_by_role("button").click()
    page.locator("#hint").click()
    page.locator("#hints button").filter(has_text=re.compile(r"(8[A-H]|H[1-8])")).first.click()
    page.locator("#submit").click()
    tab.shows("#move-list", "Casual")
    with page.expect_download() as download:
        page.locator("#download").click()
    assert download.value.path().read_text("utf-8").count("\n>") == 2

    tab.go("review")
    in_windows_code_page = gcg("Zoé", "Bob") | {
        "buffer": gcg("Zoé", "Bob")["buffer"].decode().encode("cp1252")
    }
    page.locator("#gcg-file").set_input_files(in_windows_code_page)
    tab.shows("#played-move", "WORDS")
    tab.shows("#review-players", "Zoé")

    tab.go("sheet")
    page.locator("#new-sheet .primary").click()
    tab.shows("#entry-status", "Player 1 to move")
    page.locator("#entry [name=move]").fill("8g cat")
    page.locator("#entry-submit").click()
    tab.shows("#sheet-rows", "+10")

    tab.go("stats")
    page.locator("#stats-files").set_input_files(gcg("Ann", "Bob"))
    tab.shows("#stats-players", "Ann")

    assert "error" not in tab.ask("study/search", {"deck": "mine", "conditions": {"anagram": "no"}})
    tab.go("study?quiz=1")
    tab.shows("#study-prompt", "Find 2 words")
    page.locator("#study-guess").press_sequentially("on no\n")
    tab.shows("#study-verdict", "Right.")
    assert tab.reload().ask("study")["total"]["answers"] == 1


def test_a_duplicate_game_and_an_endgame_card_are_kept(open_tab):
    tab = open_tab("duplicate")
    tab.page.get_by_label("Seed").fill("7")
    tab.press("Start duplicate")
    tab.notice("persistence").get_by_role("button").click()
    tab.press("First rack")
    tab.page.locator("#duplicate-move").fill("8g boos")
    tab.page.locator("#duplicate-submit").click()
    tab.shows("#duplicate-status", "The top is 8C OVIBOS for 30.")
    assert tab.ask("study/endgames", {"deck": "endgames", "count": 1})["added"] == 1
    tab.reload().shows("#duplicate-totals", "12 of 30")
    tab.go("study?quiz=1&deck=endgames&drill=1")
    tab.shows("#study-prompt", "Find the winning move")
    tab.page.locator("#study-guess").press_sequentially("pass\n")
    tab.shows("#study-explanation", "A pass loses by")


def start_analysis(tab, iterations):
    position = tab.ask("positions/read", {"text": f"{CAT} AEINRS?/ 0/10 0"})["position"]
    tab.page.evaluate(LONG_ANALYSIS, [position, iterations])


def test_a_long_job_leaves_the_other_views_alive(open_tab):
    tab = open_tab("words")
    start_analysis(tab, 100_000)
    tab.go("words?rack=ZAEFIEE")
    tab.shows("#words-count", "19 words")
    game = tab.ask("games", {"players": ["human", "human"]})
    assert tab.page.evaluate("job.over") is False
    tab.page.evaluate("job.stop.abort()")
    assert tab.games() == [game["id"]]


def test_stop_ends_the_work(open_tab):
    tab = open_tab("words", script=ONE_WORKER)
    start_analysis(tab, 5000)
    tab.page.evaluate("job.stop.abort(), (answers.length = 0)")
    assert tab.ask("judge?words=qi")["valid"]
    # The page drops the job's own answer, which shows that it was cut short.
    plays = json.loads(tab.page.evaluate("answers[0]"))["plays"]
    assert 0 < max(play["iterations"] for play in plays) < 5000

    tab.go(f"solver?board={CAT}&rack=AEINRS%3F&by=analysis")
    tab.press("Run longer")
    tab.press("Stop")
    expect(tab.page.get_by_role("button", name="Run longer")).to_be_visible()
    expect(tab.page.locator("#candidates button.line")).to_have_count(10)


def test_a_list_is_fetched_when_first_wanted_and_then_kept(open_tab, host):
    tab = open_tab("words")
    tab.wait_until_kept()
    assert not [path for path in host.asked if "twl06" in path]
    host.online = False
    refusal = tab.ask("judge?words=qi&lexicon=twl06")
    assert refusal["error"].startswith("Could not download the word list TWL06")
    # A check asks the other lists about an invalid word, but can do without them.
    assert tab.ask("check?words=qix")["valid"] is False
    host.online = True
    assert tab.ask("judge?words=qi&lexicon=twl06")["valid"]
    host.online = False
    assert tab.reload().ask("judge?words=zo&lexicon=twl06")["valid"] is False


def test_a_bundles_script_runs_before_python_gets_its_files(open_tab, host):
    path, site = description(host.folder)
    site["bundles"]["twl06-index"]["script"] = "probe.js"
    host.replaced[path] = json.dumps(site).encode()
    host.replaced[path.replace("site.json", "static/js/site/probe.js")] = b"""
        export default (pyodide, files) => {
            self.probed = [pyodide.runPython("import sys; sys.platform"), ...files.keys()];
        };"""
    tab = open_tab("words")
    assert tab.ask("judge?words=qi&lexicon=twl06")["valid"]
    probed = tab.page.workers[0].evaluate("probed")
    assert probed == ["emscripten", "wordrack/data/lexicons/twl06.index"]


def test_the_download_shows_its_progress_and_the_site_can_be_installed(open_tab):
    tab = open_tab("words", script=NOTE_PROGRESS)
    shares = tab.page.evaluate("shares")
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1
    session = tab.page.context.new_cdp_session(tab.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == tab.host.address
    assert json.loads(manifest["data"])["display"] == "standalone"
    for icon in json.loads(manifest["data"])["icons"]:
        assert tab.host.content(icon["src"]).startswith(b"\x89PNG")


def test_a_damaged_download_is_refused_and_not_kept(open_tab, host):
    url = description(host.folder)[1]["bundles"]["start"]["url"]
    host.replaced[url] = host.content(url)[:-1]
    tab = open_tab("words", wait=False)
    tab.shows("#starting", "Wordrack could not start. Could not download Wordrack")
    host.replaced.clear()
    assert tab.reload().ask("judge?words=qi")["valid"]


def test_the_page_is_under_a_content_security_policy(open_tab):
    tab = open_tab("words")
    refused = tab.page.evaluate("""() => new Promise((refused) => {
        addEventListener("securitypolicyviolation", (event) => refused(event.effectiveDirective));
        document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
    })""")
    assert refused == "script-src-elem"
    assert len(tab.errors) == 1
    tab.errors.clear()


def test_a_position_is_played_on_against_a_clock_that_outlasts_a_reload(open_tab):
    tab = open_tab("solver?rack=AEINRST&scores=310,342")
    tab.press("Play on")
    tab.page.locator("#play-on").get_by_label("Clock").select_option("25")
    tab.press("Start game")
    tab.shows("#scores", "342")
    tab.press("Pass")
    tab.press("Pass the turn")
    expect(tab.page.locator("#move-list .line")).to_have_count(2)
    [game_id] = tab.games()
    before = tab.ask(f"games/{game_id}/clock", {"running": False})["clock"]["left"]
    tab.reload().shows("#turn-status", "Your turn")
    clock = tab.ask(f"games/{game_id}")["clock"]
    assert clock["running"] == 0
    assert clock["left"][0] <= before[0] < 25 * 60
