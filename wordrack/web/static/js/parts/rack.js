/** Racks: one that only shows tiles, and one that can be typed on. */

import { el, fill } from "../core/dom.js";
import { rules } from "../core/setup.js";
import { BLANK, rackTile, tile, tileName } from "./tile.js";

/** @typedef {import("../core/types.js").Placement} Placement */

/**
 * Slots holding a rack's tiles, with those that a move uses marked.
 * @param {string} rack
 * @param {string} used
 * @param {number} count
 */
function slots(rack, used, count) {
  const toMark = [...used];
  return Array.from({ length: count }, (_, index) => {
    const letter = rack[index];
    const marked = toMark.indexOf(letter);
    if (marked >= 0) toMark.splice(marked, 1);
    const known = letter === BLANK || letter in rules.values;
    const look = marked >= 0 ? "new" : known ? "" : "invalid";
    return el("span", { class: "slot" }, letter && tile(letter, look));
  });
}

/** The rack tiles that a move uses. @param {import("../core/types.js").Move} move */
export function usedBy(move) {
  return move.exchanged + move.tiles.map(({ letter }) => rackTile(letter)).join("");
}

/** @param {HTMLElement} ledge @param {string} rack @param {string} [used] */
export function showRack(ledge, rack, used = "") {
  const count = Math.max(rules.rack_size, rack.length);
  const label = `Rack: ${[...rack].map(tileName).join(" ") || "no tiles shown"}`;
  const attributes = { class: "rack", role: "img", "aria-label": label };
  ledge.style.setProperty("--slots", `${count}`);
  fill(ledge, el("div", attributes, ...slots(rack, used, count)));
}

/** Tiles as people type them, in the form that is shown. @param {string} text */
function tidy(text) {
  const capitals = text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  return capitals.replace(/[*_]/g, BLANK).replace(/\s/g, "");
}

export class RackField {
  #tiles = el("div", { class: "rack" });
  #ledge;

  /**
   * @param {HTMLElement} ledge
   * @param {object} options
   * @param {number} options.most How many tiles fit.
   * @param {HTMLElement} options.blankButton
   * @param {() => void} options.changed
   */
  constructor(ledge, { most, blankButton, changed }) {
    const id = `${ledge.id}-prompt`;
    this.#ledge = ledge;
    this.most = most;
    this.input = el("input", {
      type: "text",
      placeholder: " ",
      "aria-label": "Your rack",
      "aria-describedby": id,
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    });
    const prompt = el("span", { class: "prompt", id }, "Type your tiles. ? is a blank.");
    fill(ledge, el("div", { class: "rack-field" }, this.#tiles, this.input, prompt));
    this.input.addEventListener("input", (event) => {
      // Rewriting the text while a phone's keyboard is composing it would garble it.
      if (event instanceof InputEvent && event.isComposing) this.mark("");
      else this.#rewrite();
      changed();
    });
    this.input.addEventListener("compositionend", () => this.#rewrite());
    blankButton.addEventListener("mousedown", (event) => event.preventDefault());
    blankButton.addEventListener("click", () => {
      this.value += BLANK;
      changed();
    });
    this.mark("");
  }

  get value() {
    return tidy(this.input.value).slice(0, this.most);
  }

  set value(rack) {
    this.input.value = tidy(rack).slice(0, this.most);
    this.mark("");
  }

  /** Draw the tiles, marking those that a move would use. @param {string} used */
  mark(used) {
    const count = Math.max(rules.rack_size, this.value.length);
    this.#ledge.style.setProperty("--slots", `${count}`);
    fill(this.#tiles, ...slots(this.value, used, count));
  }

  #rewrite() {
    const typed = this.input.value;
    const caret = tidy(typed.slice(0, this.input.selectionStart ?? typed.length)).length;
    this.value = typed;
    this.input.setSelectionRange(caret, caret);
  }
}
