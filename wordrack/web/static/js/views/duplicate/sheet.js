/** The totals of a duplicate game, and its sheet of turns. */

import { byId, el, fill } from "../../core/dom.js";
import { formatNumber } from "../../core/numbers.js";
import { withLabels } from "../../core/tiles.js";
import { moveName } from "../../parts/moves.js";
import { solverAddress } from "../solver/position.js";

/** @import {DuplicateState, DuplicateTotals, DuplicateTurn} from "../../core/schema.js" */

/** @param {DuplicateTotals} game */
export function totalsOf({ score, top_score, negative, percentage }) {
  return {
    Score: `${score} of ${top_score}`,
    Negative: formatNumber(negative),
    Percentage: percentage === null ? "–" : `${percentage.toFixed(2)}\u00a0%`,
  };
}

/** @param {import("./state.js").State} state */
export function showSheet({ game }) {
  if (!game) return;
  const figures = Object.entries(totalsOf(game)).map(([title, figure]) =>
    el("div", {}, el("dt", { class: "caption" }, title), el("dd", {}, figure)),
  );
  fill(byId("duplicate-totals"), ...figures);
  const other = game.coordinates === "french" ? ", in standard coordinates" : "";
  const links = game.turns.length > 0 && ` Choose a rack to see all its plays${other}.`;
  fill(byId("duplicate-about"), `${game.coordinates_help} Seed ${game.seed}.`, links);
  const headings = ["#", "Rack", "Top", "Pts", "Yours", "Pts", "Neg."].map((title) =>
    el("th", { class: /#|Pts|Neg/.test(title) ? "caption number" : "caption" }, title),
  );
  const body = el("tbody", {}, ...game.turns.map((turn, index) => row(game, turn, index)));
  const sheet = byId("duplicate-sheet");
  fill(
    sheet,
    game.turns.length > 0 && el("table", {}, el("thead", {}, el("tr", {}, ...headings)), body),
  );
  sheet.scrollTop = sheet.scrollHeight;
}

/** @param {DuplicateState} game @param {DuplicateTurn} turn @param {number} index */
function row(game, { rack, top, top_score, play, score, negative, remark, position }, index) {
  const link = { href: solverAddress(game, position, "score"), title: "Open in the Solver" };
  const number = (/** @type {number} */ value) =>
    el("td", { class: "number" }, formatNumber(value));
  const badge = remark && el("span", { class: remark === "top" ? "badge" : "badge bad" }, remark);
  return el(
    "tr",
    {},
    number(index + 1),
    el("td", {}, el("a", link, withLabels(rack))),
    el("td", {}, moveName(top)),
    number(top_score),
    el("td", {}, play && moveName(play), " ", badge),
    number(score),
    number(negative),
  );
}
