/** The state of the Study view. */

/** @import {Marked, NextCard, StudyChoices, StudyStatus} from "../../core/schema.js" */
/** @import {Piece} from "../../parts/placing/draft.js" */
/** @import {Progress} from "../../parts/progress.js" */
/**
 * @typedef {object} State
 * @property {boolean} quizzing Whether a quiz is open, rather than the decks.
 * @property {string} error
 * @property {StudyStatus | null} status
 * @property {StudyChoices | null} choices
 * @property {import("../../core/setup.js").Setup | null} setup What new decks are made for.
 * @property {Progress | null} work
 * @property {string[]} notices
 * @property {string} deck That of the quiz; empty for all.
 * @property {boolean} drill Whether it asks every card of the deck, and saves nothing.
 * @property {NextCard | null} current
 * @property {number} shownAt When the card appeared, by `performance.now`.
 * @property {boolean} judging Whether a move is being marked, which may take a search.
 * @property {Marked} marked
 * @property {number[]} tapped The places on the rack of the tiles that spell the guess.
 * @property {Piece[]} draft The card's tiles, each on the rack or on the board.
 * @property {boolean} choosingBlank
 * @property {{id: number, tiles: string, correct: boolean}[]} marks Of the cards answered so far.
 */
/** @typedef {import("../../core/store.js").Store<State>} View */

/**
 * What each card starts with.
 * @type {Pick<State, "judging" | "marked" | "tapped" | "draft" | "choosingBlank">}
 */
export const UNANSWERED = {
  judging: false,
  marked: { kept: [], found: [], wrong: [], refused: [], result: null },
  tapped: [],
  draft: [],
  choosingBlank: false,
};

/** @type {State} */
export const START = {
  quizzing: false,
  error: "",
  status: null,
  choices: null,
  setup: null,
  work: null,
  notices: [],
  deck: "",
  drill: false,
  current: null,
  shownAt: 0,
  marks: [],
  ...UNANSWERED,
};

/** The card that waits for an answer, if any. @param {State} state */
export function openCard({ quizzing, current, marked }) {
  return quizzing && !marked.result ? (current?.card ?? null) : null;
}
