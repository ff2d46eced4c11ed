/** The scoreboard: each player's score, the moves so far, and the tiles not yet seen. */

import { byId, el, fill } from "../../core/dom.js";
import { formatNumber, formatSigned } from "../../core/numbers.js";
import { tilesOn } from "../../core/squares.js";
import { rackTile, removeTile, splitTiles } from "../../core/tiles.js";
import { Clock } from "../../parts/clock.js";
import { moveName } from "../../parts/moves.js";
import { showFoldingNotices } from "../../parts/notices.js";
import { showScores } from "../../parts/scores.js";
import { showUnseen } from "../../parts/unseen.js";

/** @import {GameEvent, GameState} from "../../core/schema.js" */
/** @import {State} from "./state.js" */

/** By seat. @type {Clock[]} */
const clocks = [];

/** @param {State} state */
export function showScoreboard({ game }) {
  if (!game) return;
  const active = game.result ? game.winners : [game.to_move];
  showScores(byId("scores"), game.players, active, game.bag);

  const list = byId("move-list");
  const first = tilesOn(game.board).length ? "" : " The first word must cover the star.";
  const none = el("p", { class: "empty" }, `No moves yet.${first}`);
  const lines = game.events.map((event, index) => line(game, event, game.events[index + 1]));
  const start = el("div", { class: "hint start-line" }, "Played on from here");
  if (game.given_events) lines.splice(game.given_events, 0, start);
  fill(list, ...(lines.length ? lines : [none]));
  showLastMove();
  showFoldingNotices(byId("game-notice"), game.caveats);

  const unseen = byId("game-unseen");
  unseen.hidden = game.rack === null || Boolean(game.result);
  showUnseen(unseen, game.rules, unseenTiles(game), game.bag);
}

/** Each clock goes in its player's card. @param {State} state */
export function showClocks({ game, clock }) {
  for (const each of clocks) each.stop();
  if (!game || !clock) return;
  game.players.forEach(({ name }, seat) => {
    clocks[seat] ??= new Clock();
    const running = clock.running === seat;
    clocks[seat].show(`Time left for ${name}`, clock.left[seat], running, -clock.most_overtime);
    byId("scores").querySelector(`.seat-${seat} .name`)?.after(clocks[seat].element);
  });
}

export function showLastMove() {
  const list = byId("move-list");
  list.scrollTop = list.scrollHeight;
}

/**
 * The page crosses off tiles itself: with an empty bag, those left are a rack that the server must
 * not send.
 * @param {GameState} game
 */
function unseenTiles({ rules, board, rack }) {
  const left = splitTiles(rules.tiles);
  for (const seen of [...tilesOn(board), ...splitTiles(rack ?? "")])
    removeTile(left, rackTile(seen));
  return left.join("");
}

/** @param {GameState} game @param {GameEvent} event @param {GameEvent | undefined} next */
function line(game, { player, move, text, score, total }, next) {
  const name = move && moveName(move);
  return el(
    "div",
    { class: `line seat-${player}` },
    el("span", { class: "dot" }),
    el("span", { class: "name secondary" }, game.players[player].name),
    next?.kind === "withdrawn" ? el("s", {}, name) : name || el("span", { class: "hint" }, text),
    el("b", { class: "number" }, formatSigned(score)),
    el("span", { class: "number secondary" }, formatNumber(total)),
  );
}
