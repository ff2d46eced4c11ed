/** The forms that add decks, export and import. */

import { byId, checkedValue, el, fill } from "../../core/dom.js";
import { onFiles } from "../../core/files.js";
import { recall, remember } from "../../core/storage.js";
import { showNotices } from "../../parts/notices.js";

/** @import {SearchCondition} from "../../core/schema.js" */
/** @import {Decks} from "./decks.js" */
/** @import {State, View} from "./state.js" */

/**
 * The conditions that have a field from the start, each with an example.
 * @type {Record<string, string>}
 */
const USUAL = { length: "7 or 7-8", probability: "1-1000", includes: "Q", pattern: "?A*[SD]" };

const fields = byId("study-conditions");
const more = byId("study-more", HTMLSelectElement);
const player = byId("study-player", HTMLInputElement);

const typedIn = (/** @type {string} */ id) => byId(id, HTMLInputElement).value;
const wantsHooks = () => Boolean(checkedValue(byId("study-kind")));

/** @param {View} view @param {Decks} decks */
export function startAdding(view, decks) {
  player.value = recall("study.player") ?? "";
  more.addEventListener("change", () => {
    const condition = view.state.choices?.conditions.find(({ name }) => name === more.value);
    if (!condition) return;
    fields.append(field(condition, view.state.setup?.rules.lexicons ?? []));
    more.selectedOptions[0].remove();
    more.value = "";
    byId(`study-if-${condition.name}`).focus();
  });
  byId("study-search").addEventListener("submit", (event) => {
    event.preventDefault();
    decks.addSearch(typedIn("study-search-deck"), wantsHooks(), conditions());
  });
  byId("study-stems").addEventListener("submit", (event) => {
    event.preventDefault();
    decks.addStems(typedIn("study-stems-deck"), typedIn("study-stems-letters"));
  });
  byId("study-endgames").addEventListener("submit", (event) => {
    event.preventDefault();
    decks.addEndgames(typedIn("study-endgames-deck"), Number(typedIn("study-endgames-count")));
  });
  byId("study-games").addEventListener("submit", (event) => {
    event.preventDefault();
    decks.addSavedGames(spellings());
  });
  byId("study-gcg").addEventListener("click", (event) => {
    if (!player.reportValidity()) event.preventDefault();
  });
  onFiles("study-gcg", (files) => decks.addFiles(spellings(), files));
  onFiles("study-import", ([file]) => decks.import(file));
  byId("study-export").addEventListener("click", () => decks.export(false));
  byId("study-anki").addEventListener("click", () => decks.export(true));
}

/** @param {State} state */
export function showDeckNotices({ notices }) {
  showNotices(byId("study-notices"), notices);
  if (notices.length) byId("study-notices").scrollIntoView({ block: "nearest" });
}

/**
 * The server's choices are loaded once, so this never clears what has been typed.
 * @param {State} state
 * @param {Decks} decks
 */
export function showAdding({ choices }, decks) {
  if (!choices) return;
  const buttons = Object.entries(choices.ready).map(([name, title]) => {
    const click = () => decks.addSearch(wantsHooks() ? `${name} hooks` : name, wantsHooks(), {});
    return el("button", { click }, title);
  });
  fill(byId("study-ready"), ...buttons);
  const [usual, others] = [true, false].map((wanted) =>
    choices.conditions.filter(({ name }) => name in USUAL === wanted),
  );
  fill(fields, ...usual.map((condition) => field(condition, [])));
  const options = others.map(({ name }) => el("option", { value: name }, title(name)));
  fill(more, el("option", { value: "" }, "More…"), ...options);
}

/** @param {SearchCondition} condition @param {string[]} lexicons */
function field({ name, meaning, kind }, lexicons) {
  const attributes = { id: `study-if-${name}`, name, title: meaning, "data-kind": kind };
  const values = ["", ...(kind === "switch" ? ["yes", "no"] : lexicons)];
  const control =
    kind === "text"
      ? el("input", { ...attributes, maxlength: 100, placeholder: USUAL[name] ?? meaning })
      : el("select", attributes, ...values.map((value) => el("option", {}, value)));
  return el("label", { class: "field" }, title(name), control);
}

/** @param {string} name */
function title(name) {
  return name[0].toUpperCase() + name.slice(1).replace("_", " ");
}

function conditions() {
  const controls = [...fields.querySelectorAll("input"), ...fields.querySelectorAll("select")];
  const given = controls.filter(({ value }) => value.trim());
  return Object.fromEntries(
    given.map(({ name, value, dataset }) => [
      name,
      dataset.kind === "switch" ? value === "yes" : value.trim(),
    ]),
  );
}

function spellings() {
  remember("study.player", player.value);
  // The comma may also be part of one name, as in "Lee, Ann".
  return [...new Set([player.value, ...player.value.split(",")].map((name) => name.trim()))];
}
