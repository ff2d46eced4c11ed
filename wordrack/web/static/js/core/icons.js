/** Line icons for the buttons that name one in `data-icon`. */

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  moon: "M16.5 11.8A7 7 0 0 1 8.2 3.5a7 7 0 1 0 8.3 8.3Z",
  undo: "M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H7.5a4 4 0 0 0 0 8H11",
  shuffle: "M2 6h3l7 8h6M2 14h3l7-8h6m-3-3 3 3-3 3m0 2 3 3-3 3",
  recall: "m5 4 5 5 5-5M5 11l5 5 5-5",
  previous: "m12 4-6 6 6 6",
  next: "m8 4 6 6-6 6",
  close: "m5 5 10 10M15 5 5 15",
  erase: "M7 4h11v12H7l-5-6Zm3 4 4 4m0-4-4 4",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

export function drawIcons() {
  for (const button of document.querySelectorAll("[data-icon]")) {
    button.prepend(icon(button.getAttribute("data-icon") ?? ""));
  }
}
