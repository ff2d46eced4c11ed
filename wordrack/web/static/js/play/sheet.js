/** The score sheet: each player's score, and the moves so far. */

import { byId, el, fill, narrowScreen } from "../core/dom.js";
import { rules } from "../core/setup.js";
import { EMPTY } from "../parts/board.js";
import { moveName, signed } from "../parts/moves.js";
import { rackTile } from "../parts/tile.js";
import { showUnseen } from "../parts/unseen.js";

/** @typedef {import("../core/types.js").Game} Game */

const unseen = byId("game-unseen", HTMLDetailsElement);
unseen.open = !narrowScreen.matches;

/** @param {Game} game */
export function showSheet(game) {
  const bag = el("div", { class: "bag" }, el("b", {}, game.bag), el("span", {}, "in the bag"));
  const cards = game.players.map((_, seat) => scoreCard(game, seat));
  fill(byId("scores"), ...cards.toSpliced(cards.length >> 1, 0, bag));

  const list = byId("move-list");
  const none = el("p", { class: "empty" }, "No moves yet. The first word must cover the star.");
  fill(list, ...(game.events.length ? game.events.map((event) => line(game, event)) : [none]));

  unseen.hidden = game.rack === null || Boolean(game.result);
  showUnseen(unseen, track(game), game.bag);
  showLastMove();
}

/**
 * The page crosses off tiles itself: with an empty bag, those left are a rack that the server must
 * not send.
 * @param {Game} game
 */
function track({ board, rack }) {
  const seen = [...board.join("").replaceAll(EMPTY, ""), ...(rack ?? "")];
  return seen.reduce((left, letter) => left.replace(rackTile(letter), ""), rules.tiles);
}

export function showLastMove() {
  const list = byId("move-list");
  list.scrollTop = list.scrollHeight;
}

/** @param {Game} game @param {number} seat */
function scoreCard(game, seat) {
  const { name, score } = game.players[seat];
  const active = game.result ? game.winners.includes(seat) : game.to_move === seat;
  return el(
    "div",
    { class: `card player seat-${seat}`, "aria-current": active },
    el("span", { class: "dot" }),
    el("span", { class: "name" }, name),
    el("b", {}, `${score}`.replace("-", "−")),
  );
}

/** @param {Game} game @param {import("../core/types.js").GameEvent} event */
function line(game, { player, move, text, score, total }) {
  return el(
    "div",
    { class: `line seat-${player}` },
    el("span", { class: "dot" }),
    el("span", { class: "name where" }, game.players[player].name),
    move ? moveName(move) : el("span", { class: "hint" }, text),
    el("b", { class: "number" }, signed(score)),
    el("span", { class: "number where" }, total),
  );
}
