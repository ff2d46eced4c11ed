/** Laying tiles on the board by dragging, by tapping and by typing. */

import { byId, el, fill, isField, setAttribute, typedLetter } from "../core/dom.js";
import { rules } from "../core/setup.js";
import { toast } from "../core/toast.js";
import { EMPTY } from "../parts/board.js";
import { Cursor } from "../parts/cursor.js";
import { BLANK, tile, tileName } from "../parts/tile.js";
import { Draft } from "./draft.js";
import { drag } from "./drag.js";
import { askBlank } from "./questions.js";

/** @typedef {import("../core/types.js").Square} Square */
/** @typedef {import("./draft.js").Piece} Piece */

export class Hand {
  draft = new Draft();
  /** The tile that was tapped and waits for a square. @type {Piece | null} */
  #held = null;
  #slots = Array.from({ length: rules.rack_size }, () => el("button", { class: "slot" }));
  #board;
  #host;

  /**
   * @param {import("../parts/board.js").Board} board
   * @param {object} host
   * @param {() => string[] | null} host.rows The board, or null while no tile may be laid.
   * @param {() => void} host.changed
   * @param {() => void} host.submit
   */
  constructor(board, host) {
    this.#board = board;
    this.#host = host;
    this.cursor = new Cursor(board, () => {});
    const rack = el("div", { class: "rack", role: "group", "aria-label": "Your rack" });
    fill(rack, ...this.#slots);
    fill(byId("game-rack"), rack);
    this.#slots.forEach((slot, index) => {
      slot.addEventListener("click", () => this.#tapRack(this.draft.pieces[index]));
      slot.addEventListener("pointerdown", (event) => this.#grab(event, this.draft.pieces[index]));
    });
    board.grid.addEventListener("click", ({ target }) => this.#tapBoard(board.squareOf(target)));
    board.grid.addEventListener("pointerdown", (event) => {
      const square = board.squareOf(event.target);
      if (square) this.#grab(event, this.draft.at(square));
    });
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Start a turn afresh with these tiles. @param {string} rack */
  deal(rack) {
    this.draft.deal(rack);
    this.#held = null;
    this.cursor.hide();
    this.drawRack();
  }

  shuffle() {
    this.draft.shuffle();
    this.drawRack();
  }

  /**
   * Take back what is down, and lay these tiles instead.
   * @param {import("../core/types.js").Placement[]} placements
   */
  layOut(placements) {
    this.draft.layOut(placements);
    this.cursor.hide();
    this.#changed();
  }

  /** Ask for the letter of a blank that has none. A blank left without one goes back. */
  async nameBlank() {
    const blank = this.draft.laid.find(({ letter }) => letter === BLANK);
    if (!blank) return;
    const letter = await askBlank();
    if (letter && blank.square) this.draft.put(blank, blank.square, letter);
    else this.#takeBack(blank);
    this.#changed();
  }

  drawRack() {
    this.#slots.forEach((slot, index) => {
      const piece = this.draft.pieces[index];
      const there = Boolean(piece) && !piece.square;
      slot.ariaLabel = there ? `Tile ${tileName(piece.tile)}` : "No tile";
      setAttribute(slot, "aria-pressed", there && String(piece === this.#held));
      setAttribute(slot, "data-tile", there && piece.tile);
      slot.tabIndex = there ? 0 : -1;
      fill(slot, there && tile(piece.tile));
    });
  }

  #changed() {
    this.#held = null;
    this.drawRack();
    this.#host.changed();
  }

  /** @param {Square} square */
  #isFree(square) {
    return this.#host.rows()?.[square.row][square.column] === EMPTY && !this.draft.at(square);
  }

  /** @param {Piece} piece @param {Square} square @param {string} [letter] */
  #lay(piece, square, letter) {
    this.draft.put(piece, square, letter);
    this.#changed();
    this.nameBlank();
  }

  /** @param {Piece} piece @param {string} [letter] */
  #layAtCursor(piece, letter) {
    const skipTiles = () => {
      while (!this.cursor.pastEdge && !this.#isFree(this.cursor.square)) this.cursor.advance();
    };
    skipTiles();
    if (this.cursor.pastEdge) return;
    const { square } = this.cursor;
    this.cursor.advance();
    skipTiles();
    this.#lay(piece, square, letter);
  }

  /** @param {Piece} piece */
  #takeBack(piece) {
    if (piece.square && this.cursor.shown) this.cursor.moveTo(piece.square);
    this.draft.lift(piece);
  }

  /** @param {Piece | undefined} piece */
  #tapRack(piece) {
    if (!piece || piece.square) return;
    if (this.cursor.shown && this.#host.rows()) this.#layAtCursor(piece);
    else {
      this.#held = piece === this.#held ? null : piece;
      this.drawRack();
    }
  }

  /** @param {Square | null} square */
  #tapBoard(square) {
    if (!square || !this.#host.rows()) return;
    const laid = this.draft.at(square);
    if (laid) {
      this.#takeBack(laid);
      this.#changed();
    } else if (this.#held && this.#isFree(square)) this.#lay(this.#held, square);
    else if (!this.#held) this.cursor.pick(square);
  }

  /** @param {PointerEvent} event @param {Piece | undefined} piece */
  #grab(event, piece) {
    const source = event.target instanceof Element && event.target.closest(".tile");
    if (!piece || !(source instanceof HTMLElement)) return;
    drag(event, source, piece.letter, {
      hover: (under) => {
        const square = this.#board.squareOf(under);
        this.#board.grid.querySelector(".target")?.classList.remove("target");
        if (square && this.#isFree(square)) this.#board.cell(square).classList.add("target");
      },
      drop: (under) => this.draft.pieces.includes(piece) && this.#drop(piece, under),
    });
  }

  /** @param {Piece} piece @param {Element | null} under */
  #drop(piece, under) {
    const square = this.#board.squareOf(under);
    const slot = this.#slots.findIndex((slot) => slot.contains(under));
    this.cursor.hide();
    if (square && this.#isFree(square)) this.#lay(piece, square);
    if (square || this.#board.grid.contains(under)) return;
    this.draft.lift(piece);
    if (slot >= 0) this.draft.reorder(piece, slot);
    this.#changed();
  }

  /** @param {string} letter @param {boolean} asBlank */
  #type(letter, asBlank) {
    if (!this.cursor.shown) this.cursor.moveTo(this.cursor.square);
    if (this.cursor.pastEdge) return;
    const blank = this.draft.onRack(BLANK);
    const real = this.draft.onRack(letter);
    const piece = asBlank ? (blank ?? real) : (real ?? blank);
    if (piece) this.#layAtCursor(piece, letter === BLANK ? undefined : letter);
    else toast(`There is no ${tileName(letter)} on your rack.`);
  }

  #stepBack() {
    const last = this.draft.laid.at(-1);
    if (!last) return;
    this.#takeBack(last);
    this.#changed();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#host.rows() || !isForTheBoard(event)) return;
    const letter = typedLetter(event);
    // Shift asks for the blank; the letter's case does not, since Caps Lock changes that too.
    if (letter) this.#type(letter, event.shiftKey);
    else if (event.key === BLANK) this.#type(BLANK, true);
    else if (event.key === "Backspace") this.#stepBack();
    else if (event.key === "Escape") this.layOut([]);
    else if (event.key === "Enter" && this.#held) this.#layAtCursor(this.#held);
    else if (event.key === "Enter") this.#host.submit();
    else if (event.key.startsWith("Arrow") && isAdrift()) this.cursor.moveTo(this.cursor.square);
    else return;
    event.preventDefault();
  }
}

/**
 * Keys work wherever the focus is, unless they mean something there.
 * @param {KeyboardEvent} event
 */
function isForTheBoard({ target, key, altKey }) {
  if (!(target instanceof Element) || byId("play").hidden || altKey) return false;
  const pressesControl = key === "Enter" && target.matches("a, summary, button:not(:empty)");
  return !pressesControl && !isField(target) && !target.closest("dialog");
}

/** Whether the focus was left on the turn's card, from where an arrow key leads to the board. */
function isAdrift() {
  return document.activeElement === byId("turn-status");
}
