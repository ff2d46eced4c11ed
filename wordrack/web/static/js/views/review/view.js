/** The Review view: a game, one turn at a time. */

import { get, LatestRequest, queryString, runJob } from "../../core/api.js";
import {
  byId,
  checkRadio as check,
  checkedValue,
  fill,
  isField,
  narrowScreen,
  showMessage,
} from "../../core/dom.js";
import { address, updateAddress } from "../../core/router.js";
import { chosenSetup, showSetup } from "../../core/setup.js";
import { Store } from "../../core/store.js";
import { toast } from "../../core/toast.js";
import { Board } from "../../parts/board.js";
import { GameList, gamePath } from "../../parts/game-list.js";
import { inferQuery, onInferenceSwitch } from "../../parts/inference.js";
import { showFoldingNotices } from "../../parts/notices.js";
import { allowPlayingOn, fromTurn } from "../../parts/play-on.js";
import { makeProgressCard } from "../../parts/progress.js";
import { showRack, usedBy } from "../../parts/rack.js";
import { studyButton } from "../../parts/study-button.js";
import { drawChart, hasChances } from "./chart.js";
import { listTurns, markTurn, showComparison, showPlayers } from "./report.js";
import { isSameGame, readSource, START, sameSource } from "./state.js";
import { acceptFiles, uploaded } from "./upload.js";

/** @import {Setup} from "../../core/setup.js" */
/** @import {Review} from "../../core/schema.js" */
/** @import {Source, State} from "./state.js" */

const view = new Store(START);
const board = new Board(byId("review-board"));
const games = new GameList(byId("finished-games"), "review");
const request = new LatestRequest();
const showProgress = makeProgressCard(byId("review-work"), stop);

view.render(showScreen, showWork, showGame, showTurn, showChart, showSource);
view.react(writeAddress);

/** @param {URLSearchParams} query */
export function open(query) {
  const source = readSource(query);
  const { review, reviewed } = view.state;
  const current = Math.trunc(Number(query.get("turn")) || 1) - 1;
  request.cancel();
  if (review && sameSource(source, reviewed)) {
    view.set({ source, work: null, error: "", current: clampTurn(review, current) });
    showSetup(review);
    // A score sheet may be corrected at any time, and has no version here.
    if (source.game) review.version ? checkVersion(review, source) : load(source);
  } else if (review && reviewed && isSameGame(source, reviewed)) {
    view.set({ current: clampTurn(review, current) });
    load(source);
  } else {
    view.set({ ...START, current, plotted: view.state.plotted });
    if (source.game || source.file) load(source);
    else games.load();
  }
}

/** A review that nobody is looking at stops. */
export function close() {
  const { reviewed, work } = view.state;
  request.cancel();
  if (reviewed && work) view.set({ source: reviewed, work: null });
}

/** Judge the game again. A saved game keeps its rules. @param {Setup} setup */
export function choose({ rules, lexicon }) {
  const { source, review } = view.state;
  const sameRules = rules.id === review?.rules.id;
  if (source.file || (source.game && (sameRules || !review))) {
    load({
      ...source,
      rules: sameRules || source.game ? source.rules : rules.id,
      list: lexicon ?? "",
    });
  } else if (review) showSetup(review);
}

/** @param {Source} source */
function load(source) {
  const { game, file, rules, list: lexicon, depth, infer } = source;
  const content = game ? null : uploaded(source.upload);
  if (!game && !content) {
    view.set({ ...START, error: `${file} is no longer open. Choose it again.` });
    games.load();
    return;
  }
  const usual = chosenSetup();
  const defaults = { default_rules: usual.rules.id, default_lexicon: usual.lexicon };
  const path = game
    ? gamePath(game, "review") + queryString({ lexicon, depth, infer })
    : `review${queryString({ rules, lexicon, depth, infer, ...defaults })}`;
  view.set({ source, error: "", work: { task: "Reviewing", done: 0, total: 0 } });
  request.send(
    (signal) => runJob(path, content, { signal, progress: (work) => view.set({ work }) }),
    (review) => show(review, source),
    ({ message }) => fail(file ? `${file}: ${message}` : message),
  );
}

/**
 * A finished game can be taken back and finished another way.
 * @param {Review} review
 * @param {Source} source
 */
function checkVersion(review, source) {
  request.send(
    (signal) => get(gamePath(source.game), {}, signal),
    ({ version }) => version === review.version || load(source),
    ({ message }) => fail(message),
  );
}

/** @param {Review} review @param {Source} reviewed */
function show(review, reviewed) {
  if (!review.turns.length) fail("That game has no moves to review. Choose another.");
  else view.set({ review, reviewed, work: null, current: clampTurn(review, view.state.current) });
}

/** @param {string} error */
function fail(error) {
  const { source, reviewed } = view.state;
  // If only another way of judging the game has failed, the last review still holds.
  if (reviewed && !sameSource(source, reviewed)) {
    view.set({ source: reviewed, work: null });
    toast(error);
  } else {
    view.set({ review: null, reviewed: null, work: null, error });
    games.load();
  }
}

/** Give up the review that is under way, and go back to the one before it, if any. */
function stop() {
  const { reviewed } = view.state;
  request.cancel();
  if (reviewed) view.set({ source: reviewed, work: null });
  else location.hash = address("review");
}

/** @param {Review} review @param {number} index */
function clampTurn({ turns }, index) {
  return Math.max(0, Math.min(index, turns.length - 1));
}

/** @param {number} index */
function goToTurn(index) {
  const { review, current } = view.state;
  if (!review) return;
  view.set({ current: clampTurn(review, index), bestShown: false });
  // On a larger screen the turn's card sticks to the top of the panel.
  if (narrowScreen.matches && view.state.current !== current) byId("review-panel").scrollTop = 0;
}

/** @param {State} state */
function writeAddress({ source, current, review, work }) {
  if (review || work) updateAddress("review", { ...source, infer: null, turn: current + 1 });
}

/** @param {State} state */
function showScreen({ source, review, work, error }) {
  byId("review-start").hidden = Boolean(review || work);
  byId("review-table").hidden = !review;
  showMessage(byId("review-error"), error);
  // An error that names a line may come from reading the file under the wrong rules.
  byId("review-rules-help").hidden = !(source.file && /\bline \d/.test(error));
}

/** How the game is judged: its depth, and its rules and list in the header. @param {State} state */
function showSource({ source, review }) {
  if (!review) return;
  check(byId("review-depth"), source.depth);
  showSetup(review);
  byId("review-panel").scrollTop = 0;
}

/** @param {State} state */
function showWork({ work, review }) {
  const box = byId("review-work");
  const place = byId(review ? "review-panel" : "review-wait");
  if (box.parentElement !== place) place.prepend(box);
  showProgress(work);
}

/** @param {State} state */
function showGame({ review, reviewed }) {
  if (!review || !reviewed) return;
  const { game, file, upload, list } = reviewed;
  const source = { game, file, list, content: uploaded(upload) };
  const judged = review.lexicon ? `judged by ${review.lexicon.toUpperCase()}` : "not judged";
  fill(byId("review-source"), `${file || "Saved game"}, ${judged}`);
  byId("review-switches").hidden = !hasChances(review);
  showFoldingNotices(byId("review-notice"), review.caveats);
  showPlayers(review, (seat) => studyButton(review, seat, source));
  listTurns(review);
  // The keys step through the turns, and must not stay with the menu that asked for this review.
  byId("comparison").focus({ preventScroll: true });
}

/** @param {State} state */
function showTurn({ review, current, bestShown }) {
  if (!review) return;
  const { rules, turns } = review;
  const turn = turns[current];
  const best = bestShown ? turn.best : null;
  const move = best ?? turn.move;
  const invalid = !best && (turn.withdrawn || turn.invalid_words.length) ? move.tiles : [];
  const score = best ? best.score : turn.points;
  const danger = best ? turn.best_danger : turn.danger;
  board.draw({ rules, rows: turn.position.board, added: move.tiles, invalid, danger, score });
  showRack(byId("review-rack"), rules, turn.position.rack, usedBy(move));
  showComparison(review, turn, Boolean(best));
  markTurn(current);
  byId("previous-turn").ariaDisabled = String(current === 0);
  byId("next-turn").ariaDisabled = String(current === turns.length - 1);
}

/** @param {State} state */
function showChart({ review, current, plotted }) {
  if (review) drawChart(byId("chart"), review, current, plotted === "chance" && hasChances(review));
}

/** @param {number} steps */
const step = (steps) => () => goToTurn(view.state.current + steps);

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: step(-1),
  ArrowRight: step(1),
  ArrowUp: step(-1),
  ArrowDown: step(1),
  Home: () => goToTurn(0),
  End: () => goToTurn(Number.POSITIVE_INFINITY),
  b: () => view.set({ bestShown: !view.state.bestShown }),
};

document.addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const action = KEYS[key === "B" ? "b" : key];
  const choosing = target instanceof Element && target.matches("[type=radio]:focus-visible");
  const elsewhere = byId("review").hidden || isField(target) || choosing;
  if (!action || !view.state.review || elsewhere || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  byId("chooser").togglePopover(false);
  action();
});
byId("review-panel").addEventListener("click", ({ target }) => {
  const index =
    target instanceof Element && target.closest("[data-turn]")?.getAttribute("data-turn");
  if (index) goToTurn(Number(index));
});
byId("to-chart").addEventListener("click", () =>
  byId("chart").scrollIntoView({ block: "nearest" }),
);
allowPlayingOn(byId("review-play-on"), () => {
  const { review, reviewed, current } = view.state;
  if (!review || !reviewed) return null;
  const source = { ...reviewed, content: uploaded(reviewed.upload) };
  return fromTurn(review, review.turns[current].turn, source);
});
byId("previous-turn").addEventListener("click", step(-1));
byId("next-turn").addEventListener("click", step(1));
byId("played-move").addEventListener("click", () => view.set({ bestShown: false }));
byId("best-move").addEventListener("click", () => view.set({ bestShown: true }));
onInferenceSwitch(() => {
  if (!byId("review").hidden) load({ ...view.state.source, infer: inferQuery() });
});
byId("review-depth").addEventListener("change", () => {
  load({ ...view.state.source, depth: checkedValue(byId("review-depth")) });
});
byId("review-plotted").addEventListener("change", () => {
  view.set({ plotted: checkedValue(byId("review-plotted")) });
});
new ResizeObserver(() => showChart(view.state)).observe(byId("chart"));
acceptFiles(
  (file, upload) => {
    location.hash = address("review", { file, upload });
  },
  (error) => {
    const say = () => view.set({ error });
    if (location.hash === address("review")) say();
    else addEventListener("hashchange", say, { once: true });
    location.hash = address("review");
  },
);
