/**
 * Where a drill is. The server saves nothing of one, so the address has the card that was last
 * answered, and the tab keeps the marks. A link without that card begins the drill again.
 */

import { updateAddress } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";

/** @import {State} from "./state.js" */

/** @param {State} state */
export function keepDrill({ quizzing, drill, deck, marks }) {
  if (!quizzing || !drill) return;
  if (marks.length) remember(`drill.${deck}`, JSON.stringify(marks), "sessionStorage");
  updateAddress("study", { quiz: 1, deck, drill: 1, after: marks.at(-1)?.id });
}

/**
 * The marks up to the card that an address names. None if it comes from another tab.
 * @param {URLSearchParams} query
 * @returns {State["marks"]}
 */
export function earlierMarks(query) {
  /** @type {State["marks"]} */
  const marks = JSON.parse(recall(`drill.${query.get("deck")}`, "sessionStorage") ?? "[]");
  return marks.slice(0, marks.findIndex(({ id }) => `${id}` === query.get("after")) + 1);
}
