/** What the hatched squares of a board mean. */

import { el } from "../core/dom.js";

/**
 * @param {import("../core/schema.js").Analysis["method"] | null} method
 * @param {number} dangerousScore
 */
export function dangerLegend(method, dangerousScore) {
  const swatch = el("span", { class: "swatch" }, el("span", { class: "danger-mark" }));
  const meaning =
    method === "endgame"
      ? "Where the best reply lands"
      : `% chance of a reply of ${dangerousScore} or more there`;
  return el("p", { class: "hint danger-legend" }, swatch, meaning);
}
