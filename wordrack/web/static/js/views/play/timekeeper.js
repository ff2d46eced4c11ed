/**
 * Tells the server that a timed game is still open, even in a hidden tab. The server keeps the
 * clock, and takes a long silence to mean that the game was put away.
 */

import { LatestRequest, post } from "../../core/api.js";
import { gamePath } from "../../parts/game-list.js";

/** @import {GameState} from "../../core/schema.js" */
/** @import {View} from "./state.js" */

const INTERVAL_MS = 5000;

export class Timekeeper {
  #view;
  #answered;
  #request = new LatestRequest();
  #timer = 0;
  #lastHeard = 0;

  /** @param {View} view @param {(game: GameState) => void} answered */
  constructor(view, answered) {
    this.#view = view;
    this.#answered = answered;
    document.addEventListener("visibilitychange", () => this.#report());
  }

  /** The server has just answered about the game. */
  heard() {
    this.#lastHeard = Date.now();
    this.postpone();
  }

  /** Report in a while. A report under way is dropped, so that it cannot undo a newer answer. */
  postpone() {
    clearTimeout(this.#timer);
    this.#request.cancel();
    this.#timer = setTimeout(() => this.#report(), INTERVAL_MS);
  }

  /**
   * Run the clock of a game that is being opened, and return the game as it then stands.
   * @param {GameState} game
   * @param {AbortSignal} signal
   * @returns {Promise<GameState>}
   */
  async start(game, signal) {
    return isTimed(game) && this.#view.state.open ? send(game, true, signal) : game;
  }

  /**
   * Before a move, account for any silence: a device that slept must not lose on time.
   * @param {GameState} game
   * @param {AbortSignal} signal
   */
  async wake(game, signal) {
    if (Date.now() - this.#lastHeard > 2 * INTERVAL_MS) await this.start(game, signal);
  }

  /** Stop the clock of the open game. If this is lost, the silence stops it. */
  stop() {
    const { game } = this.#view.state;
    this.postpone();
    if (game && isTimed(game)) send(game, false).catch(() => {});
  }

  #report() {
    const { game, open, action, hints } = this.#view.state;
    if (!open || !game || !isTimed(game)) return;
    const isWaiting = action || hints === "awaited" || game.waiting_for === "computer";
    if (isWaiting) return this.postpone();
    this.#request.send(
      (signal) => send(game, true, signal),
      this.#answered,
      () => this.postpone(),
    );
  }
}

/** @param {GameState} game */
function isTimed({ clock, result }) {
  return clock !== null && !result;
}

/** @param {GameState} game @param {boolean} running @param {AbortSignal} [signal] */
function send({ id, seat }, running, signal) {
  return post(gamePath(id, "clock"), { running, hidden: document.hidden, seat }, signal);
}
