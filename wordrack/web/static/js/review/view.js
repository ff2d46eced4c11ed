/** The Review view: a game, one turn at a time. */

import { get, Latest, post, queryString } from "../core/api.js";
import { byId, emptyState, fill, isField, setAttribute } from "../core/dom.js";
import { address, record } from "../core/router.js";
import { lexicon, onLexiconChange, showLexicon } from "../core/setup.js";
import { toast } from "../core/toast.js";
import { Board } from "../parts/board.js";
import { listGames } from "../parts/game-list.js";
import { showRack, usedBy } from "../parts/rack.js";
import { drawChart } from "./chart.js";
import { compare, listTurns, showPlayers } from "./report.js";
import { acceptFiles, uploadedFile } from "./upload.js";

/** @typedef {import("../core/types.js").Review} Review */

const board = new Board(byId("review-board"));
const reviewer = new Latest();
/** Which game is open, and the list chosen for it in place of its own. */
let source = { game: "", file: "", list: "" };
/** @type {Review | null} */
let review = null;
/** @type {HTMLElement[]} */
let lines = [];
let current = 0;

/** @param {URLSearchParams} query */
export function showReview(query) {
  const [game, file, list] = ["game", "file", "list"].map((name) => query.get(name) ?? "");
  source = { game, file, list };
  current = Math.trunc(Number(query.get("turn")) || 1) - 1;
  load();
}

function load() {
  reviewer.cancel();
  const { game, list } = source;
  const file = uploadedFile(source.file);
  if (!game && !file) {
    showStart(source.file && "That file is no longer open. Choose it again.");
    return;
  }
  const text = "The first review with a word list also builds its word graph, which takes longer.";
  showOnly("review-wait");
  fill(byId("review-wait"), emptyState("Reviewing the game…", text));
  const upload = `review${queryString({ lexicon: list, default_lexicon: lexicon() })}`;
  reviewer.ask(
    (signal) =>
      file
        ? post(upload, file, signal)
        : get(`games/${encodeURIComponent(game)}/review`, { lexicon: list }, signal),
    show,
    (error) => showStart(file ? `${file.name}: ${error.message}` : error.message),
  );
}

/** @param {string} part */
function showOnly(part) {
  review = null;
  fill(byId("review-error"));
  for (const id of ["review-start", "review-wait", "review-table"]) byId(id).hidden = id !== part;
}

/** @param {string} error */
function showStart(error) {
  showOnly("review-start");
  fill(byId("review-error"), error);
  listGames(byId("finished-games"), "review");
}

/** @param {Review} answer */
function show(answer) {
  if (!answer.turns.length) {
    showStart("That game has no moves to review. Choose another.");
    return;
  }
  showOnly("review-table");
  review = answer;
  if (!byId("review").hidden) showLexicon(answer.lexicon);
  if (answer.lexicon_notice) toast(answer.lexicon_notice);
  const name = source.file || "Saved game";
  fill(byId("review-source"), `${name}, judged by ${answer.lexicon.toUpperCase()}`);
  showPlayers(answer);
  lines = listTurns(answer, go);
  go(current);
}

/** @param {number} index @param {boolean} [bestShown] */
function go(index, bestShown = false) {
  if (!review) return;
  current = Math.max(0, Math.min(index, review.turns.length - 1));
  const turn = review.turns[current];
  const move = (bestShown && turn.best) || turn.move;
  board.draw({ rows: turn.position.board, added: move.tiles, score: move.score });
  showRack(byId("review-rack"), turn.position.rack, usedBy(move));
  compare(review, turn, move !== turn.move, (best) => go(current, best));
  drawChart(byId("chart"), review, current, go);
  markLine();
  byId("previous-turn").ariaDisabled = String(current === 0);
  byId("next-turn").ariaDisabled = String(current === review.turns.length - 1);
  record("review", { ...source, turn: turn.turn });
}

function markLine() {
  const list = byId("review-turns");
  const hadFocus = list.contains(document.activeElement);
  lines.forEach((line, index) => {
    setAttribute(line, "aria-current", index === current);
    line.tabIndex = index === current ? 0 : -1;
  });
  // Only the list scrolls: on a phone the page must stay on the board.
  list.scrollTop = lines[current].offsetTop - list.clientHeight / 2;
  if (hadFocus) lines[current].focus({ preventScroll: true });
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => go(current - 1),
  ArrowRight: () => go(current + 1),
  ArrowUp: () => go(current - 1),
  ArrowDown: () => go(current + 1),
  Home: () => go(0),
  End: () => go(Number.POSITIVE_INFINITY),
  b: () => go(current, byId("best-move").ariaPressed !== "true"),
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key === "B" ? "b" : event.key];
  const elsewhere = byId("review").hidden || isField(event.target);
  if (!action || !review || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
byId("previous-turn").addEventListener("click", KEYS.ArrowLeft);
byId("next-turn").addEventListener("click", KEYS.ArrowRight);
addEventListener("resize", () => {
  if (review && !byId("review").hidden) drawChart(byId("chart"), review, current, go);
});
onLexiconChange("review", () => {
  if (!review) return;
  source.list = lexicon();
  load();
});
acceptFiles((file) => {
  const hash = address("review", { file: file.name });
  if (hash === location.hash) showReview(new URLSearchParams({ file: file.name }));
  else location.hash = hash;
});
