/** The Solver view: one position, its history, and what the server says about it. */

import { Latest, post } from "../core/api.js";
import { byId, choose, chosen, el, fill, narrowScreen, plural } from "../core/dom.js";
import { record } from "../core/router.js";
import { chooseLexicon, lexicon, onLexiconChange, rules } from "../core/setup.js";
import { toast } from "../core/toast.js";
import { Board, withTiles } from "../parts/board.js";
import { breakdown, moveName } from "../parts/moves.js";
import { RackField, usedBy } from "../parts/rack.js";
import { showUnseen } from "../parts/unseen.js";
import { Editor } from "./editor.js";
import { PlayList } from "./plays.js";
import { fromQuery, START, samePosition, toQuery } from "./position.js";
import { allowCopying, allowPasting } from "./transfer.js";

/** @typedef {import("../core/types.js").Position} Position */
/** @typedef {import("../core/types.js").Move} Move */
/** @typedef {import("../core/types.js").RankedMove} RankedMove */
/** @typedef {import("../core/types.js").Square} Square */

let position = START;
/** @type {Position[]} */
const past = [];
/** @type {Position[]} */
const future = [];
/** What is being typed on. A run of typing in one place is one step for Undo and for Back. */
let typingOn = "";
/** @type {{last: Square[], invalid: Square[], previewed: RankedMove | null, typed: Move | null}} */
const marks = { last: [], invalid: [], previewed: null, typed: null };

const order = byId("solver-order");
const board = new Board(byId("solver-board"));
const inspector = new Latest();
const scorer = new Latest();
const editor = new Editor(board, {
  rows: () => position.board,
  edit: (rows) => change({ ...position, board: rows }, "board"),
  moved() {
    typingOn = "";
    scorer.cancel();
    marks.typed = null;
    plays.unpoint();
  },
});
const rack = new RackField(byId("solver-rack"), {
  most: rules.rack_size,
  blankButton: byId("solver-add-blank"),
  changed: () => change({ ...position, rack: rack.value }, "rack"),
});
const plays = new PlayList({
  preview(move) {
    marks.previewed = move;
    draw();
  },
  place,
});

/** @param {URLSearchParams} query */
export function showSolver(query) {
  const named = query.get("lexicon");
  if (named && !chooseLexicon(named)) {
    toast(`The link's word list is not installed, so ${lexicon().toUpperCase()} is used.`);
  }
  choose(order, query.get("by"));
  const linked = fromQuery(query);
  if (!linked) toast("The position in this link is damaged. Check that all of it was copied.");
  const next = linked ?? START;
  if (position !== START && !samePosition(next, position)) remember();
  load(next, false);
}

function remember() {
  past.push(position);
  future.length = 0;
}

/** @param {Position} next @param {string} [typedOn] "board" or "rack", if the change was typed. */
function change(next, typedOn = "") {
  if (samePosition(next, position)) return;
  const newStep = !typedOn || typedOn !== typingOn;
  if (newStep) remember();
  if (typedOn !== "board") editor.cursor.hide();
  typingOn = typedOn;
  position = next;
  refresh(newStep);
}

/** Go to a position that was there before. @param {Position} next @param {boolean} newStep */
function load(next, newStep) {
  editor.cursor.hide();
  typingOn = "";
  position = next;
  refresh(newStep);
}

/** @param {Position[]} from @param {Position[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(position);
  load(next, true);
}

/** @param {RankedMove} move */
function place(move) {
  if (move.kind === "pass") return;
  const byKeyboard = document.activeElement?.matches(":focus-visible");
  change({ ...position, board: withTiles(position.board, move.tiles), rack: move.leave });
  marks.last = move.tiles;
  draw();
  if (byKeyboard) rack.input.focus();
}

/** Bring the address, the drawing and the server's answers up to date. @param {boolean} newStep */
function refresh(newStep) {
  const by = chosen(order) === "equity" && "equity";
  const blank = samePosition(position, START);
  record("solver", { ...toQuery(position), by, lexicon: !blank && lexicon() }, newStep);
  if (rack.value !== position.rack) rack.value = position.rack;
  byId("solver-undo", HTMLButtonElement).disabled = !past.length;
  byId("solver-redo", HTMLButtonElement).disabled = !future.length;
  Object.assign(marks, { last: [], previewed: null, typed: null });
  draw();
  plays.solve(position);
  inspect();
  scoreTyped();
}

function inspect() {
  inspector.ask(
    (signal) => post("positions/inspect", { position, lexicon: lexicon() }, signal),
    (/** @type {import("../core/types.js").Inspection} */ inspection) => {
      marks.invalid = inspection.invalid_words.flatMap(({ squares }) => squares);
      fill(byId("solver-error"));
      fill(byId("solver-notices"), ...inspection.notices.map((text) => el("p", {}, text)));
      showUnseen(byId("solver-unseen"), inspection.unseen, inspection.bag);
      draw();
    },
    (error) => {
      marks.invalid = [];
      fill(byId("solver-notices"));
      // With a rack, the list of plays reports the same error.
      fill(byId("solver-error"), !position.rack && error.message);
      draw();
    },
  );
}

/** Show what the word being typed would have scored, if it is a legal play. */
function scoreTyped() {
  const { board, tiles } = editor.typed;
  const request = { position: { ...position, board }, tiles, lexicon: lexicon() };
  scorer.cancel();
  if (!tiles.length) return;
  scorer.ask(
    (signal) => post("score", request, signal),
    ({ move }) => {
      marks.typed = move;
      draw();
    },
    () => draw(),
  );
}

function draw() {
  const { last, invalid, previewed, typed } = marks;
  const move = previewed ?? typed;
  const filled = invalid.filter(({ row, column }) => position.board[row][column] !== ".");
  const added = previewed?.tiles ?? editor.typed.tiles;
  board.draw({ rows: position.board, added, last, invalid: filled, score: move?.score });
  rack.mark(previewed ? usedBy(previewed) : "");
  showDetail(move, previewed);
}

/** @param {Move | null} move @param {RankedMove | null} previewed */
function showDetail(move, previewed) {
  const detail = byId("solver-detail");
  detail.hidden = !move && !position.rack;
  if (!move) {
    const advice = "Point at a play to see it on the board, and choose it to place it.";
    fill(detail, el("p", { class: "hint" }, advice));
    return;
  }
  const placeButton =
    previewed?.kind === "play" &&
    el("button", { class: "primary with-touch", click: () => place(previewed) }, "Place");
  const title = el("div", {}, moveName(move.play), " ", el("b", {}, plural(move.score, "point")));
  fill(detail, el("div", {}, title, breakdown(move)), placeButton);
}

allowPasting(change);
allowCopying(() => position);
onLexiconChange("solver", () => refresh(false));
order.addEventListener("change", () => refresh(false));
rack.input.addEventListener("focus", () => editor.cursor.hide());
board.grid.addEventListener("keydown", (event) => event.key === "Enter" && rack.input.focus());
byId("solver-unseen", HTMLDetailsElement).open = !narrowScreen.matches;
byId("solver-undo").addEventListener("click", () => travel(past, future));
byId("solver-redo").addEventListener("click", () => travel(future, past));
byId("solver-clear").addEventListener("click", () => change(START));
byId("solver-blank").addEventListener("mousedown", (event) => event.preventDefault());
byId("solver-blank").addEventListener("click", () => editor.toggleBlank());
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const shortcut = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
  if (!shortcut || byId("solver").hidden || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) travel(future, past);
  else travel(past, future);
});
