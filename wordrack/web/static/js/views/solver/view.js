/** The Solver view: one position, its history, and what the server says about it. */

import { LatestRequest } from "../../core/api.js";
import { byId, checkedValue, checkRadio, narrowScreen, touchScreen } from "../../core/dom.js";
import { lastAddress, readAddress, updateAddress } from "../../core/router.js";
import { chosenSetup, linkedSetup, onChoice, setupQuery, showSetup } from "../../core/setup.js";
import { EMPTY, tileAt, withTiles } from "../../core/squares.js";
import { recall, remember } from "../../core/storage.js";
import { Store } from "../../core/store.js";
import { Board } from "../../parts/board.js";
import { onInferenceSwitch } from "../../parts/inference.js";
import { showNotices } from "../../parts/notices.js";
import { FreePlacer } from "../../parts/placing/placer.js";
import { allowPlayingOn, fromPosition } from "../../parts/play-on.js";
import { RackField, usedBy } from "../../parts/rack.js";
import { hideOneOf, onWordsChanged, showChangesInUse } from "../../parts/word-changes.js";
import { AnalysisPanel, showIncludeError, showLine } from "./analysis.js";
import { allowCopying, allowPasting } from "./clipboard.js";
import { showDetail } from "./detail.js";
import { FactsDialog } from "./facts.js";
import { showKept } from "./kept.js";
import { NO_PICTURE, PictureDialog } from "./picture/dialog.js";
import { PlayList } from "./plays.js";
import {
  afterMove,
  fromQuery,
  startingPosition,
  toQuery,
  underRules,
  withBoard,
} from "./position.js";
import { Requests } from "./requests.js";
import {
  answerOrNull,
  candidateFor,
  firstState,
  firstStep,
  isUntouched,
  stepTo,
  undoOrRedo,
} from "./state.js";
import { showWhy } from "./why.js";

/** @import {Setup} from "../../core/setup.js" */
/** @import {Position, RankedPlay} from "../../core/schema.js" */
/** @import {State, Step} from "./state.js" */
/**
 * @typedef {object} Actions
 * @property {(changes: Partial<State>) => void} set
 * @property {(changes: Partial<Position>, undoGroup?: string) => void} edit
 * @property {(move: RankedPlay) => void} place
 * @property {(move: RankedPlay) => void} hideWord
 */

const DAMAGED = "The position in this link is damaged. Check that all of it was copied.";
// In a lower window the unseen tiles start folded, to leave room for the plays.
const TALL_PX = 720;
const ORDERS = ["score", "equity", "analysis"];
const FILTERS = /** @type {const} */ (["familiar", "allBlanks"]);

const filters = Object.fromEntries(FILTERS.map((name) => [name, recall(name) === "true"]));
/** @type {Store<State>} */
const view = new Store({ ...firstState(chosenSetup()), ...filters, picture: NO_PICTURE });

/** @type {Actions} */
const actions = {
  set: (changes) => view.set(changes),
  edit: (changes, undoGroup) =>
    addStep({ position: { ...view.state.position, ...changes } }, undoGroup),
  hideWord: (move) =>
    hideOneOf(
      view.state.setup.rules,
      move.words.map(({ word }) => word.replace(/[[\]]/g, "")),
    ),
  place(move) {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    addStep({ position: afterMove(view.state.position, move) });
    view.set({ last: move.tiles });
    if (byKeyboard) rack.input.focus();
  },
};

const order = byId("solver-order");
const linkRequest = new LatestRequest(byId("solver"));
const requests = new Requests(view);
const board = new Board(byId("solver-board"));
const rack = new RackField(byId("solver-rack"), byId("solver-add-blank"), (tiles) => {
  // Deleting is a group of its own, so that Undo brings back a rack that was typed and then deleted.
  const deleted = tiles.length < view.state.position.rack.length;
  actions.edit({ rack: tiles }, deleted ? "rack, deleting" : "rack");
});
const placer = new FreePlacer(board, byId("keypad"), {
  rules: () => view.state.setup.rules,
  rows: () => view.state.position.board,
  edit(rows) {
    const { undoGroup, past, position } = view.state;
    const before = (undoGroup === "board" && past.at(-1)?.position) || position;
    addStep({ position: withBoard(before, rows) }, "board");
    view.set({ typedTiles: placer.newTiles });
    if (view.state.position !== position) requests.scoreTypedWord();
  },
  cursorMoved(typing) {
    view.set({
      typing,
      undoGroup: "",
      previewed: null,
      ply: null,
      typedTiles: [],
      ...(typing && { typed: null }),
    });
  },
});
const plays = new PlayList(actions);
const analysis = new AnalysisPanel(() => view.state, actions);
const facts = new FactsDialog(actions);
allowPlayingOn(byId("solver-play-on"), () => fromPosition(view.state.setup, view.state.position));
const picture = new PictureDialog(view, (changes) => {
  addStep(changes);
  // The dialog shows the best play, and an analysis is only made when it is asked for.
  if (view.state.by === "analysis") navigate({ by: "score" });
});

view.render(
  showControls,
  showBoardAndRack,
  showPad,
  (state) => plays.showHeading(state),
  (state) => plays.showList(state),
  (state) => plays.markPreviewed(state),
  (state) => analysis.showControls(state),
  showLine,
  showKept,
  (state) => analysis.showCandidates(state),
  (state) => analysis.revealIncluded(state),
  (state) => analysis.markPreviewed(state),
  showWhy,
  showIncludeError,
  (state) => picture.show(state),
  (state) => facts.show(state),
  (state) => showDetail(state, actions),
  (state) => showNotices(byId("solver-notices"), noticesOf(state)),
  ({ setup, inspection }) =>
    showChangesInUse(byId("solver-changes"), setup.rules, answerOrNull(inspection)?.word_changes),
);
view.react(({ open, setup }) => open && showSetup(setup));

/** @param {URLSearchParams} query */
export function open(query) {
  const by = ORDERS.find((name) => name === query.get("by")) ?? "score";
  return linkRequest.send(
    () => linkedStep(query),
    (step) => {
      placer.cursor.hide();
      const { past } = view.state;
      const changes = { ...stepTo(view.state, step), ...(isUntouched(view.state) && { past }) };
      const analysing =
        by === "analysis" && (changes.position !== undefined || view.state.by !== by);
      view.set({ ...changes, open: true, by, analysing });
      showSetup(view.state.setup);
      // The browser has made the entry in its history already.
      writeAddress(view.state, false);
      picture.readWaiting();
    },
    (inspection) => view.set({ inspection }),
  );
}

export function close() {
  linkRequest.cancel();
  view.set({ open: false, analysing: false });
}

/** @param {URLSearchParams} query @returns {Promise<Step>} */
async function linkedStep(query) {
  // A link with a board but no rules is English: early releases wrote such links.
  if (query.has("board") && !query.has("rules")) query.set("rules", "english");
  const linked = await linkedSetup(query);
  const position = fromQuery(linked.setup.rules, query);
  if (position) return { ...linked, position };
  return { ...linked, position: startingPosition(linked.setup.rules), notice: DAMAGED };
}

/**
 * Make changes that show in the address. A new step for Undo is one for Back too.
 * @param {Partial<State>} changes
 */
function navigate(changes) {
  const { past } = view.state;
  view.set(changes);
  writeAddress(view.state, view.state.past !== past);
}

/** @param {Partial<Step>} changes @param {string} [undoGroup] */
function addStep(changes, undoGroup) {
  if (undoGroup !== "board") placer.cursor.hide();
  navigate(stepTo(view.state, changes, undoGroup));
}

/** @param {"past" | "future"} from */
function goThroughHistory(from) {
  placer.cursor.hide();
  navigate(undoOrRedo(view.state, from));
}

/**
 * Take a choice that was made in another view. A board stays in its own game.
 * This goes by the address, which is all that there is of the position after a reload.
 * @param {Setup} setup
 */
function adoptInAddress(setup) {
  const { query } = readAddress(lastAddress("solver"));
  const rules = query.get("rules");
  if (rules && (rules === setup.rules.id || !query.has("board"))) {
    updateAddress("solver", { ...Object.fromEntries(query), ...setupQuery(setup) });
  }
}

/** The user's choice replaces the position's own. @param {Setup} setup */
function adopt(setup) {
  const { open, position, setup: old } = view.state;
  if (!open) return adoptInAddress(setup);
  const kept = setup.rules.id === old.rules.id ? position : underRules(setup.rules, position);
  const lost = `The board did not fit ${setup.rules.title}, and is cleared. Undo brings it back.`;
  addStep({ ...firstStep(setup), ...(kept ? { position: kept } : { notice: lost }) });
}

/** @param {State} state */
function showControls(state) {
  byId("solver-undo", HTMLButtonElement).disabled = !state.past.length;
  byId("solver-redo", HTMLButtonElement).disabled = !state.future.length;
  checkRadio(order, state.by);
  for (const name of FILTERS) byId(`solver-${name}`, HTMLInputElement).checked = state[name];
}

/** @param {State} state */
function showPad({ setup, typing }) {
  placer.showPad(setup.rules, typing);
  byId("typing-keys").hidden = !typing;
  byId("solver").classList.toggle("on-pad", typing && touchScreen.matches);
}

/** @param {State} state @param {boolean} newStep */
function writeAddress(state, newStep) {
  const { setup, position, missing, by } = state;
  const plain = isUntouched(state) && setup === chosenSetup();
  const game = !plain && { rules: setup.rules.id, lexicon: missing ?? setup.lexicon };
  updateAddress(
    "solver",
    { ...toQuery(setup.rules, position), by: by !== "score" && by, ...game },
    newStep,
  );
}

/** @param {State} state */
function showBoardAndRack(state) {
  const { position, inspection, analysis, ply, previewed, typed, typedTiles, last } = state;
  const { rules } = state.setup;
  const line = ply === null ? [] : (answerOrNull(analysis)?.line.slice(0, ply + 1) ?? []);
  const earlier = line.slice(0, -1).flatMap(({ move }) => move.tiles);
  const step = line.at(-1);
  const move = step?.move ?? previewed;
  const invalid = (answerOrNull(inspection)?.invalid_words ?? [])
    .flatMap(({ squares }) => squares)
    .filter((square) => tileAt(position.board, square) !== EMPTY);
  board.draw({
    rules,
    rows: withTiles(position.board, earlier),
    added: move?.tiles ?? typed?.tiles ?? typedTiles,
    last: step ? earlier : last,
    invalid,
    danger: previewed && !step ? candidateFor(state, previewed)?.danger : [],
    score: (move ?? typed)?.score,
  });
  const own = step
    ? line.filter(({ mine }) => mine).map(({ move }) => move)
    : [previewed ?? []].flat();
  rack.show(rules, position.rack, { used: own.map(usedBy).join("") });
}

/** @param {State} state */
function noticesOf({ notice, position, by, inspection, ranking, analysis }) {
  const answer = by === "analysis" ? analysis : ranking;
  // With a rack, the list of plays reports the same error.
  const isUnreported = inspection instanceof Error && !(position.rack && answer instanceof Error);
  return [
    isUnreported && inspection.message,
    ...(answerOrNull(inspection)?.notices ?? []),
    notice,
    ...(position.rack ? (answerOrNull(answer)?.notices ?? []) : []),
  ];
}

function askAgain() {
  const { open, by, revision } = view.state;
  const analysing = open && by === "analysis";
  view.set({ revision: revision + 1, previewed: null, ply: null, analysis: null, analysing });
}

allowPasting(() => view.state, addStep, linkedStep);
allowCopying(() => view.state);
onChoice(adopt);
onWordsChanged(askAgain);
onInferenceSwitch(askAgain);
order.addEventListener("change", () => {
  const by = checkedValue(order);
  const analysing = by === "analysis" && !answerOrNull(view.state.analysis);
  placer.cursor.hide();
  navigate({ by, analysing, more: false, previewed: null, ply: null });
});
for (const name of FILTERS) {
  const box = byId(`solver-${name}`, HTMLInputElement);
  box.addEventListener("change", () => {
    remember(name, `${box.checked}`);
    view.set({ [name]: box.checked });
  });
}
byId("solver-blank").addEventListener("mousedown", (event) => event.preventDefault());
byId("solver-blank").addEventListener("click", () => placer.toggleBlank());
rack.input.addEventListener("focus", () => placer.cursor.hide());
board.grid.addEventListener("keydown", (event) => event.key === "Enter" && rack.input.focus());
byId("solver-unseen", HTMLDetailsElement).open = !narrowScreen.matches && innerHeight >= TALL_PX;
byId("solver-undo").addEventListener("click", () => goThroughHistory("past"));
byId("solver-redo").addEventListener("click", () => goThroughHistory("future"));
byId("solver-clear").addEventListener("click", () => addStep(firstStep(chosenSetup())));
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
  const elsewhere = document.querySelector("dialog[open]") || event.target === byId("own-move");
  if (!shortcut || !view.state.open || elsewhere) return;
  event.preventDefault();
  goThroughHistory(key === "y" || event.shiftKey ? "future" : "past");
});
