/** The solver's position: in an address, after a move, and under other rules. */

import { address } from "../../core/router.js";
import { setupQuery } from "../../core/setup.js";
import { EMPTY, emptyRows, tilesOn, withTiles } from "../../core/squares.js";
import { BLANK, rackTile, removeTile, splitTiles } from "../../core/tiles.js";

/** @import {Setup} from "../../core/setup.js" */
/** @import {Position, RankedPlay, Rules} from "../../core/schema.js" */

/** @param {Rules} rules @returns {Position} */
export function startingPosition(rules) {
  return {
    board: emptyRows(rules),
    rack: "",
    scores: [0, 0],
    scoreless_turns: 0,
    opponent_rack: "",
    ending: endingNamed(rules.ending),
    last_turns: null,
    rules: rules.numbers,
    history: [],
  };
}

/** @param {string} name @returns {Position["ending"]} */
export function endingNamed(name) {
  return name === "home" || name === "last-turns" ? name : "tournament";
}

/**
 * The numbers of a position that differ from its game's.
 * @param {Rules} rules
 * @param {Position} position
 */
export function changedNumbers(rules, position) {
  const usual = new Map(Object.entries(rules.numbers));
  return Object.entries(position.rules).filter(([name, value]) => value !== usual.get(name));
}

/**
 * The parts of a position that differ from the start. A number stands for empty squares.
 * @param {Rules} rules
 * @param {Position} position
 */
export function toQuery(rules, position) {
  const { board, rack, scores, scoreless_turns, opponent_rack, ending } = position;
  return {
    board: tilesOn(board).length > 0 && board.join("/").replace(/\.+/g, (run) => `${run.length}`),
    rack,
    scores: `${scores}` !== "0,0" && scores.join(","),
    scoreless: scoreless_turns || null,
    opponent: opponent_rack,
    ending: ending !== rules.ending && ending,
    last: ending === "last-turns" && position.last_turns,
    history: position.history.join(","),
    ...Object.fromEntries(changedNumbers(rules, position)),
  };
}

/**
 * A link that opens a position in the solver.
 * @param {Setup} setup
 * @param {Position} position
 * @param {"score" | "equity" | "analysis"} [by]
 */
export function solverAddress(setup, position, by) {
  return address("solver", { ...toQuery(setup.rules, position), by, ...setupQuery(setup) });
}

/**
 * The position in an address; null if it is damaged.
 * @param {Rules} rules
 * @param {URLSearchParams} query
 * @returns {Position | null}
 */
export function fromQuery(rules, query) {
  const written = query.get("board")?.replace(/\d\d?/g, (count) => EMPTY.repeat(Number(count)));
  const numbers = Object.entries(rules.numbers).map(([name, usual]) => [
    name,
    Number(query.get(name) ?? usual),
  ]);
  const position = {
    board: written?.split("/") ?? emptyRows(rules),
    rack: (query.get("rack") ?? "").toUpperCase(),
    scores: query.get("scores")?.split(",").map(Number) ?? [0, 0],
    scoreless_turns: Number(query.get("scoreless")),
    opponent_rack: (query.get("opponent") ?? "").toUpperCase(),
    ending: endingNamed(query.get("ending") ?? rules.ending),
    last_turns: query.has("last") ? Number(query.get("last")) : null,
    rules: Object.fromEntries(numbers),
    history: query.get("history")?.split(",").filter(Boolean) ?? [],
  };
  const { scores, scoreless_turns, last_turns } = position;
  const counts = [...scores, scoreless_turns, last_turns ?? 0, ...Object.values(position.rules)];
  const whole = scores.length > 1 && counts.every(Number.isInteger) && fits(rules, position.board);
  return whole ? position : null;
}

/**
 * Whether a board has the size and the letters of a game.
 * @param {Rules} rules
 * @param {string[]} board
 */
function fits(rules, board) {
  const sizes = [board.length, ...board.map((row) => splitTiles(row).length)];
  return (
    sizes.every((size) => size === rules.premiums.length) &&
    tilesOn(board).every((tile) => rules.letters.includes(tile.toUpperCase()))
  );
}

/**
 * A position in another game; null if its board does not fit there.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Position | null}
 */
export function underRules(rules, position) {
  const board = tilesOn(position.board).length ? position.board : emptyRows(rules);
  const inSet = (/** @type {string} */ tile) => tile === BLANK || rules.letters.includes(tile);
  const opponent_rack = splitTiles(position.opponent_rack).filter(inSet).join("");
  const game = { ending: endingNamed(rules.ending), last_turns: null, rules: rules.numbers };
  return fits(rules, board) ? { ...position, board, opponent_rack, history: [], ...game } : null;
}

/**
 * The position for the same player after their move.
 * @param {Position} position
 * @param {RankedPlay} move
 */
export function afterMove(position, move) {
  return {
    ...position,
    board: withTiles(position.board, move.tiles),
    rack: move.leave,
    scores: position.scores.with(0, position.scores[0] + move.score),
    scoreless_turns: move.tiles.length ? 0 : position.scoreless_turns + 1,
    last_turns: null,
    history: [],
  };
}

/**
 * A position with another board. New tiles come off the other rack, and the history is lost.
 * @param {Position} position
 * @param {string[]} board
 */
export function withBoard(position, board) {
  const before = position.board.flatMap(splitTiles);
  const added = board
    .flatMap(splitTiles)
    .filter((tile, at) => tile !== EMPTY && tile !== before[at]);
  const held = splitTiles(position.opponent_rack);
  for (const tile of added) removeTile(held, rackTile(tile));
  return { ...position, board, opponent_rack: held.join(""), history: [] };
}

/**
 * A picture's position, with what was typed before it and that it does not show.
 * @param {Rules} rules
 * @param {Position} seen
 * @param {Position} before
 * @returns {Position}
 */
export function keepTypedDetails(rules, seen, before) {
  // With another rack on another board, the old scores are of another turn.
  const scores = seen.rack && tilesOn(before.board).length ? seen.scores : before.scores;
  const isInSet = splitTiles(before.rack).every((t) => t === BLANK || rules.letters.includes(t));
  return { ...seen, scores, rack: seen.rack || (isInSet ? before.rack : "") };
}
