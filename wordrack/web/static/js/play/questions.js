/** The dialogs of a turn: a blank's letter, the tiles to exchange, and whether to pass. */

import { byId, el, fill, plural, typedLetter } from "../core/dom.js";
import { rules } from "../core/setup.js";
import { tile, tileName } from "../parts/tile.js";

const dialog = byId("question", HTMLDialogElement);
/** Settles the question that is open. @type {(answer: string | null) => void} */
let settle = () => {};

/** @param {string | null} value */
function answer(value) {
  settle(value);
  dialog.close();
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {HTMLElement} [confirm]
 * @returns {Promise<string | null>} Null if the question is cancelled.
 */
function ask(title, content, confirm) {
  const cancel = el("button", { click: () => answer(null) }, "Cancel");
  const heading = el("h2", { id: "question-title" }, title);
  const buttons = el("div", { class: "row end" }, cancel, confirm);
  fill(dialog, el("div", { class: "stack" }, heading, ...content, buttons));
  dialog.showModal();
  return new Promise((resolve) => {
    settle = resolve;
  });
}

export function cancelQuestion() {
  answer(null);
}

export function askBlank() {
  const keys = Object.keys(rules.values).map((letter) =>
    el("button", { click: () => answer(letter) }, letter),
  );
  return ask("Which letter is the blank?", [el("div", { class: "alphabet" }, ...keys)]);
}

/** @param {string[]} rack @param {string} suggested The tiles that start out chosen. */
export function askExchange(rack, suggested) {
  const toChoose = [...suggested];
  const slots = rack.map((letter) => {
    const index = toChoose.indexOf(letter);
    if (index >= 0) toChoose.splice(index, 1);
    const attributes = { "aria-label": tileName(letter), "aria-pressed": String(index >= 0) };
    const slot = el("button", { class: "slot", ...attributes }, tile(letter));
    slot.addEventListener("click", () => {
      slot.ariaPressed = String(slot.ariaPressed !== "true");
      count();
    });
    return slot;
  });
  const picked = () => rack.filter((_, index) => slots[index].ariaPressed === "true").join("");
  const confirm = el("button", { class: "primary", click: () => answer(picked()) });
  function count() {
    confirm.disabled = !picked();
    fill(confirm, `Exchange ${plural(picked().length, "tile")}`);
  }
  count();
  const advice = el("p", { class: "hint" }, "Pick the tiles to put back. This uses your turn.");
  const ledge = el("div", { class: "ledge" }, el("div", { class: "rack" }, ...slots));
  return ask("Exchange tiles", [advice, el("div", { class: "rack-row" }, ledge)], confirm);
}

export function askPass() {
  const attributes = { class: "primary", autofocus: true, click: () => answer("pass") };
  const text = el("p", {}, "You keep your tiles and score nothing this turn.");
  return ask("Pass your turn?", [text], el("button", attributes, "Pass the turn"));
}

// The event comes late: by then the next question may be open.
dialog.addEventListener("close", () => dialog.open || settle(null));
dialog.addEventListener("keydown", (event) => {
  const letter = typedLetter(event);
  if (!letter || !dialog.querySelector(".alphabet")) return;
  event.preventDefault();
  answer(letter);
});
