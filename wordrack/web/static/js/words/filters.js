/** The form that narrows the words found. */

import { byId, el, fill } from "../core/dom.js";
import { SIZE } from "../parts/board.js";

/** Each of these has a menu for a position and a field for the letter there. */
const POSITIONS = ["at", "through"];
const SUFFIXES = ["st", "nd", "rd"];

const form = byId("filters", HTMLFormElement);
const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];

/** What the form holds, for the address. */
export function filterFields() {
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, value.trim()]));
  for (const name of POSITIONS) if (!values[`${name}_letter`]) delete values[name];
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}

/** The filters in use, as the API takes them. */
export function filterQuery() {
  const query = filterFields();
  for (const name of POSITIONS) {
    if (query[name]) query[name] += `=${query[`${name}_letter`]}`;
    delete query[`${name}_letter`];
  }
  return query;
}

/** @param {URLSearchParams} query */
export function setFilters(query) {
  for (const field of fields) {
    field.value = query.get(field.name) ?? (POSITIONS.includes(field.name) ? "1" : "");
  }
  showCount();
}

/** @param {() => void} changed */
export function onFilterChange(changed) {
  form.addEventListener("input", changed);
  form.addEventListener("reset", () => {
    setFilters(new URLSearchParams());
    changed();
  });
}

function showCount() {
  const count = Object.keys(filterQuery()).length;
  byId("filters-count").hidden = !count;
  fill(byId("filters-count"), `${count} on`);
}

for (const menu of form.querySelectorAll("select")) {
  const places = Array.from({ length: SIZE }, (_, index) =>
    el("option", { value: index + 1 }, `${index + 1}${SUFFIXES[index] ?? "th"}`),
  );
  fill(menu, ...places, el("option", { value: "last" }, "last"));
}
form.addEventListener("input", showCount);
form.addEventListener("submit", (event) => event.preventDefault());
