/** The player's tiles: the board and the rack that show them, and the keys that place them. */

import { byId } from "../../core/dom.js";
import { Board } from "../../parts/board.js";
import { placements } from "../../parts/placing/draft.js";
import { RackPlacer } from "../../parts/placing/placer.js";
import { listenForPlacing, showSlots } from "../../parts/placing/rack-controls.js";
import { tileName } from "../../parts/tile.js";
import { mayPlaceTiles } from "./state.js";

/** @import {GameState} from "../../core/schema.js" */
/** @import {GameRequests} from "./requests.js" */
/** @import {State, View} from "./state.js" */

const board = new Board(byId("game-board"));

/**
 * Let the player place tiles, and return the placer.
 * @param {View} view
 * @param {GameRequests} requests
 */
export function allowPlacing(view, requests) {
  const game = () => /** @type {GameState} */ (view.state.game);
  const held = () => view.state.draft.find(({ id }) => id === view.state.held);
  const placer = new RackPlacer(board, {
    rules: () => game().rules,
    rows: () => game().board,
    mayPlace: () => mayPlaceTiles(view.state),
    draft: () => view.state.draft,
    edit: (draft) => requests.setDraft(draft),
    held,
    hold: (piece) => view.set({ held: piece === held() ? null : piece.id }),
    askForLetter: () => view.set({ question: { kind: "blank", chosen: [] } }),
    notOnRack: (letter) => view.set({ moveError: `There is no ${tileName(letter)} on your rack.` }),
    cursorMoved: (typing) => view.set({ typing }),
    cursorLeaps: true,
  });

  listenForPlacing(placer, byId("game-rack"), {
    isOpen: () => view.state.open,
    submit: () => requests.submit(),
    status: byId("turn-status"),
  });
  return placer;
}

/** @param {State} state */
export function showBoard({ game, draft, scored, hints }) {
  if (!game) return;
  const added = placements(draft);
  const invalid = scored?.invalid_words.length ? added : [];
  const { rules, board: rows, last_play: last } = game;
  const hideValidity = game.challenge !== "void" && !game.end_reason;
  const tried =
    hints === "awaited" ? undefined : hints?.plays.find(({ play }) => play === scored?.move?.play);
  const score = scored?.move?.score;
  board.draw({ rules, rows, last, added, invalid, danger: tried?.danger, score, hideValidity });
}

/** @param {State} state */
export function showRack({ game, draft, held }) {
  if (!game) return;
  showSlots(byId("game-slots"), game.rules, draft, held);
  // A second tap turns the cursor, but it would lift a tile that the first has just laid.
  byId("game-board").dataset.quick = held === null ? "again" : "";
}
