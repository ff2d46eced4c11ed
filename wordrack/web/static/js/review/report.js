/** A review in words: the players' totals, the list of turns, and one turn beside the best move. */

import { byId, el, fill, plural } from "../core/dom.js";
import { address } from "../core/router.js";
import { decimal, moveName } from "../parts/moves.js";
import { toQuery } from "../solver/position.js";

/** @typedef {import("../core/types.js").Review} Review */
/** @typedef {import("../core/types.js").Turn} Turn */

// The equity lost from which a turn stands out.
const COSTLY = 10;

/** @param {Review} review */
export function showPlayers({ players }) {
  const entries = players.map((player, seat) => {
    const name = el("span", { class: "name" }, player.name);
    const figures = [
      player.judged ? `${decimal(player.equity_loss)} equity lost` : "No turn judged",
      `${plural(player.bingos, "bingo")}, ${player.missed_bingos} missed`,
    ];
    return el(
      "div",
      { class: `seat-${seat}` },
      el("div", { class: "row" }, el("span", { class: "dot" }), name, el("b", {}, player.score)),
      el("span", { class: "hint" }, ...figures.map((text) => el("span", {}, text))),
    );
  });
  fill(byId("review-players"), ...entries);
}

/** @param {Review} review @param {(index: number) => void} go */
export function listTurns({ turns, players, notices }, go) {
  const lines = turns.map((turn, index) =>
    el(
      "button",
      { class: `line seat-${turn.player}`, tabindex: -1, click: () => go(index) },
      el("span", { class: "number where" }, turn.turn),
      el("span", { class: "dot" }, el("span", { class: "spoken" }, players[turn.player].name)),
      moveName(turn.move.play),
      el("b", { class: "number" }, turn.move.score),
      el(
        "span",
        { class: "best" },
        turn.best && turn.equity_loss !== 0 && moveName(turn.best.play),
      ),
      el("span", { class: "number" }, lossBadge(turn)),
    ),
  );
  const heading = el(
    "div",
    { class: "line heading eyebrow", "aria-hidden": true },
    el("span"),
    el("span"),
    el("span", {}, "Played"),
    el("span"),
    el("span", { class: "best" }, "Best"),
    el("span", { class: "number" }, "Lost"),
  );
  const remarks = notices.map((text) => el("p", { class: "message" }, text));
  fill(byId("review-turns"), heading, ...lines, ...remarks);
  return lines;
}

/** @param {Turn} turn @param {string} [unit] */
function lossBadge({ equity_loss }, unit = "") {
  if (equity_loss === null) return el("span", { class: "where", title: "Not judged" }, "–");
  if (equity_loss === 0) return el("span", { class: "badge" }, unit ? `0${unit}` : "Best");
  const look = equity_loss >= COSTLY ? "badge bad" : "badge warn";
  return el("span", { class: look }, decimal(equity_loss) + unit);
}

/** Where the solver ranks a turn's moves as the review did. @param {Review} review @param {Turn} turn */
function solverAddress({ lexicon }, { position }) {
  return address("solver", { ...toQuery(position), by: "equity", lexicon });
}

/**
 * @param {Review} review
 * @param {Turn} turn
 * @param {boolean} bestShown Whether the board has the best move, rather than the one played.
 * @param {(best: boolean) => void} showBest
 */
export function compare(review, turn, bestShown, showBest) {
  const { players, turns } = review;
  const { move, best, equity_loss } = turn;
  const lost = equity_loss !== null && move.play !== best?.play && lossBadge(turn, " lost");
  /** @param {boolean} isBest @param {import("../core/dom.js").Child[]} content */
  const side = (isBest, ...content) =>
    el(
      "button",
      {
        id: isBest ? "best-move" : "played-move",
        "aria-pressed": String(isBest === bestShown),
        disabled: isBest && !best,
        click: () => showBest(isBest),
      },
      el("span", { class: "eyebrow" }, isBest ? "Best" : "Played ", !isBest && lost),
      ...content,
    );
  /** @param {import("../core/dom.js").Child[]} parts */
  const figures = (...parts) => el("span", { class: "hint" }, ...parts);
  const keeps = best?.leave && el("span", { class: "keeps" }, `keeps ${best.leave}`);
  const verdict =
    move.play === best?.play ? "This was the best move." : "Choose either to see it on the board.";
  const remarks = [...(turn.findings.length ? turn.findings : [verdict]), ...turn.notes].map(
    (text) => el("p", {}, text),
  );
  const focused = document.activeElement?.id ?? "";
  const title = `Turn ${turn.turn} of ${turns.length} · ${players[turn.player].name}`;
  fill(
    byId("comparison"),
    el("h2", { class: "name" }, title),
    el("a", { class: "hint", href: solverAddress(review, turn) }, "Open in the solver"),
    side(false, moveName(move.play), figures(plural(move.score, "point"))),
    best
      ? side(true, moveName(best.play), figures(plural(best.score, "point"), keeps))
      : side(true, "Unknown", figures("The rack is not all recorded")),
    el("div", { class: "findings scroller hint", tabindex: 0 }, ...remarks),
  );
  if (focused.endsWith("-move")) byId(focused).focus();
}
