/** One word's hooks and definition. */

import { get, Latest } from "../core/api.js";
import { byId, el, fill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { lexicon } from "../core/setup.js";
import { tiles } from "../parts/tile.js";

const card = byId("word-card");
const lookup = new Latest(card);
/** The button that opened the card. @type {HTMLElement | null} */
let opener = null;

/** @param {string} written The word, blanks in small letters. @param {HTMLElement} button */
export function openCard(written, button) {
  opener?.removeAttribute("aria-current");
  opener = button;
  opener.ariaCurrent = "true";
  lookup.ask(
    (signal) => get("check", { words: written, lexicon: lexicon() }, signal),
    ({ words }) => show(written, ...describe(words[0])),
    (error) => show(written, el("p", { class: "message error" }, error.message)),
  );
}

export function closeCard() {
  lookup.cancel();
  if (card.contains(document.activeElement)) opener?.focus();
  opener?.removeAttribute("aria-current");
  card.hidden = true;
}

/** @param {string} written @param {HTMLElement[]} content */
function show(written, ...content) {
  const attributes = { class: "quiet square-button", "aria-label": "Close", click: closeCard };
  const close = el("button", attributes, icon("close"));
  card.style.setProperty("--letters", `${written.length}`);
  fill(card, el("div", { class: "word-title" }, tiles(written), close), ...content);
  card.hidden = false;
}

/** @param {import("../core/types.js").Verdict} verdict */
function describe({ word, front_hooks, back_hooks, definition }) {
  const missing = `${lexicon().toUpperCase()} has no definition for this word. A list that you add yourself can have them.`;
  const capitals = word.toUpperCase();
  return [
    hooks("Front hooks", front_hooks, (hook) => [hook, capitals]),
    hooks("Back hooks", back_hooks, (hook) => [capitals, hook]),
    el("p", { class: definition ? "definition" : "hint" }, definition ?? missing),
  ];
}

/** @param {string} title @param {string} letters @param {(hook: Node) => (Node | string)[]} join */
function hooks(title, letters, join) {
  const words = [...letters.toUpperCase()].map((letter) =>
    el("li", {}, ...join(el("b", {}, letter))),
  );
  const list = el("ul", { class: "hooks" }, ...words);
  return el(
    "div",
    {},
    el("h2", { class: "eyebrow" }, title),
    letters ? list : el("p", { class: "hint" }, "None"),
  );
}

byId("words").addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeCard();
});
