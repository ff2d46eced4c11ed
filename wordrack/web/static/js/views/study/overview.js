/** What is due and known: the totals, the chart of days, and the decks. */

import { byId, el, fill } from "../../core/dom.js";
import { iconButton } from "../../core/icons.js";
import { formatCount, plural } from "../../core/numbers.js";
import { address } from "../../core/router.js";

/** @import {DeckNumbers, StudyDay} from "../../core/schema.js" */
/** @import {Decks} from "./decks.js" */

const PARTS = /** @type {const} */ ([
  ["right", "Right"],
  ["wrong", "Missed"],
  ["due", "To come back"],
]);

/** @param {import("./state.js").State} state @param {Decks} decks */
export function showOverview({ status, setup }, decks) {
  if (!status) return;
  const { total, days, removed } = status;
  byId("study-progress").hidden = !status.decks.length;
  byId("study-intro").hidden = status.decks.length > 0;
  const totals = { "Due today": total.due, Known: total.known, Cards: total.cards };
  const figures = Object.entries(totals).map(([title, count]) =>
    el("div", {}, el("dt", { class: "caption" }, title), el("dd", {}, formatCount(count))),
  );
  fill(byId("study-totals"), ...figures);
  byId("study-start").hidden = !total.due;
  showChart(days);
  const lines = status.decks.map((deck) =>
    deckLine(deck, status.switchable.includes(deck.deck) ? setup?.lexicon : null, decks),
  );
  fill(byId("study-decks"), ...lines);
  byId("study-removed-box").hidden = !removed.length;
  fill(byId("study-removed"), ...removed.map((deck) => removedLine(deck, decks)));
}

/**
 * @param {DeckNumbers} numbers
 * @param {string | null | undefined} chosen A list to offer.
 * @param {Decks} decks
 */
function deckLine({ deck, cards, due, known, lexicons }, chosen, decks) {
  const about = `${formatCount(known)} of ${plural(cards, "card")} known · ${lexicons.join(", ").toUpperCase()}`;
  const start = { class: "button", href: address("study", { quiz: 1, deck }) };
  const drill = {
    class: "button quiet",
    href: address("study", { quiz: 1, deck, drill: 1 }),
    title: "Ask every card, and leave the schedule alone",
    "aria-label": `Drill ${deck}`,
  };
  const switching = { class: "quiet switching", click: () => decks.change(deck, "switch") };
  return el(
    "li",
    { "data-deck": deck },
    el(
      "div",
      {},
      el("b", { class: "name" }, deck),
      el("progress", { value: known, max: cards, "aria-hidden": true }),
      el("span", { class: "hint" }, about),
      chosen && el("button", switching, `Switch to ${chosen.toUpperCase()}`),
    ),
    el("a", drill, "Drill"),
    due ? el("a", start, `${formatCount(due)} due`) : el("span", { class: "badge" }, "Done"),
    iconButton("bin", `Remove ${deck}`, () => decks.change(deck, "remove")),
  );
}

/** @param {string} deck @param {Decks} decks */
function removedLine(deck, decks) {
  const restore = { "aria-label": `Restore ${deck}`, click: () => decks.change(deck, "restore") };
  return el("li", {}, el("b", { class: "name" }, deck), el("button", restore, "Restore"));
}

/**
 * A column for each day: answers before today, and cards to come after it.
 * @param {StudyDay[]} days
 */
function showChart(days) {
  const most = Math.max(...days.map(({ right, wrong, due }) => right + wrong + due));
  const figure = byId("study-chart");
  figure.hidden = !most;
  if (!most) return;
  const today = days.length >> 1;
  const columns = days.map((day, index) => {
    const bars = PARTS.map(([part]) => {
      const bar = el("i", { class: part });
      bar.style.height = `${(100 * day[part]) / most}%`;
      return day[part] > 0 && bar;
    });
    return el("div", { class: index === today ? "today" : null, title: describe(day) }, ...bars);
  });
  const said = days.filter(({ right, wrong, due }) => right + wrong + due).map(describe);
  const ends = [dayName(days[0]), "Today", dayName(days[days.length - 1])];
  const keys = PARTS.map(([part, title]) => el("span", {}, el("i", { class: part }), title));
  fill(
    figure,
    el("span", { class: "hint", "aria-hidden": true }, plural(most, "card")),
    el("div", { class: "days", role: "img", "aria-label": said.join(". ") }, ...columns),
    el("div", { class: "row apart hint" }, ...ends.map((end) => el("span", {}, end))),
    el("figcaption", { class: "row hint" }, ...keys),
  );
}

/** @param {StudyDay} day */
function describe(day) {
  const counts = PARTS.flatMap(([part, title]) =>
    day[part] ? `${formatCount(day[part])} ${title.toLowerCase()}` : [],
  );
  return `${dayName(day)}: ${counts.join(", ") || "nothing"}`;
}

/** @param {StudyDay} day */
function dayName({ date }) {
  // With a time of day the date is read as local, and so stays the same day in every time zone.
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}
