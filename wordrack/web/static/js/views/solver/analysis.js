/**
 * An analysis: its candidates as their figures come in, an endgame's line, and the user's own
 * moves.
 */

import { post } from "../../core/api.js";
import {
  byId,
  el,
  errorLine,
  fill,
  messageOf,
  screenReaderText,
  showMessage,
} from "../../core/dom.js";
import { formatDecimal, formatNumber, formatSigned, plural } from "../../core/numbers.js";
import { label, splitTiles } from "../../core/tiles.js";
import { columnHeading, moveName } from "../../parts/moves.js";
import { Preparing, showPreparing } from "../../parts/progress.js";
import { MoveList } from "./move-list.js";
import { requestOf } from "./requests.js";
import { answerOrNull } from "./state.js";

/** @import {Analysis, Candidate} from "../../core/schema.js" */
/** @import {State} from "./state.js" */
/** @import {Actions} from "./view.js" */

// A smaller margin would be written as ±0.0.
const SMALLEST_MARGIN = 0.05;
const MOST_PAIRS = 8; // Of losing tiles, that a row has room for.
const LEAST_CHANCE = 0.001;

export class AnalysisPanel {
  #list = byId("candidates");
  #heading = columnHeading(["Play"], ["Score", "Win %", "Spread"]);
  /**
   * Each move's button is kept while its figures change, so that it keeps the pointer and the
   * focus.
   * @type {Map<string, HTMLElement>}
   */
  #lines = new Map();
  #moves;

  /** @param {() => State} state @param {Actions} actions */
  constructor(state, actions) {
    this.#moves = new MoveList(this.#list, actions);
    byId("analysis-run").addEventListener("click", () => {
      const { analysing, analysis } = state();
      actions.set({ analysing: !analysing, longer: Boolean(answerOrNull(analysis)), ply: null });
    });
    /** @param {number} steps */
    const step = (steps) => {
      const { ply, analysis } = state();
      const next = Math.min((ply ?? -1) + steps, (answerOrNull(analysis)?.line.length ?? 0) - 1);
      actions.set({ ply: next < 0 ? null : next, previewed: null });
    };
    byId("line-back").addEventListener("click", () => step(-1));
    byId("line-on").addEventListener("click", () => step(1));
    byId("own-form").addEventListener("submit", (event) => {
      event.preventDefault();
      include(state, actions);
    });
  }

  /** @param {State} state */
  showControls(state) {
    const { by, needed, analysing, analysis, ply } = state;
    const answer = answerOrNull(analysis);
    byId("analysis").hidden = by !== "analysis" || Boolean(needed);
    byId("analysis-run").classList.toggle("primary", !analysing && !answer);
    fill(byId("analysis-run"), analysing ? "Stop" : answer ? "Run longer" : "Analyse");
    byId("analysis-run").hidden =
      !analysing && Boolean(answer?.exact || answer?.method === "equity");
    fill(byId("analysis-status"), ...status(state));
    byId("analysis-status").classList.toggle("running", analysing);
    byId("line-steps").hidden = !answer?.line.length;
    byId("line-back").ariaDisabled = String(ply === null);
    byId("line-on").ariaDisabled = String(ply === (answer?.line.length ?? 0) - 1);
  }

  /**
   * When an analysis ends, bring the move that the user added last into view.
   * @param {State} state
   */
  revealIncluded({ analysing, included }) {
    if (!analysing) this.#lines.get(included.at(-1) ?? "")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {State} state */
  markPreviewed({ previewed }) {
    this.#moves.mark(previewed);
  }

  /** @param {State} state */
  showCandidates({ analysis, included }) {
    if (!analysis) fill(this.#list);
    else if (analysis instanceof Preparing) showPreparing(this.#list, analysis);
    else if (analysis instanceof Error) fill(this.#list, errorLine(analysis.message));
    else {
      const focused = this.#list.querySelector(":focus");
      this.#lines = new Map(
        analysis.plays.map((move) => {
          const line = this.#lines.get(move.play) ?? el("button", { class: "line" });
          fill(line, ...cells(move, analysis.method, included.includes(move.play)));
          return [move.play, this.#moves.attach(line, move)];
        }),
      );
      const children = [this.#heading, ...this.#lines.values()];
      const same = children.length === this.#list.children.length;
      if (!same || children.some((child, index) => child !== this.#list.children[index])) {
        fill(this.#list, ...children);
      }
      this.#moves.mark();
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    }
  }
}

/**
 * Add the typed move to the candidates, if it is legal.
 * @param {() => State} state
 * @param {Actions} actions
 */
async function include(state, actions) {
  const field = byId("own-move", HTMLInputElement);
  const asked = state();
  if (!field.value.trim()) return;
  try {
    const { play } = await post("moves/read", { ...requestOf(asked), move: field.value });
    if (state().position !== asked.position) return;
    field.value = "";
    actions.set({
      includeError: "",
      included: [...new Set([...state().included, play])],
      analysing: true,
      ply: null,
    });
  } catch (error) {
    actions.set({ includeError: messageOf(error) });
  }
}

/** @param {State} state */
export function showIncludeError({ includeError }) {
  showMessage(byId("own-error"), includeError);
  if (includeError) byId("own-error").scrollIntoView({ block: "nearest" });
}

/** @param {State} state */
function status({ analysis, analysing }) {
  const answer = answerOrNull(analysis);
  if (!answer)
    return [analysing ? "Starting…" : "Look ahead, to rank plays by the chance of winning."];
  const most = Math.max(...answer.plays.map(({ iterations }) => iterations));
  const unproved = answer.plays[0]?.exact ? "not proved best" : "not proved";
  const proof = answer.exact ? "exact" : analysing ? "searching" : unproved;
  const [name, extent] = {
    simulation: ["Simulation", plural(most, "iteration")],
    "pre-endgame": [
      "Pre-endgame",
      most && !answer.exact ? `an estimate from ${plural(most, "playout")}` : proof,
    ],
    endgame: ["Endgame", proof],
    equity: ["By equity", "no look ahead"],
  }[answer.method];
  return [el("b", {}, name), ` · ${extent}`];
}

/** An endgame's best line of play. @param {State} state */
export function showLine({ analysis, ply }) {
  const moves = (answerOrNull(analysis)?.line ?? []).map(({ move, mine }, index) =>
    el(
      "li",
      { class: mine ? "mine" : "theirs", "aria-current": index === ply && "step" },
      moveName(move.play),
      ` ${move.score}`,
    ),
  );
  fill(byId("best-line"), ...moves);
  byId("best-line").hidden = !moves.length;
}

/** What the bag may hold that loses: single tiles, or pairs. @param {Candidate} move */
function losingDraws({ losing_draws, losing_pairs }) {
  if (losing_pairs.length > MOST_PAIRS) return `one of ${losing_pairs.length} pairs`;
  const pairs = losing_pairs.map((pair) => splitTiles(pair).map(label).join("+"));
  return pairs.join(", ") || [...new Set(splitTiles(losing_draws))].map(label).join(" ");
}

/** @param {Candidate} move @param {Analysis["method"]} method @param {boolean} own */
function cells(move, method, own) {
  const { win, win_margin, spread, spread_margin, exact } = move;
  const margin = (/** @type {number} */ size) =>
    size >= SMALLEST_MARGIN && el("small", {}, ` ±${formatDecimal(size)}`);
  const rough = !exact && !spread_margin && el("small", { title: "Not proved" }, "≈");
  // Only a proved result is 0 % or 100 %.
  const shown = exact ? (win ?? 0) : Math.min(Math.max(win ?? 0, LEAST_CHANCE), 1 - LEAST_CHANCE);
  const chance =
    win === null ? ["–"] : [rough, formatDecimal(shown * 100), margin(win_margin * 100)];
  const gain = formatSigned(spread, method === "endgame" && exact ? formatNumber : formatDecimal);
  const losers = losingDraws(move);
  return [
    el("span", {}, moveName(move.play), " ", own && el("span", { class: "badge" }, "Yours")),
    el("span", { class: "number secondary" }, screenReaderText("score"), move.score),
    el("b", { class: "number" }, screenReaderText("winning chance"), ...chance),
    el("span", { class: "number" }, screenReaderText("spread"), rough, gain, margin(spread_margin)),
    Boolean(win) &&
      losers &&
      el("span", { class: "hint losers" }, `Loses if the bag holds ${losers}`),
  ];
}
