/** The chart of a game: each player's score as a line, and the equity lost as bars below. */

import { fill, svg } from "../core/dom.js";
import { decimal } from "../parts/moves.js";

/** @typedef {import("../core/types.js").Review} Review */

const LEFT = 30;
const RIGHT = 6;
const SCORES = { top: 14, bottom: 92 };
const LOSSES = { top: 114, bottom: 146 };
const HEIGHT = 150;
const NARROWEST = 200;

/**
 * @param {HTMLElement} holder
 * @param {Review} review
 * @param {number} current The index of the turn that is shown.
 * @param {(index: number) => void} go
 */
export function drawChart(holder, { turns, players }, current, go) {
  const width = Math.max(holder.clientWidth, NARROWEST);
  const step = (width - LEFT - RIGHT) / turns.length;
  const x = (/** @type {number} */ index) => LEFT + (index + 0.5) * step;
  const scores = turns.flatMap((turn) => turn.scores);
  const topScore = roundUp(Math.max(...scores), 100);
  const topLoss = roundUp(Math.max(...turns.map((turn) => turn.equity_loss ?? 0)), 10);
  const scoreY = scale(Math.min(0, ...scores), topScore, SCORES);
  const lossY = scale(0, topLoss, LOSSES);

  /** @param {number} value @param {number} y */
  const gridLine = (value, y) => [
    svg("line", { x1: LEFT, x2: width - RIGHT, y1: y, y2: y }),
    svg("text", { x: LEFT - 5, y: y + 3.5, "text-anchor": "end" }, value),
  ];
  const columns = turns.map(({ turn, equity_loss }, index) => {
    const place = { x: LEFT + index * step, y: 0, width: step, height: HEIGHT, rx: 3 };
    const lost = equity_loss === null ? "not judged" : `${decimal(equity_loss)} equity lost`;
    const look = { class: index === current ? "column current" : "column", click: () => go(index) };
    return svg("rect", { ...place, ...look }, svg("title", {}, `Turn ${turn}: ${lost}`));
  });
  const lines = players.flatMap((_, seat) => {
    const points = turns.map((turn, index) => `${x(index)},${scoreY(turn.scores[seat])}`);
    const now = { cx: x(current), cy: scoreY(turns[current].scores[seat]), r: 3.5 };
    return [
      svg("polyline", { class: `seat-${seat}`, points: points.join(" ") }),
      svg("circle", { class: `mark seat-${seat}`, ...now }),
    ];
  });
  const bars = turns.map(({ player, equity_loss }, index) => {
    const y = lossY(equity_loss ?? 0);
    const thickness = Math.min(step * 0.64, 14);
    const place = { x: x(index) - thickness / 2, y, width: thickness, height: LOSSES.bottom - y };
    return svg("rect", { class: `mark seat-${player}`, rx: 1.5, ...place });
  });
  const label = "Chart of the scores and the equity lost. The list of turns has the figures.";
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
    ...columns,
    ...[0, topScore / 2, topScore].flatMap((value) => gridLine(value, scoreY(value))),
    ...[0, topLoss].flatMap((value) => gridLine(value, lossY(value))),
    svg("text", { x: LEFT + 2, y: SCORES.top - 4 }, "Score"),
    svg("text", { x: LEFT + 2, y: LOSSES.top - 4 }, "Equity lost"),
    ...lines,
    ...bars,
  );
  fill(holder, chart);
}

/** @param {number} value @param {number} unit */
function roundUp(value, unit) {
  return Math.max(1, Math.ceil(value / unit)) * unit;
}

/** @param {number} least @param {number} most @param {{top: number, bottom: number}} band */
function scale(least, most, { top, bottom }) {
  return (/** @type {number} */ value) =>
    bottom - ((value - least) / (most - least)) * (bottom - top);
}
