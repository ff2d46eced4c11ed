/** The solver's position as it is kept in the address. */

import { rules as standard } from "../core/setup.js";
import { EMPTY, EMPTY_ROWS, SIZE } from "../parts/board.js";

/** @typedef {import("../core/types.js").Position} Position */

/** The numbers that a CGP line may change. */
const NUMBERS = Object.keys(standard.numbers);

/** @type {Position} */
export const START = {
  board: EMPTY_ROWS,
  rack: "",
  scores: [0, 0],
  scoreless_turns: 0,
  opponent_rack: "",
  rules: {},
};

/**
 * The parts of a position that differ from the start. A number stands for empty squares.
 * @param {Position} position
 */
export function toQuery({ board, rack, scores, scoreless_turns, opponent_rack, rules }) {
  const rows = board.join("/").replace(/\.+/g, (run) => `${run.length}`);
  const changed = Object.entries(rules).filter(([name, value]) => value !== standard.numbers[name]);
  return {
    board: /[a-z]/i.test(rows) && rows,
    rack,
    scores: `${scores}` !== `${START.scores}` && scores.join(","),
    scoreless: scoreless_turns || null,
    opponent: opponent_rack,
    ...Object.fromEntries(changed),
  };
}

/**
 * The position in an address; null if it is damaged.
 * @param {URLSearchParams} query
 * @returns {Position | null}
 */
export function fromQuery(query) {
  const written = query.get("board")?.replace(/\d\d?/g, (count) => EMPTY.repeat(Number(count)));
  const board = written?.split("/") ?? EMPTY_ROWS;
  const scores = query.get("scores")?.split(",").map(Number) ?? START.scores;
  const scoreless_turns = Number(query.get("scoreless"));
  const changed = NUMBERS.filter((name) => query.has(name));
  const rules = Object.fromEntries(changed.map((name) => [name, Number(query.get(name))]));
  const whole =
    board.length === SIZE &&
    board.every((row) => row.length === SIZE && /^[a-z.]+$/i.test(row)) &&
    [...scores, scoreless_turns, ...Object.values(rules)].every(Number.isInteger);
  if (!whole) return null;
  const [rack, opponent_rack] = [query.get("rack") ?? "", query.get("opponent") ?? ""];
  return { board, rack, scores, scoreless_turns, opponent_rack, rules };
}

/** @param {Position} one @param {Position} other */
export function samePosition(one, other) {
  return JSON.stringify(toQuery(one)) === JSON.stringify(toQuery(other));
}
