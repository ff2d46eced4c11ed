/** Joins the four views to the address bar. */

import { drawIcons } from "./core/icons.js";
import { startRouter } from "./core/router.js";
import { showPlay } from "./play/view.js";
import { showReview } from "./review/view.js";
import { showSolver } from "./solver/view.js";
import { showWords } from "./words/view.js";

drawIcons();
for (const button of document.querySelectorAll("dialog [data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
startRouter({ words: showWords, solver: showSolver, play: showPlay, review: showReview });
