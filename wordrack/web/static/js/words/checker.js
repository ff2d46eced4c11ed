/** The checker, with a verdict for each word, and the judge, with one for the whole play. */

import { get, Latest } from "../core/api.js";
import { byId, el, fill, plural } from "../core/dom.js";
import { lexicon } from "../core/setup.js";

/** @typedef {import("../core/types.js").Checked} Checked */

const field = byId("checker-words", HTMLInputElement);
const verdict = byId("verdict");
const checker = new Latest(verdict);
let judging = false;

/** Bring a verdict that is on show up to date with the word list. */
export function recheck() {
  if (verdict.hasChildNodes()) check();
}

function check() {
  const words = field.value.trim();
  if (!words) {
    fill(verdict, el("p", { class: "hint" }, "Type a word first, or all the words of a play."));
    return;
  }
  checker.ask(
    (signal) => get(judging ? "judge" : "check", { words, lexicon: lexicon() }, signal),
    (checked) => fill(verdict, ...(judging ? [ruling(checked)] : verdicts(checked))),
    (error) => fill(verdict, el("p", { class: "message error" }, error.message)),
  );
}

/** @param {Checked} checked */
function ruling({ valid, lexicon }) {
  return el(
    "p",
    { class: valid ? "ruling" : "ruling bad" },
    el("strong", {}, valid ? "The play is valid" : "The play is not valid"),
    ` in ${lexicon.toUpperCase()}`,
  );
}

/** @param {Checked} checked */
function verdicts({ words, lexicon }) {
  const capitals = (/** @type {string[]} */ names) => names.join(", ").toUpperCase();
  return words.map(({ word, valid, score, definition, valid_in, suggestions }) => {
    const notes = [
      valid && plural(score, "point"),
      definition,
      valid_in.length && `Valid in ${capitals(valid_in)}`,
      suggestions.length && `Near words: ${capitals(suggestions)}`,
    ];
    const label = `${valid ? "Valid" : "Not valid"} in ${lexicon.toUpperCase()}`;
    return el(
      "div",
      {},
      el("span", { class: "word" }, word.toUpperCase()),
      " ",
      el("span", { class: valid ? "badge" : "badge bad" }, label),
      el("p", { class: "hint" }, notes.filter(Boolean).join(" · ")),
    );
  });
}

byId("checker").addEventListener("submit", (event) => {
  event.preventDefault();
  judging = event.submitter?.getAttribute("value") === "judge";
  check();
});
field.addEventListener("input", () => {
  checker.cancel();
  fill(verdict);
});
