/** The card of a turn: whose it is, what the tiles laid would score, the buttons and the hints. */

import { queryString, runJob } from "../../core/api.js";
import {
  byId,
  el,
  errorLine,
  fill,
  screenReaderText,
  setAttribute,
  touchScreen,
  withCode,
} from "../../core/dom.js";
import { formatPercent, plural } from "../../core/numbers.js";
import { address } from "../../core/router.js";
import { label } from "../../core/tiles.js";
import { dangerLegend } from "../../parts/danger-legend.js";
import { gamePath } from "../../parts/game-list.js";
import { keptButton } from "../../parts/inference.js";
import { columnHeading, moveName, scoreBreakdown } from "../../parts/moves.js";
import { showPreparing } from "../../parts/progress.js";
import { changeButton } from "../../parts/word-changes.js";
import { isHandOver, isMyTurn, isShared } from "./state.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Analysis, Candidate, Draft as Scored, GameEvent, GameState} from "../../core/schema.js" */
/** @import {State} from "./state.js" */

const END_OF_GAME_EVENTS = ["went_out", "tiles_left", "game_over"];

/** @param {State} state */
export function showStatus({ game, scored, moveError, gameError, action }) {
  if (!game) return;
  const sending = action === "slow" && game.waiting_for !== "computer";
  const [title, ...details] = scored ? describeDraft(scored) : describeTurn(game);
  const error = gameError || moveError;
  const busy = sending || (game.waiting_for === "computer" && !gameError);
  const heading = el("strong", { class: busy && "working" }, sending ? "Sending…" : title);
  const said = error && errorLine(error);
  const notice = game.warning && !scored && el("p", { class: "message" }, game.warning);
  fill(byId("turn-status"), ...(said ? [said] : [heading, notice, ...details]));
  const refused = [...new Set(scored?.invalid_words.map(label))];
  const buttons = refused.map((word) => changeButton(game.rules, word, "added"));
  fill(byId("refused-words"), buttons.length > 0 && "Does your app take it?", ...buttons);
  byId("turn").classList.toggle("over", Boolean(game.result));
}

/** @param {State} state */
export function showControls({ game, draft, held, typing, scored, hints, action, gameError }) {
  if (!game) return;
  const [mine, over] = [isMyTurn(game), Boolean(game.result)];
  const free = mine && !game.awaits_acceptance;
  const anyLaid = draft.some(({ square }) => square);
  const playing = !over && !isHandOver(game);
  const shown = {
    reveal: isHandOver(game),
    "to-review": over,
    "to-lobby": over,
    submit: playing,
    exchange: playing,
    pass: playing,
    hint: playing,
    challenge: mine && game.can_challenge,
    retry: Boolean(gameError),
    resign: !over,
  };
  const enabled = {
    submit: free && anyLaid,
    exchange: free && game.can_exchange,
    pass: mine,
    hint: free,
    undo: game.can_undo,
    redo: game.can_redo,
    resign: mine,
    recall: anyLaid || typing || held !== null,
    shuffle: Boolean(game.rack),
  };
  for (const [id, on] of Object.entries(shown)) byId(id).hidden = !on;
  for (const [id, on] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !on;
  setAttribute(byId("turn-actions"), "aria-busy", Boolean(action));
  byId("hint").ariaExpanded = String(Boolean(hints));
  byId("exchange").title = game.can_exchange ? "" : "The bag has too few tiles for an exchange";
  byId("to-review", HTMLAnchorElement).href = address("review", { game: game.id });
  byId("pass").textContent = game.awaits_acceptance ? "Accept" : "Pass";
  byId("submit").textContent = scored?.move ? `Play for ${scored.move.score}` : "Play";
}

/** @param {Scored} scored @returns {Child[]} */
function describeDraft({ move, problem, invalid_words }) {
  if (!move) return ["Not a play yet", el("p", { class: "hint" }, problem)];
  const invalid = invalid_words.length > 0 && `Not valid: ${invalid_words.map(label).join(", ")}`;
  const verdict = invalid && el("span", { class: "badge bad" }, invalid);
  const points = ` for ${plural(move.score, "point")} `;
  return [el("span", {}, moveName(move.play), points, verdict), scoreBreakdown(move)];
}

/** @param {GameState} game @returns {Child[]} */
function describeTurn(game) {
  const isResigned =
    game.end_reason && !game.events.some(({ kind }) => END_OF_GAME_EVENTS.includes(kind));
  const news = isResigned ? [] : recentEvents(game);
  const challenges = news.filter(isChallenge).map(({ text }) => text);
  const others = news.filter((event) => !isChallenge(event)).map(({ text }) => text);
  const how = touchScreen.matches
    ? "Drag tiles, or tap a square and then tiles."
    : "Drag tiles to the board, or click a square and type. Shift + letter plays the blank.";
  const explained = !game.end_reason || news.some(({ kind }) => kind === "went_out");
  const sentences = explained ? others : [game.end_reason, ...others];
  return [
    headline(game),
    challenges.length > 0 && el("p", { class: "message" }, challenges.join(" ")),
    el("p", { class: "hint" }, sentences.join(" ") || (!news.length && isMyTurn(game) && how)),
  ];
}

/** @param {GameState} game */
function headline(game) {
  const { name } = game.players[game.to_move];
  if (game.result) return `Game over. ${game.result}`;
  if (game.waiting_for === "computer") return `${name} is thinking…`;
  if (isHandOver(game)) return `Pass the screen to ${name}`;
  if (game.awaits_acceptance) {
    const effect = game.ending === "last-turns" ? "was the last turn" : "went out";
    return `That play ${effect}: accept it, or challenge it`;
  }
  return isShared(game) ? `${name}, your turn` : "Your turn";
}

/**
 * What has happened since the last move of whoever looks next, or else that move.
 * @param {GameState} game
 */
function recentEvents({ events, seat, to_move }) {
  const own = events.findLastIndex(({ player, move }) => move && player === (seat ?? to_move));
  return events.slice(Math.min(own + 1, events.length - 1));
}

/** A turn lost by challenging is a pass with no move. @param {GameEvent} event */
function isChallenge({ kind, move }) {
  return kind === "withdrawn" || kind === "challenge_bonus" || (kind === "pass" && !move);
}

/** @type {Record<Analysis["method"], string>} */
const METHODS = {
  simulation: "By simulation",
  "pre-endgame": "By playing out the last draws",
  endgame: "By endgame search",
  equity: "By equity",
};

/** @param {State} state @param {(move: Candidate) => void} take */
export function showHints({ game, hints, preparing }, take) {
  const holder = byId("hints");
  if (preparing) showPreparing(holder, preparing);
  else if (!hints) fill(holder);
  else if (hints === "awaited") fill(holder, el("p", { class: "hint working" }, "Looking ahead…"));
  else {
    const why = el("p", { class: "hint hint-why" }, hints.plays[0]?.why);
    const lines = hints.plays.map((move) => line(move, take, () => fill(why, move.why)));
    const notices = hints.notices.map((text) => el("p", { class: "hint" }, ...withCode(text)));
    fill(
      holder,
      heading(hints),
      el("div", { class: "hint-lines" }, ...lines),
      why,
      hints.plays.some(({ danger }) => danger.length) &&
        dangerLegend(hints.method, hints.dangerous_score),
      game && keptLink(game),
      ...notices,
    );
  }
  if (holder.firstChild)
    holder.querySelector(":scope > :not(.heading)")?.scrollIntoView({ block: "nearest" });
}

/** @param {NonNullable<State["game"]>} game */
function keptLink({ id, seat, players }) {
  const path = gamePath(id, "inference") + queryString({ seat });
  return players.length === 2 && keptButton((signal) => runJob(path, null, { signal }));
}

/** @param {Analysis} hints */
function heading({ method, exact }) {
  return columnHeading([exact ? "Solved exactly" : METHODS[method], "Leave"], ["Score", "Win"]);
}

/** @param {Candidate} move @param {(move: Candidate) => void} take @param {() => void} explain */
function line(move, take, explain) {
  const unit = (/** @type {string} */ text) => el("span", { class: "unit" }, text);
  return el(
    "button",
    { class: "line", click: () => take(move), pointerenter: explain, focus: explain },
    moveName(move.play),
    el("span", { class: "secondary leave" }, screenReaderText("leave"), move.leave),
    el("b", { class: "number" }, move.score, unit(" pts")),
    el(
      "span",
      { class: "number secondary" },
      move.win !== null && formatPercent(move.win),
      move.win !== null && unit(" to win"),
    ),
  );
}
