/** The Words view: a rack and filters in, words out. */

import { get, Latest } from "../core/api.js";
import {
  byId,
  choose,
  chosen,
  el,
  emptyState,
  fill,
  narrowScreen,
  plural,
  touchScreen,
} from "../core/dom.js";
import { record } from "../core/router.js";
import { chooseLexicon, lexicon, onLexiconChange } from "../core/setup.js";
import { RackField } from "../parts/rack.js";
import { closeCard } from "./card.js";
import { recheck } from "./checker.js";
import { filterFields, filterQuery, onFilterChange, setFilters } from "./filters.js";
import { listWords } from "./list.js";

/** @typedef {import("../core/types.js").Found} Found */

const MOST_TILES = 30;
const EXAMPLES = ["RETINAS", "QUIZED?", "AEIST??"];

const order = byId("words-order");
const list = byId("words-list");
const finder = new Latest(list);
const rack = new RackField(byId("words-rack"), {
  most: MOST_TILES,
  blankButton: byId("words-blank"),
  changed: find,
});

/** @param {URLSearchParams} query */
export function showWords(query) {
  chooseLexicon(query.get("lexicon"));
  rack.value = query.get("rack") ?? "";
  setFilters(query);
  choose(order, query.get("order"));
  if (!touchScreen.matches) rack.input.focus();
  find();
  recheck();
}

function find() {
  const filters = filterQuery();
  const sorting = chosen(order) === "score" && "score";
  record("words", { rack: rack.value, ...filterFields(), order: sorting });
  closeCard();
  if (!rack.value) {
    finder.cancel();
    showMessage("", welcome());
    return;
  }
  const query = { rack: rack.value, lexicon: lexicon(), ...filters };
  finder.ask(
    (signal) => get("find", query, signal),
    (found) => showFound(found, Object.keys(filters).length > 0),
    (error) => showMessage(error.message),
  );
}

/** @param {string} error @param {HTMLElement} [content] */
function showMessage(error, content) {
  fill(byId("words-count"), "Words");
  fill(byId("words-error"), error);
  fill(list, content);
}

/** @param {Found} found @param {boolean} filtered */
function showFound(found, filtered) {
  const { words, total } = found;
  const advice = filtered ? "Loosen a filter, or add a tile." : "Add a tile, or a blank.";
  const none = `${found.lexicon.toUpperCase()} has no word for these tiles. ${advice}`;
  showMessage("", total ? undefined : emptyState("No words", none));
  const cut = words.length < total ? `The best ${words.length.toLocaleString("en-GB")} of ` : "";
  fill(byId("words-count"), cut + plural(total, "word"));
  if (total) listWords(list, words, chosen(order) === "length");
}

function welcome() {
  const examples = EXAMPLES.map((tiles) => {
    const click = () => {
      rack.value = tiles;
      find();
    };
    return el("button", { class: "word", click }, tiles);
  });
  const text = "Every word that your tiles make appears here as you type. Or try one of these:";
  return emptyState("What is on your rack?", text, el("div", { class: "row" }, ...examples));
}

for (const id of ["filters-box", "checker-box"]) {
  byId(id, HTMLDetailsElement).open = !narrowScreen.matches;
}
onFilterChange(find);
order.addEventListener("change", find);
onLexiconChange("words", () => {
  find();
  recheck();
});
