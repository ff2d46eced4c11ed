/** A turn of duplicate: the board, the rack, the clock, and what is said about the move. */

import { byId, el, errorLine, fill, setAttribute, touchScreen } from "../../core/dom.js";
import { plural } from "../../core/numbers.js";
import { withLabels } from "../../core/tiles.js";
import { Board } from "../../parts/board.js";
import { Clock } from "../../parts/clock.js";
import { moveName } from "../../parts/moves.js";
import { showFoldingNotices } from "../../parts/notices.js";
import { placements } from "../../parts/placing/draft.js";
import { showSlots } from "../../parts/placing/rack-controls.js";

/** @import {DuplicateState} from "../../core/schema.js" */
/** @import {State} from "./state.js" */

export const board = new Board(byId("duplicate-board"));
const clock = new Clock();
byId("duplicate-news").append(clock.element);

/** @param {State} state */
export function showTiles({ game, draft, held, scored }) {
  if (!game) return;
  const { rules, board: rows, last_top: last } = game;
  const [added, french] = [placements(draft), game.coordinates === "french"];
  const hideValidity = Boolean(game.rack);
  board.draw({ rules, rows, last, added, score: scored?.score, french, hideValidity });
  showSlots(byId("duplicate-slots"), rules, draft, held);
  byId("duplicate-board").dataset.quick = held === null ? "again" : "";
}

/** @param {State} state */
export function showClock({ game }) {
  const left = game && !game.end_reason ? game.seconds_left : null;
  clock.element.hidden = left === null;
  if (left === null) clock.stop();
  else clock.show("Time left for this rack", left, Boolean(game?.rack));
}

/** @param {State} state */
export function showControls({ game, waiting }) {
  if (!game) return;
  const next = byId("duplicate-next");
  next.hidden = Boolean(game.rack || game.end_reason);
  next.classList.toggle("working", waiting);
  const name = game.turns.length ? "Next rack" : "First rack";
  fill(next, game.seconds_left === null ? name : `${name}: start the clock`);
  byId("duplicate-actions").hidden = !game.rack;
  setAttribute(byId("duplicate-actions"), "aria-busy", waiting);
  for (const id of ["shuffle", "recall"]) {
    byId(`duplicate-${id}`, HTMLButtonElement).disabled = !game.rack;
  }
  const example = game.coordinates === "french" ? "H4 MOT" : "8D WORD";
  byId("duplicate-move", HTMLInputElement).placeholder = `Or type: ${example}`;
  byId("duplicate-turn").classList.toggle("over", Boolean(game.end_reason));
  showFoldingNotices(byId("duplicate-notice"), game.notices);
}

/** @param {State} state */
export function showStatus({ game, scored, error, preparing }) {
  if (!game) return;
  const [title, text] = preparing ? ["Preparing the word list…", ""] : describeTurn(game);
  const draft = scored?.play
    ? el("p", {}, moveName(scored.play), ` for ${plural(scored.score ?? 0, "point")}, if valid`)
    : el("p", { class: "hint" }, withLabels(scored?.problem ?? text));
  fill(byId("duplicate-status"), el("strong", {}, title), error ? errorLine(error) : draft);
}

/** @param {DuplicateState} game @returns {[string, string]} */
function describeTurn({ rack_notation, turns, verdict, end_reason, coordinates_help }) {
  if (end_reason) return ["Game over", `${verdict ?? ""} ${end_reason}`];
  if (!rack_notation) return [withLabels(verdict ?? "Ready"), verdict ? "" : coordinates_help];
  const how = touchScreen.matches
    ? "Drag tiles, or tap a square and then tiles."
    : "Drag tiles to the board, or click a square and type. Shift + letter plays the blank.";
  return [`Turn ${turns.length + 1}: ${withLabels(rack_notation)}`, how];
}
