/** The state of the Play view, and what follows from it. */

/** @import {Draft as Scored, GameClock, GameState, Analysis} from "../../core/schema.js" */
/** @import {Store} from "../../core/store.js" */
/** @import {Piece} from "../../parts/placing/draft.js" */
/** @import {Setup} from "../../core/setup.js" */
/** @import {Preparing} from "../../parts/progress.js" */
/**
 * The lobby's form for a new game.
 * @typedef {object} NewGame
 * @property {Setup | null} setup
 * @property {Record<string, FormDataEntryValue>} fields What is filled in, by name.
 * @property {boolean} starting
 * @property {string} error
 */
/**
 * @typedef {object} Question
 * @property {"blank" | "exchange" | "pass" | "resign"} kind
 * @property {number[]} chosen The ids of the pieces to exchange.
 */
/**
 * @typedef {object} State
 * @property {boolean} open Whether this view is the one on the screen.
 * @property {NewGame} newGame
 * @property {string | null} id The game that the address names. Without one, the lobby shows.
 * @property {GameState | null} game
 * @property {GameClock | null} clock The latest reading. It changes while the game does not.
 * @property {string} gameError Why the game cannot be opened, or the computer cannot move.
 * @property {"" | "sent" | "slow"} action Whether a move or the like awaits the server's answer.
 * @property {Preparing | null} preparing The progress of the game's word graph.
 * @property {Piece[]} draft
 * @property {boolean} typing Whether the board has a cursor.
 * @property {number | null} held The id of the piece that was tapped and waits for a square.
 * @property {Scored | null} scored What the placed tiles score, or why they are no play.
 * @property {string} moveError Why the last thing that the player tried was not done.
 * @property {Analysis | "awaited" | null} hints
 * @property {Question | null} question
 */
/** @typedef {Store<State>} View */

/** All that belongs to one player's turn, and must not outlive it. @satisfies {Partial<State>} */
export const FRESH_TURN = {
  draft: [],
  held: null,
  scored: null,
  moveError: "",
  hints: null,
  question: null,
};

/** @satisfies {Partial<State>} */
export const NO_GAME = {
  id: null,
  game: null,
  clock: null,
  gameError: "",
  action: "",
  preparing: null,
  ...FRESH_TURN,
};

/** @type {State} */
export const START = {
  open: false,
  typing: false,
  newGame: { setup: null, fields: {}, starting: false, error: "" },
  ...NO_GAME,
};

/** The lobby also shows when the game in the address cannot be opened. @param {State} state */
export function isInLobby(state) {
  return state.open && !state.game && (!state.id || Boolean(state.gameError));
}

/** Whether the person at the screen may move. @param {GameState} game */
export function isMyTurn(game) {
  return game.waiting_for === "human" && game.seat === game.to_move;
}

/** Whether the next person has yet to take the screen. @param {GameState} game */
export function isHandOver(game) {
  return game.waiting_for === "human" && !isMyTurn(game);
}

/** Whether several people share the screen. @param {GameState} game */
export function isShared(game) {
  return game.players.filter(({ kind }) => kind === "human").length > 1;
}

/** @param {State} state */
export function mayPlaceTiles({ game, action }) {
  return game !== null && isMyTurn(game) && !game.awaits_acceptance && !action;
}
