/** The board that every view shares. It draws, and knows no rule. */

import { el, fill, setAttribute } from "../core/dom.js";
import { rules } from "../core/setup.js";
import { tile, tileName } from "./tile.js";

/** @typedef {import("../core/types.js").Square} Square */
/** @typedef {import("../core/types.js").Placement} Placement */
/**
 * @typedef {object} Scene
 * @property {string[]} rows The tiles that lie on the board.
 * @property {Placement[]} [added] The tiles of a play that is being made or shown.
 * @property {Square[]} [last] The squares of the last play.
 * @property {Square[]} [invalid] The squares of invalid words.
 * @property {number | null} [score] What the added tiles score.
 */

export const EMPTY = ".";
export const SIZE = rules.premiums.length;
export const EMPTY_ROWS = Array.from({ length: SIZE }, () => EMPTY.repeat(SIZE));
export const CENTRE = { row: SIZE >> 1, column: SIZE >> 1 };

/** @type {Record<string, string>} */
const SPOKEN = {
  DL: "double letter",
  TL: "triple letter",
  DW: "double word",
  TW: "triple word",
  new: "new",
  last: "last play",
  invalid: "in an invalid word",
};

const columnName = (/** @type {number} */ column) => String.fromCharCode(65 + column);
const indexOf = (/** @type {Square} */ { row, column }) => row * SIZE + column;
const squareAt = (/** @type {number} */ index) => ({
  row: Math.floor(index / SIZE),
  column: index % SIZE,
});

/** @param {Square} square */
export function squareName({ row, column }) {
  return `${columnName(column)}${row + 1}`;
}

/** @param {Square} one @param {Square} other */
export function sameSquare(one, other) {
  return one.row === other.row && one.column === other.column;
}

/** @param {Square} square */
export function onBoard({ row, column }) {
  return Math.min(row, column) >= 0 && Math.max(row, column) < SIZE;
}

/**
 * The rows with letters put on, or taken off by EMPTY.
 * @param {string[]} rows
 * @param {Placement[]} placements
 */
export function withTiles(rows, placements) {
  const letters = rows.map((row) => [...row]);
  for (const { row, column, letter } of placements) letters[row][column] = letter;
  return letters.map((row) => row.join(""));
}

export class Board {
  #cells = Array.from({ length: SIZE * SIZE }, (_, index) => makeCell(squareAt(index)));
  /** What each cell shows, so that only those that change are drawn again. @type {string[]} */
  #drawn = [];

  /** @param {HTMLElement} holder */
  constructor(holder) {
    const rows = EMPTY_ROWS.map((_, row) =>
      el("div", { role: "row" }, ...this.#cells.slice(row * SIZE, (row + 1) * SIZE)),
    );
    this.grid = el("div", { class: "squares", role: "grid", "aria-label": "Board" }, ...rows);
    const frame = el(
      "div",
      { class: "board" },
      labels("columns", columnName),
      labels("rows", (row) => `${row + 1}`),
      this.grid,
    );
    frame.style.setProperty("--size", `${SIZE}`);
    holder.prepend(frame);
    this.draw({ rows: EMPTY_ROWS });
  }

  /** @param {Square} square */
  cell(square) {
    return this.#cells[indexOf(square)];
  }

  /** The square that holds an element, if any. @param {EventTarget | null} target */
  squareOf(target) {
    const cell = target instanceof Element && target.closest(".square");
    const index = cell instanceof HTMLDivElement ? this.#cells.indexOf(cell) : -1;
    return index < 0 ? null : squareAt(index);
  }

  /** @param {Scene} scene */
  draw({ rows, added = [], last = [], invalid = [], score = null }) {
    const letters = withTiles(rows, added).join("");
    const looks = new Map();
    for (const [look, squares] of Object.entries({ last, new: added, invalid })) {
      for (const square of squares) looks.set(indexOf(square), look);
    }
    const flagged = score === null ? -1 : Math.max(...added.map(indexOf));
    this.#cells.forEach((_, index) => {
      this.#drawCell(index, letters[index], looks.get(index), index === flagged ? score : null);
    });
  }

  /**
   * @param {number} index
   * @param {string} letter
   * @param {string | undefined} look
   * @param {number | null} score
   */
  #drawCell(index, letter, look, score) {
    const content = `${letter} ${look} ${score}`;
    if (this.#drawn[index] === content) return;
    this.#drawn[index] = content;
    const cell = this.#cells[index];
    const filled = letter !== EMPTY;
    const spoken = filled
      ? [tileName(letter), look && SPOKEN[look]]
      : ["empty", SPOKEN[cell.dataset.premium ?? ""]];
    cell.ariaLabel = [cell.dataset.square, ...spoken].filter(Boolean).join(", ");
    setAttribute(cell, "data-letter", filled && letter);
    fill(
      cell,
      filled && tile(letter, look),
      score !== null &&
        el("span", { class: "score-flag", "data-score": score, "aria-hidden": true }),
    );
  }
}

/** @param {Square} square */
function makeCell(square) {
  const centre = sameSquare(square, CENTRE);
  return el("div", {
    class: centre ? "square centre" : "square",
    role: "gridcell",
    "data-square": squareName(square),
    "data-premium": rules.premiums[square.row][square.column] || null,
  });
}

/** @param {string} side @param {(index: number) => string} name */
function labels(side, name) {
  const names = EMPTY_ROWS.map((_, index) => el("span", {}, name(index)));
  return el("div", { class: `board-labels ${side}`, "aria-hidden": true }, ...names);
}
