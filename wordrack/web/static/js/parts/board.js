/** The board that every view shares. It draws tiles, and knows no rule of the game. */

import { el, fill, setAttribute, touchScreen } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { columnName, EMPTY, sameSquare, squareName, withTiles } from "../core/squares.js";
import { splitTiles } from "../core/tiles.js";
import { explainWords } from "./meanings.js";
import { tileElement, tileName } from "./tile.js";

/** @import {Danger, Placement, Rules, Square} from "../core/schema.js" */
/**
 * @typedef {object} Scene
 * @property {Rules} rules
 * @property {string[]} rows The tiles that lie on the board.
 * @property {Placement[]} [added] The tiles of a play that is being made or shown.
 * @property {Square[]} [last] The squares of the last play.
 * @property {Square[]} [invalid] The squares of invalid words.
 * @property {Danger[]} [danger] The empty squares where dangerous replies land.
 * @property {number | null} [score] What the added tiles score.
 * @property {boolean} [hideValidity] Whether words may still be challenged, so that meanings must wait.
 * @property {boolean} [french] Whether the rows have the letters, and the columns the numbers.
 */

// A finger cannot pick a square that is smaller than this.
const SMALLEST_PX = 17.5;
const ZOOMED_PX = 26;

/** @type {Record<string, string>} */
const SPOKEN = {
  DL: "double letter",
  TL: "triple letter",
  QL: "quadruple letter",
  DW: "double word",
  TW: "triple word",
  QW: "quadruple word",
  new: "new",
  last: "last play",
  invalid: "in an invalid word",
};

export class Board {
  /** It fires `rebuilt` when other rules have given it new cells. */
  grid = el("div", { class: "squares", role: "grid", "aria-label": "Board" });
  /** The number of rows, which is 0 until the board is drawn. */
  size = 0;
  #frame = el("div", { class: "board" });
  #window = el("div", { class: "board-window" }, this.#frame);
  #builtFor = "";
  /** @type {HTMLDivElement[]} */
  #cells = [];
  /** What each cell shows, so that only those that change are drawn again. @type {string[]} */
  #drawn = [];
  /** @type {Scene | null} */
  #scene = null;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    const name = "Meanings of the words on the board";
    const click = () => this.#scene && explainWords(this.#scene, null);
    const button = { class: "explain-words", "aria-label": name, title: name, click };
    holder.prepend(this.#window, el("button", button, icon("book")));
    // Where a click lays or edits tiles, a right click asks about the word.
    for (const type of ["click", "contextmenu"]) {
      this.grid.addEventListener(type, (event) => {
        const square = this.squareOf(event.target);
        const edits = type === "click" && holder.classList.contains("editable");
        if (square && this.#scene && !edits && explainWords(this.#scene, square)) {
          event.preventDefault();
        }
      });
    }
  }

  get centre() {
    return { row: this.size >> 1, column: this.size >> 1 };
  }

  /** @param {Square} square */
  has({ row, column }) {
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.size;
  }

  /** @param {Square} square */
  cell(square) {
    return this.#cells[this.#indexOf(square)];
  }

  /** The square that holds an element, if any. @param {EventTarget | null} target */
  squareOf(target) {
    const cell = target instanceof Element && target.closest(".square");
    const index = cell instanceof HTMLDivElement ? this.#cells.indexOf(cell) : -1;
    return index < 0 ? null : this.#squareAt(index);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { rules, rows, added = [], last = [], invalid = [], danger = [], score = null } = scene;
    this.#scene = scene;
    const layout = `${Boolean(scene.french)} ${rules.id}`;
    if (layout !== this.#builtFor) {
      this.#builtFor = layout;
      this.#build(rules, Boolean(scene.french));
    }
    const letters = withTiles(rows, added).flatMap(splitTiles);
    const looks = new Map();
    for (const [look, squares] of Object.entries({ last, new: added, invalid })) {
      for (const square of squares) looks.set(this.#indexOf(square), look);
    }
    const chances = new Map(danger.map((square) => [this.#indexOf(square), square.chance]));
    const flagged = score === null || !added.length ? -1 : this.#squareForScore(letters, added);
    this.#cells.forEach((cell, index) => {
      const [letter, look] = [letters[index], looks.get(index)];
      const flag = index === flagged ? score : null;
      const chance = chances.get(index);
      const content = `${letter} ${look} ${flag} ${chance}`;
      if (this.#drawn[index] !== content) {
        drawCell(cell, rules, letter, look, flag);
        if (chance) markDanger(cell, chance);
      }
      this.#drawn[index] = content;
    });
  }

  /** Draw the last scene again, since its score keeps out of the cursor's way. */
  redraw() {
    if (this.#scene) this.draw(this.#scene);
  }

  /**
   * Enlarge squares that are too small for a finger, keeping this one in its place.
   * @param {Square} square
   */
  zoomOn(square) {
    const before = this.cell(square).getBoundingClientRect();
    if (!touchScreen.matches || !before.width || before.width >= SMALLEST_PX) return;
    this.#window.classList.add("zoomed");
    this.#window.style.setProperty("--zoom", `${ZOOMED_PX / before.width}`);
    const after = this.cell(square).getBoundingClientRect();
    this.#window.scrollBy(
      (after.left + after.right - before.left - before.right) / 2,
      (after.top + after.bottom - before.top - before.bottom) / 2,
    );
  }

  zoomOut() {
    this.#window.classList.remove("zoomed");
    this.#window.style.removeProperty("--zoom");
  }

  /** Scroll an enlarged board until a square is in view. @param {Square} square */
  reveal(square) {
    if (!this.#window.classList.contains("zoomed")) return;
    this.cell(square).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Square} square */
  #indexOf({ row, column }) {
    return row * this.size + column;
  }

  /** @param {number} index */
  #squareAt(index) {
    return { row: Math.floor(index / this.size), column: index % this.size };
  }

  /** @param {Rules} rules @param {boolean} french */
  #build({ premiums }, french) {
    this.size = premiums.length;
    const rows = premiums.map((labels, row) =>
      labels.map((premium, column) =>
        el("div", {
          class: sameSquare({ row, column }, this.centre) ? "square centre" : "square",
          role: "gridcell",
          "data-square": squareName(french ? { row: column, column: row } : { row, column }),
          "data-premium": premium || null,
        }),
      ),
    );
    this.#cells = rows.flat();
    this.#drawn = [];
    fill(this.grid, ...rows.map((cells) => el("div", { role: "row" }, ...cells)));
    const number = (/** @type {number} */ index) => `${index + 1}`;
    const above = labels("columns", this.size, french ? number : columnName);
    const beside = labels("rows", this.size, french ? columnName : number);
    fill(this.#frame, above, beside, this.grid);
    this.#frame.style.setProperty("--size", `${this.size}`);
    this.zoomOut();
    this.grid.dispatchEvent(new Event("rebuilt"));
  }

  /**
   * The empty square that is nearest to the end of a play, where its score hides nothing.
   * @param {string[]} letters
   * @param {Square[]} added
   */
  #squareForScore(letters, added) {
    const end = this.#squareAt(Math.max(...added.map((square) => this.#indexOf(square))));
    const down = added.some(({ row }) => row !== end.row);
    // Aim a fraction of a square past the last tile, so that of equally near squares the one
    // after the word wins, and then the one above it or to its right.
    const aim = { row: end.row + (down ? 0.2 : -0.1), column: end.column + (down ? 0.1 : 0.2) };
    const distances = this.#cells.map((cell, index) => {
      const { row, column } = this.#squareAt(index);
      const free = letters[index] === EMPTY && !cell.dataset.cursor;
      return free ? Math.hypot(row - aim.row, column - aim.column) : Number.POSITIVE_INFINITY;
    });
    return distances.indexOf(Math.min(...distances));
  }
}

/**
 * @param {HTMLElement} cell
 * @param {Rules} rules
 * @param {string} letter
 * @param {string | undefined} look
 * @param {number | null} score
 */
function drawCell(cell, rules, letter, look, score) {
  const filled = letter !== EMPTY;
  const spoken = filled
    ? [tileName(letter), look && SPOKEN[look]]
    : ["empty", SPOKEN[cell.dataset.premium ?? ""]];
  cell.ariaLabel = [cell.dataset.square, ...spoken].filter(Boolean).join(", ");
  setAttribute(cell, "data-letter", filled && letter);
  fill(
    cell,
    filled && tileElement(rules, letter, look),
    score !== null && el("span", { class: "score-flag", "data-score": score, "aria-hidden": true }),
  );
}

/**
 * Hatch a square, and write its chance in percent on it unless the reply is certain.
 * @param {HTMLElement} cell
 * @param {number} chance
 */
function markDanger(cell, chance) {
  const percent = chance < 1 ? Math.round(100 * chance) : null;
  const mark = el("span", { class: "danger-mark", "data-percent": percent, "aria-hidden": true });
  mark.style.setProperty("--chance", `${chance}`);
  cell.prepend(mark);
  cell.ariaLabel += percent ? `, ${percent}% chance of a dangerous reply` : ", reply lands here";
}

/** @param {string} side @param {number} size @param {(index: number) => string} name */
function labels(side, size, name) {
  const names = Array.from({ length: size }, (_, index) => el("span", {}, name(index)));
  return el("div", { class: `board-labels ${side}`, "aria-hidden": true }, ...names);
}
