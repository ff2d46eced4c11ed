/** The card that says whose turn it is, what the tiles laid would score, and what may be done. */

import { byId, el, fill, plural, touchScreen } from "../core/dom.js";
import { address } from "../core/router.js";
import { breakdown, moveName, rankedHeading, rankedLine } from "../parts/moves.js";
import { showLastMove } from "./sheet.js";

/** @typedef {import("../core/types.js").Game} Game */
/** @typedef {import("../core/types.js").Scored} Scored */
/** @typedef {import("../core/types.js").RankedMove} RankedMove */

/** Whether the person at the screen may move. @param {Game} game */
export function isMyTurn(game) {
  return game.waiting_for === "human" && game.seat === game.to_move;
}

/**
 * @param {Game} game
 * @param {Scored | null} scored The server's word on the tiles laid, if any are.
 * @param {boolean} laid Whether any tiles are laid.
 */
export function showTurn(game, scored, laid) {
  const mine = isMyTurn(game);
  const free = mine && !game.awaits_acceptance;
  const [title, detail] = scored ? describeDraft(scored) : describeTurn(game);
  fill(byId("turn-status"), el("strong", {}, title), detail);
  byId("turn").classList.toggle("over", Boolean(game.result));
  byId("turn-actions").hidden = game.waiting_for !== "computer" && !mine;

  const enabled = {
    submit: free && laid,
    exchange: free && game.can_exchange,
    pass: mine,
    challenge: mine && game.can_challenge,
    hint: free,
    undo: game.can_undo,
    recall: laid,
    shuffle: Boolean(game.rack),
  };
  for (const [id, on] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !on;
  byId("challenge").hidden = game.challenge === "void";
  byId("exchange").title = game.can_exchange ? "" : "The bag has too few tiles for an exchange";
  fill(byId("pass"), game.awaits_acceptance ? "Accept" : "Pass");
  fill(byId("submit"), scored?.move ? `Play for ${scored.move.score}` : "Play");
}

/** @param {Scored} scored @returns {import("../core/dom.js").Child[]} */
function describeDraft({ move, problem, invalid_words }) {
  if (!move) return ["Not a play yet", el("p", { class: "hint" }, problem)];
  const invalid = invalid_words.length > 0 && `Not valid: ${invalid_words.join(", ")}`;
  const verdict = invalid && el("span", { class: "badge bad" }, invalid);
  const points = ` for ${plural(move.score, "point")} `;
  return [el("span", {}, moveName(move.play), points, verdict), breakdown(move)];
}

/** @param {Game} game @returns {import("../core/dom.js").Child[]} */
function describeTurn(game) {
  const { name } = game.players[game.to_move];
  const lastTurn = game.events.findLastIndex(({ move }) => move);
  const news = game.events.slice(Math.max(0, lastTurn)).map(({ text }) => text);
  const how = touchScreen.matches
    ? "Drag tiles to the board, or tap a tile and then a square."
    : "Drag tiles to the board, or click a square and type. Shift + letter plays the blank.";
  const detail = el("p", { class: "hint" }, news.join(" ") || how);
  if (game.result) return [`Game over. ${game.result}`, detail];
  if (game.waiting_for === "computer") return [`${name} is thinking…`, detail];
  if (!isMyTurn(game)) return [`Pass the screen to ${name}`, detail];
  if (game.awaits_acceptance) return ["That play went out: accept it, or challenge it", detail];
  const people = game.players.filter(({ kind }) => kind === "human").length;
  return [people > 1 ? `${name}, your turn` : "Your turn", detail];
}

/**
 * The buttons that stand in for the usual ones, during a hand-over and at the end.
 * @param {Game} game
 * @param {{reveal: (event: MouseEvent) => void, undo: () => void}} host
 */
export function showOffers(game, { reveal, undo }) {
  const offers = [];
  if (game.result) {
    const review = { class: "button primary large", href: address("review", { game: game.id }) };
    offers.push(el("a", review, "Review the game"));
    offers.push(el("a", { class: "button large", href: address("play") }, "New game"));
  } else if (game.waiting_for === "human" && !isMyTurn(game)) {
    offers.push(el("button", { class: "primary large", click: reveal }, "Show my tiles"));
  }
  const takeBack = offers.length > 0 && game.can_undo;
  fill(byId("turn-offers"), ...offers, takeBack && el("button", { click: undo }, "Undo"));
}

/** @param {RankedMove[]} moves @param {(move: RankedMove) => void} take */
export function showHints(moves, take) {
  const lines = moves.map((move) => {
    const line = rankedLine(move);
    line.addEventListener("click", () => take(move));
    return line;
  });
  fill(byId("hints"), lines.length > 0 && rankedHeading(), ...lines);
  showLastMove();
}
