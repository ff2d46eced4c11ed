/** The state of the Duplicate view. */

/** @import {DuplicateDraft, DuplicateList, DuplicateState} from "../../core/schema.js" */
/**
 * @typedef {object} State
 * @property {boolean} open Whether this view is the one on the screen.
 * @property {string | null} id The game that the address names. Without one, the lobby shows.
 * @property {import("../../core/setup.js").Setup | null} setup What a new game is played by.
 * @property {DuplicateList | null} saved
 * @property {boolean} listsDeleted Whether `saved` has the deleted games.
 * @property {string[]} moved The games deleted or restored since. They keep their place in the list.
 * @property {import("../../parts/progress.js").Preparing | null} preparing
 * @property {DuplicateState | null} game
 * @property {boolean} waiting Whether a step awaits the server's answer.
 * @property {string} error
 * @property {import("../../parts/placing/draft.js").Piece[]} draft
 * @property {number | null} held The id of the piece that was tapped and waits for a square.
 * @property {boolean} choosingBlank
 * @property {DuplicateDraft | null} scored What the placed tiles score, or why they are no play.
 */
/** @typedef {import("../../core/store.js").Store<State>} View */

/** @satisfies {Partial<State>} */
export const FRESH_TURN = { draft: [], held: null, choosingBlank: false, scored: null, error: "" };

/** @type {State} */
export const START = {
  open: false,
  id: null,
  setup: null,
  saved: null,
  listsDeleted: false,
  moved: [],
  preparing: null,
  game: null,
  waiting: false,
  ...FRESH_TURN,
};
