/** Why the best move beats the one pointed at, with its figures and the legend of its squares. */

import { byId, el, fill } from "../../core/dom.js";
import { formatNumber, formatPercent } from "../../core/numbers.js";
import { dangerLegend } from "../../parts/danger-legend.js";
import { answerOrNull, candidateFor } from "./state.js";

/** @import {Candidate} from "../../core/schema.js" */
/** @import {State} from "./state.js" */

/** @param {State} state */
export function showWhy(state) {
  const analysis = answerOrNull(state.analysis);
  const pointedAt = state.previewed && candidateFor(state, state.previewed);
  const move = pointedAt ?? analysis?.plays[0];
  const box = byId("analysis-why");
  box.hidden = !move;
  box.classList.toggle("pointed-at", Boolean(pointedAt));
  if (!analysis || !move) return;
  fill(
    box,
    el("p", {}, move.why),
    analysis.method !== "endgame" && figures(move),
    Boolean(pointedAt && move.danger.length) &&
      dangerLegend(analysis.method, analysis.dangerous_score),
  );
}

/** @param {Candidate} move */
function figures(move) {
  if (move.reply_score === null) return null;
  /** @param {string} name @param {number | null} score @param {number} margin @param {number | null} bingo */
  const turn = (name, score, margin, bingo) =>
    el(
      "span",
      {},
      `${name} `,
      el("b", {}, formatNumber(Math.round(score ?? 0))),
      ` ±${formatNumber(Math.round(margin))}, ${formatPercent(bingo ?? 0)} bingos`,
    );
  return el(
    "p",
    { class: "hint turn-figures" },
    turn("Reply", move.reply_score, move.reply_score_margin, move.reply_bingo),
    turn("Your next", move.next_score, move.next_score_margin, move.next_bingo),
  );
}
