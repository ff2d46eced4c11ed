/** The solver's state, and the changes that Undo can take back. These functions only compute. */

import { sameSetup } from "../../core/setup.js";
import { tilesOn } from "../../core/squares.js";
import { Preparing } from "../../parts/progress.js";
import { startingPosition, toQuery } from "./position.js";

/** @import {Setup} from "../../core/setup.js" */
/** @import {Analysis, Inspection, Moves, Placement, Position, RankedPlay, ScoredMove, Square} from "../../core/schema.js" */
/** @import {Reading} from "./picture/dialog.js" */
/**
 * What Undo brings back.
 * @typedef {object} Step
 * @property {Setup} setup
 * @property {Position} position
 * @property {string | null} notice About where the position came from.
 * @property {string | null} missing The word list that it names, if that is not installed.
 */
/**
 * @typedef {object} Rest
 * @property {boolean} open
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {string} undoGroup What is being typed on. Changes in a row to one group are one step
 *   for Undo and for Back.
 * @property {boolean} typing Whether the board has a cursor.
 * @property {string} by "score", "equity" or "analysis".
 * @property {number} revision Goes up when a word or a preference changes, so that all is asked again.
 * @property {boolean} familiar
 * @property {boolean} allBlanks
 * @property {boolean} more Whether the long list of plays is wanted.
 * @property {"list" | "position" | "rack" | null} needed What the user must give before there are plays.
 * @property {Moves | Error | Preparing | null} ranking
 * @property {{position: Position, more: boolean, familiar: boolean} | null} ranked What `ranking` answers.
 * @property {Inspection | Error | null} inspection
 * @property {boolean} analysing
 * @property {boolean} longer Whether the analysis may take more than the usual time.
 * @property {Analysis | Error | Preparing | null} analysis
 * @property {string[]} included The user's own candidates.
 * @property {string} includeError Why the last of those was not added.
 * @property {number | null} ply The move of an endgame's line that is on the board.
 * @property {RankedPlay | null} previewed
 * @property {Placement[]} typedTiles The new tiles of the word just typed on the board.
 * @property {ScoredMove | null} typed The same tiles as a play, once the server has scored them.
 * @property {Square[]} last The squares of the play just placed.
 * @property {Reading} picture
 */
/** @typedef {Step & Rest} State */

/** What is reset whenever the position changes. */
const NEW_POSITION = {
  more: false,
  analysing: false,
  longer: false,
  analysis: null,
  included: [],
  includeError: "",
  ply: null,
  typedTiles: [],
  previewed: null,
  typed: null,
  last: [],
};

/** @param {Setup} setup @returns {Step} */
export function firstStep(setup) {
  return { setup, position: startingPosition(setup.rules), notice: null, missing: null };
}

/** @param {Setup} setup @returns {Omit<State, "picture">} */
export function firstState(setup) {
  return {
    ...firstStep(setup),
    ...NEW_POSITION,
    open: false,
    past: [],
    future: [],
    undoGroup: "",
    typing: false,
    by: "score",
    revision: 0,
    familiar: false,
    allBlanks: false,
    needed: neededFor(firstStep(setup)),
    ranking: null,
    ranked: null,
    inspection: null,
  };
}

/** Whether there is nothing to lose. @param {Step} step */
export function isUntouched({ setup, position }) {
  return !Object.values(toQuery(setup.rules, position)).some((value) => value || value === 0);
}

/**
 * The changes that lead to another position or setup.
 * @param {State} state
 * @param {Partial<Step>} changes
 * @param {string} [undoGroup] What was typed on, if they were typed.
 * @returns {Partial<State>}
 */
export function stepTo(state, changes, undoGroup = "") {
  const next = { ...stepOf(state), ...changes };
  const query = (/** @type {Step} */ step) =>
    JSON.stringify(toQuery(step.setup.rules, step.position));
  if (sameSetup(next.setup, state.setup) && query(next) === query(state)) {
    return { setup: next.setup, notice: next.notice, missing: next.missing };
  }
  const goesOn = undoGroup && undoGroup === state.undoGroup;
  const past = goesOn ? state.past : [...state.past, stepOf(state)];
  return { ...enterStep(state, next), undoGroup, past, future: [] };
}

/** @param {State} state @param {"past" | "future"} from @returns {Partial<State>} */
export function undoOrRedo(state, from) {
  const next = state[from].at(-1);
  if (!next) return {};
  const to = from === "past" ? "future" : "past";
  const stacks = { [from]: state[from].slice(0, -1), [to]: [...state[to], stepOf(state)] };
  return { ...enterStep(state, next), undoGroup: "", ...stacks };
}

/**
 * Answers stay up until new ones come, so that nothing flickers; but not those of another game.
 * @param {State} state
 * @param {Step} next
 */
function enterStep(state, next) {
  const sameGame = next.setup.rules.id === state.setup.rules.id;
  const answers = sameGame ? {} : { ranking: null, inspection: null };
  return { ...next, ...NEW_POSITION, needed: neededFor(next), ...answers };
}

/** @param {Step} step @returns {State["needed"]} */
function neededFor({ setup, position }) {
  if (!setup.lexicon) return "list";
  if (position.rack) return null;
  return tilesOn(position.board).length ? "rack" : "position";
}

/** @param {State} state @returns {Step} */
function stepOf({ setup, position, notice, missing }) {
  return { setup, position, notice, missing };
}

/**
 * An answer if it has come, and not an error or a wait.
 * @template T
 * @param {T | Error | Preparing | null} answer
 */
export function answerOrNull(answer) {
  return answer instanceof Error || answer instanceof Preparing ? null : answer;
}

/**
 * A move's latest figures, if an analysis is on show and has it.
 * @param {State} state
 * @param {RankedPlay} move
 */
export function candidateFor({ by, analysis }, move) {
  const plays = by === "analysis" ? answerOrNull(analysis)?.plays : undefined;
  return plays?.find(({ play }) => play === move.play);
}
