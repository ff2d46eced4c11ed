/** A review in words: the players' totals, the list of turns, and one turn beside the best move. */

import { runJob } from "../../core/api.js";
import { byId, el, fill, screenReaderText, setAttribute, withCode } from "../../core/dom.js";
import { formatNumber, formatPercent, plural } from "../../core/numbers.js";
import { setupQuery } from "../../core/setup.js";
import { dangerLegend } from "../../parts/danger-legend.js";
import { keptButton } from "../../parts/inference.js";
import { moveName } from "../../parts/moves.js";
import { solverAddress } from "../solver/position.js";
import { lossText, verdictBadge } from "./losses.js";

/** @import {Review, Turn} from "../../core/schema.js" */

/** @param {Review} review @param {(seat: number) => Node} studyButton */
export function showPlayers(review, studyButton) {
  const entries = review.players.map((player, seat) => {
    const name = el("span", { class: "name" }, player.name);
    const lost = `${lossText(review, player)} ${review.depth === "static" ? "equity " : ""}lost`;
    const figures = [
      player.judged ? lost : "No turn judged",
      `${plural(player.bingos, "bingo")}, ${player.missed_bingos} missed`,
    ];
    return el(
      "div",
      { class: `seat-${seat}` },
      el(
        "div",
        { class: "row" },
        el("span", { class: "dot" }),
        name,
        el("b", {}, formatNumber(player.score)),
      ),
      el("span", { class: "hint" }, ...figures.map((text) => el("span", {}, text))),
      review.lexicon && el("span", { class: "hint study" }, studyButton(seat)),
    );
  });
  fill(byId("review-players"), ...entries);
}

/** @param {Review} review */
export function listTurns(review) {
  const lines = review.turns.map((turn, index) =>
    el(
      "button",
      { class: `line seat-${turn.player}`, "data-turn": index },
      el("span", { class: turn.deciding ? "secondary deciding" : "secondary" }, turn.turn),
      el("span", { class: "dot" }, screenReaderText(review.players[turn.player].name)),
      playedName(turn),
      el("b", { class: "number" }, turn.points),
      el("span", { class: "best" }, hasBetterMove(turn) && turn.best && moveName(turn.best.play)),
      el("span", { class: "number" }, verdictBadge(review, turn)),
    ),
  );
  const heading = el(
    "div",
    { class: "line heading caption", "aria-hidden": true },
    el("span"),
    el("span"),
    el("span", {}, "Played"),
    el("span"),
    el("span", { class: "best" }, "Best"),
    el("span", { class: "number" }, "Lost"),
  );
  const notices = review.notices.map((text) => el("p", { class: "message" }, ...withCode(text)));
  fill(byId("review-turns"), heading, ...lines, ...notices);
}

/** @param {number} current */
export function markTurn(current) {
  const list = byId("review-turns");
  const lines = [...list.querySelectorAll("button")];
  const hadFocus = list.contains(document.activeElement);
  lines.forEach((line, index) => {
    setAttribute(line, "aria-current", index === current);
    line.tabIndex = index === current ? 0 : -1;
  });
  // Only the list scrolls, and not from under the pointer: the turn's card must stay in view.
  const { offsetTop, offsetHeight } = lines[current];
  const [least, most] = [offsetTop + offsetHeight - list.clientHeight, offsetTop - offsetHeight];
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), most);
  if (hadFocus) lines[current].focus({ preventScroll: true });
}

/** @param {Review} review @param {Turn} turn @param {boolean} bestShown */
export function showComparison(review, turn, bestShown) {
  const { players, turns } = review;
  const { best } = turn;
  fill(byId("turn-title"), `Turn ${turn.turn} of ${turns.length} · ${players[turn.player].name}`);
  fill(
    byId("turn-totals"),
    ...turn.scores.map((score, seat) => total(players[seat].name, score, seat)),
  );
  byId("to-solver", HTMLAnchorElement).href = solverAddress(review, turn.position, "equity");

  const played = byId("played-move");
  const badge = (turn.withdrawn || lossText(review, turn)) && verdictBadge(review, turn, true);
  const scored = plural(turn.points, "point");
  fill(played, caption("Played ", badge), playedName(turn), figures(scored, chance(turn.win)));
  played.ariaPressed = String(!bestShown);

  const rival = byId("best-move", HTMLButtonElement);
  const keeps = best?.leave && el("span", { class: "keeps" }, `keeps ${best.leave}`);
  fill(
    rival,
    caption("Best"),
    best ? moveName(best.play) : "Unknown",
    best
      ? figures(plural(best.score, "point"), chance(turn.best_win), keeps)
      : figures(turn.doubt?.replace(/^./, (first) => first.toUpperCase())),
  );
  rival.disabled = !best;
  rival.ariaPressed = String(bestShown);

  const deciding = turn.deciding && "One of the turns that decided the game.";
  const comments = [...turn.findings, deciding, turn.basis].filter(Boolean).join(" ");
  const notes = turn.notes.map((text) => el("blockquote", {}, text));
  const request = { position: turn.position, ...setupQuery(review) };
  const canInfer = review.lexicon && turn.position.history.length > 0;
  const kept = canInfer && keptButton((signal) => runJob("infer", request, { signal }));
  fill(byId("turn-comments"), el("p", {}, comments, " ", kept), ...notes);
  const isShaded = (bestShown ? turn.best_danger : turn.danger).length > 0;
  fill(
    byId("turn-why"),
    turn.why && el("p", {}, turn.why),
    isShaded && dangerLegend(turn.method, review.dangerous_score),
  );
}

/** @param {Turn} turn */
function hasBetterMove({ best, move, is_best }) {
  return !is_best && best?.play !== move.play;
}

/** @param {Turn} turn */
function playedName({ move, withdrawn }) {
  return withdrawn
    ? el("s", { title: "Challenged off" }, moveName(move.play))
    : moveName(move.play);
}

/**
 * A player's score after the turn.
 * @param {string} name
 * @param {number} score
 * @param {number} seat
 */
function total(name, score, seat) {
  const dot = el("span", { class: "dot" }, screenReaderText(name));
  return el(
    "b",
    { class: `seat-${seat}`, title: `${name}, after this turn` },
    dot,
    formatNumber(score),
  );
}

/** @param {import("../../core/dom.js").Child[]} parts */
function caption(...parts) {
  return el("span", { class: "caption" }, ...parts);
}

/** @param {import("../../core/dom.js").Child[]} parts */
function figures(...parts) {
  return el("span", { class: "hint figures" }, ...parts);
}

/** @param {number | null} win */
function chance(win) {
  return win !== null && el("span", {}, `wins ${formatPercent(win)}`);
}
