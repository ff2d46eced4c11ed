/** Tile tracking: what is still in the bag or on another rack. */

import { el, fill, plural } from "../core/dom.js";
import { BLANK } from "./tile.js";

const VOWELS = "AEIOU";

/** @param {HTMLElement} details @param {string} unseen In order. @param {number} bag */
export function showUnseen(details, unseen, bag) {
  const runs = unseen.match(/(.)\1*/g) ?? [];
  const all = [...unseen];
  const vowels = all.filter((letter) => VOWELS.includes(letter)).length;
  const consonants = all.filter((letter) => letter !== BLANK).length - vowels;
  const counts = `${bag} in the bag · ${plural(vowels, "vowel")} · ${plural(consonants, "consonant")}`;
  // The summary is kept, since it may have the focus.
  const summary = details.querySelector("summary") ?? details.appendChild(el("summary"));
  const list = details.querySelector("p") ?? details.appendChild(el("p", { class: "unseen" }));
  fill(summary, `${all.length} unseen`, el("span", { class: "hint" }, counts));
  fill(list, ...runs.map((run) => el("span", { class: VOWELS.includes(run[0]) && "vowel" }, run)));
}
