/** What the server says about the game's equipment, and the one choice of word list. */

import { get } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { recalled, remember } from "./storage.js";

/** @type {[import("./types.js").Rules, {lexicons: string[], default: string}]} */
const [equipment, installed] = await Promise.all([get("rules"), get("lexicons")]);
export const rules = equipment;

const select = byId("lexicon", HTMLSelectElement);
fill(
  select,
  ...installed.lexicons.map((name) => el("option", { value: name }, name.toUpperCase())),
);
let choice = installed.default;
if (!chooseLexicon(recalled("lexicon"))) showLexicon(choice);
select.addEventListener("change", () => chooseLexicon(select.value));

/** The name of the chosen word list. */
export function lexicon() {
  return choice;
}

/** @param {string} name */
export function isInstalled(name) {
  return installed.lexicons.includes(name);
}

/** Choose a word list, and say whether it is installed. @param {string | null} name */
export function chooseLexicon(name) {
  if (!name || !isInstalled(name)) return false;
  choice = name;
  remember("lexicon", name);
  showLexicon(name);
  return true;
}

/**
 * Show the list that a game uses, until the view changes. The user's own choice is kept.
 * @param {string} name
 * @param {string} [fixed] Why no other list can be picked.
 */
export function showLexicon(name, fixed = "") {
  select.value = name;
  select.disabled = Boolean(fixed);
  select.title = fixed;
}

/**
 * Call back when the user picks another list while a view is open.
 * @param {string} view
 * @param {() => void} changed
 */
export function onLexiconChange(view, changed) {
  select.addEventListener("change", () => byId(view).hidden || changed());
}
