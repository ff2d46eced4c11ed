/** Tiles and words. As in notation, a small letter is a blank and `?` a blank with no letter. */

import { el } from "../core/dom.js";
import { rules } from "../core/setup.js";

export const BLANK = "?";

/** @param {string} letter */
export function isBlank(letter) {
  return letter === BLANK || letter !== letter.toUpperCase();
}

/** The rack tile behind a letter on the board. @param {string} letter */
export function rackTile(letter) {
  return isBlank(letter) ? BLANK : letter;
}

/** @param {string} letter @param {string} [look] "last", "new" or "invalid". */
export function tile(letter, look = "") {
  const blank = isBlank(letter);
  return el(
    "span",
    {
      class: `tile ${blank ? "blank" : ""} ${look}`,
      "data-value": !blank && rules.values[letter],
      "aria-hidden": true,
    },
    letter.toUpperCase(),
  );
}

/** A tile as a screen reader should say it. @param {string} letter */
export function tileName(letter) {
  if (letter === BLANK) return "blank";
  return isBlank(letter) ? `blank ${letter.toUpperCase()}` : letter;
}

/** A row of tiles. @param {string} letters */
export function tiles(letters) {
  const label = [...letters].map(tileName).join(" ");
  const row = [...letters].map((letter) => tile(letter));
  return el("span", { class: "tiles", role: "img", "aria-label": label }, ...row);
}

/** A word in notation, with its blanks marked. @param {string} word */
export function wordText(word) {
  const parts = word.split(/([a-z?]+)/);
  const marked = parts.map((part, index) =>
    index % 2 ? el("span", { class: "blank", title: "Blank" }, part) : part,
  );
  return el("span", { class: "word" }, ...marked);
}
