/** The state of the Review view. */

import { inferQuery } from "../../parts/inference.js";

/** @import {Review} from "../../core/schema.js" */
/** @import {Progress} from "../../parts/progress.js" */
/**
 * Which game is open and how it is judged, as the address has it. What is empty is left to the game.
 * @typedef {object} Source
 * @property {string} game The id of a saved game.
 * @property {string} file The name of an upload.
 * @property {string} upload Its key, since two files may share a name.
 * @property {string} rules
 * @property {string} list
 * @property {string} depth
 * @property {string} infer "false" if inference is switched off. The address does not have this.
 */
/**
 * @typedef {object} State
 * @property {Source} source
 * @property {Review | null} review It stays up while the same game is judged again.
 * @property {Source | null} reviewed The source that `review` answers.
 * @property {Progress | null} work How far a review has got.
 * @property {string} error
 * @property {number} current The index of the turn that is shown.
 * @property {boolean} bestShown Whether the board has the best move, rather than the one played.
 * @property {string} plotted What the chart shows: "chance" or "score".
 */

/** @param {URLSearchParams} query @returns {Source} */
export function readSource(query) {
  const read = (/** @type {string} */ name) => query.get(name) ?? "";
  return {
    game: read("game"),
    file: read("file"),
    upload: read("upload"),
    rules: read("rules"),
    list: read("list"),
    depth: read("depth"),
    infer: inferQuery(),
  };
}

/** @param {Source} one @param {Source | null} other */
export function sameSource(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Whether two sources are one game, however it is judged.
 * @param {Source} one
 * @param {Source} other
 */
export function isSameGame(one, other) {
  return one.game === other.game && one.upload === other.upload;
}

/** @type {State} */
export const START = {
  source: readSource(new URLSearchParams()),
  review: null,
  reviewed: null,
  work: null,
  error: "",
  current: 0,
  bestShown: false,
  plotted: "chance",
};
