/** Typing on the solver's board, with a keyboard or with the letter pad of a touch screen. */

import { byId, el, fill, touchScreen, typedLetter } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { toast } from "../core/toast.js";
import { EMPTY, withTiles } from "../parts/board.js";
import { Cursor } from "../parts/cursor.js";
import { isBlank } from "../parts/tile.js";

/** @typedef {import("../core/types.js").Square} Square */
/** @typedef {import("../core/types.js").Placement} Placement */

export class Editor {
  /**
   * What lay on each square before it was typed on, since the cursor was placed.
   * @type {Placement[]}
   */
  #trail = [];
  #host;

  /**
   * @param {import("../parts/board.js").Board} board
   * @param {object} host
   * @param {() => string[]} host.rows
   * @param {(rows: string[]) => void} host.edit
   * @param {() => void} host.moved Called when the user moves or hides the cursor.
   */
  constructor(board, host) {
    this.#host = host;
    const keypad = byId("keypad");
    this.cursor = new Cursor(board, () => {
      this.#trail = [];
      keypad.hidden = !(this.cursor.shown && touchScreen.matches);
      byId("typing-keys").hidden = !this.cursor.shown;
      if (!keypad.hidden) keypad.scrollIntoView({ block: "nearest" });
      host.moved();
    });
    board.grid.addEventListener("click", (event) => {
      const square = board.squareOf(event.target);
      if (square) this.cursor.pick(square);
    });
    board.grid.addEventListener("keydown", (event) => this.#press(event));
    fill(keypad, ...this.#keys());
  }

  /** The board before the word that is being typed, and the tiles that the word adds to it. */
  get typed() {
    const added = this.#trail
      .filter(({ letter }) => letter === EMPTY)
      .map((square) => ({ ...square, letter: this.#letter(square) }))
      .filter(({ letter }) => letter !== EMPTY);
    const lifted = added.map((square) => ({ ...square, letter: EMPTY }));
    return { board: withTiles(this.#host.rows(), lifted), tiles: added };
  }

  /** Make the tile just typed, or else the one under the cursor, a blank or a letter again. */
  toggleBlank() {
    const square = this.#trail.at(-1) ?? this.cursor.square;
    const letter = this.#letter(square);
    if (!this.cursor.shown || letter === EMPTY) {
      toast("Type a letter or pick a tile on the board first, then mark it as a blank.");
      return;
    }
    this.#put(square, isBlank(letter) ? letter.toUpperCase() : letter.toLowerCase());
  }

  /** @param {string} letter */
  #type(letter) {
    if (this.cursor.pastEdge) return;
    if (!this.cursor.shown) this.cursor.pick(this.cursor.square);
    const { square } = this.cursor;
    const old = this.#letter(square);
    this.#trail.push({ ...square, letter: old });
    this.cursor.advance();
    // Spelling through a blank leaves it a blank.
    this.#put(square, old.toUpperCase() === letter ? old : letter);
  }

  #stepBack() {
    const typed = this.#trail.pop();
    const onTile = this.#letter(this.cursor.square) !== EMPTY;
    const square = typed ?? (onTile ? this.cursor.square : this.cursor.ahead(-1));
    if (!square) return;
    this.cursor.moveTo(square);
    this.#put(square, typed?.letter ?? EMPTY);
  }

  /** @param {Square} square */
  #letter({ row, column }) {
    return this.#host.rows()[row][column];
  }

  /** @param {Square} square @param {string} letter */
  #put(square, letter) {
    this.#host.edit(withTiles(this.#host.rows(), [{ ...square, letter }]));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const letter = typedLetter(event);
    // Shift makes a blank; the letter's case does not, since Caps Lock changes that too.
    if (letter) this.#type(event.shiftKey ? letter.toLowerCase() : letter);
    else if (event.key === "Backspace") this.#stepBack();
    else if (event.key === "Delete") this.#put(this.cursor.square, EMPTY);
    else if (event.key === "?") this.toggleBlank();
    else if (event.key === "Escape") this.cursor.hide();
    else return;
    event.preventDefault();
  }

  #keys() {
    /** @param {string} letters */
    const letterKeys = (letters) =>
      [...letters].map((letter) => el("button", { click: () => this.#type(letter) }, letter));
    const erase = { class: "wide", "aria-label": "Backspace", click: () => this.#stepBack() };
    return [
      letterKeys("QWERTYUIOP"),
      letterKeys("ASDFGHJKL"),
      [...letterKeys("ZXCVBNM"), el("button", erase, icon("erase"))],
      [
        el("button", { class: "wider", click: () => this.toggleBlank() }, "Mark blank"),
        el("button", { class: "wider", click: () => this.cursor.turn() }, "Turn"),
        el("button", { class: "wider primary", click: () => this.cursor.hide() }, "Done"),
      ],
    ].map((keys) => el("div", {}, ...keys));
  }
}
