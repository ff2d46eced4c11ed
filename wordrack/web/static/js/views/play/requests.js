/** The requests of the Play view, which keep the open game in step with the server. */

import { get, isConflict, LatestRequest, post, queryString, runJob } from "../../core/api.js";
import { messageOf } from "../../core/dom.js";
import { recall, remember } from "../../core/storage.js";
import { splitTiles } from "../../core/tiles.js";
import { gamePath } from "../../parts/game-list.js";
import { inferQuery } from "../../parts/inference.js";
import { newDraft, placements } from "../../parts/placing/draft.js";
import { prepare } from "../../parts/progress.js";
import { FRESH_TURN, NO_GAME } from "./state.js";
import { Timekeeper } from "./timekeeper.js";

/** @import {GameState} from "../../core/schema.js" */
/** @import {Piece} from "../../parts/placing/draft.js" */
/** @import {View} from "./state.js" */

// After this long without an answer, the page says that it is sending.
const SLOW_MS = 400;
// Long enough to see one's own play land before the reply does.
const COMPUTER_PAUSE_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 500;

export class GameRequests {
  #view;
  /** Loading and acting share it, so that an old answer never replaces a newer one. */
  #gameRequest = new LatestRequest();
  #scoreRequest = new LatestRequest();
  #hintRequest = new LatestRequest();
  /** For the computer's move, or for saying that an action is slow. */
  #timer = 0;
  #timekeeper;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#timekeeper = new Timekeeper(view, (game) => this.#show(game));
  }

  /** The game is no longer on the screen. */
  stopClock() {
    this.#timekeeper.stop();
  }

  /** Leave the open game, for another or for none. @param {string | null} id */
  leave(id) {
    clearTimeout(this.#timer);
    for (const request of [this.#gameRequest, this.#scoreRequest, this.#hintRequest])
      request.cancel();
    this.#view.set({ ...NO_GAME, id });
  }

  /** Fetch the game as it stands. @param {number | null} [seat] Whose rack to ask for. */
  load(seat = this.#view.state.game?.seat) {
    const { id, action } = this.#view.state;
    if (!id || action) return;
    this.#timekeeper.postpone();
    this.#gameRequest.send(
      async (signal) => this.#timekeeper.start(await get(gamePath(id), { seat }, signal), signal),
      (game) => this.#show(game),
      (error) => this.#view.set({ gameError: error.message }),
    );
  }

  /**
   * Send one action. It names the version that the player saw, so it cannot be applied twice.
   * @param {string} action
   * @param {object} [details]
   */
  act(action, details = {}) {
    const { game, action: underWay } = this.#view.state;
    if (!game || underWay) return;
    this.#timekeeper.postpone();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#view.set({ action: "slow" }), SLOW_MS);
    this.#view.set({ action: "sent", moveError: "" });
    const { id, version, seat } = game;
    const byComputer = action === "computer-move";
    this.#gameRequest.send(
      async (signal) => {
        if (byComputer) await this.#prepare(game, signal);
        else await this.#timekeeper.wake(game, signal);
        return post(gamePath(id, action), { version, seat, ...details }, signal);
      },
      (next) => this.#show(next),
      (error) => this.#recover(game, error, byComputer),
    );
  }

  /** Play the tiles that are on the board, if there are any. */
  submit() {
    const move = placements(this.#view.state.draft);
    if (move.length) this.act("move", { move });
  }

  /** Show a new draft, and ask what it scores. @param {Piece[]} draft */
  setDraft(draft) {
    const { game, scored } = this.#view.state;
    if (!game) return;
    const tiles = placements(draft);
    rememberRackOrder(game, draft);
    this.#scoreRequest.cancel();
    // The last answer stays up until the next one comes, so that the card does not flicker.
    this.#view.set({ draft, held: null, moveError: "", scored: tiles.length ? scored : null });
    if (!tiles.length) return;
    this.#scoreRequest.send(
      (signal) => post(gamePath(game.id, "score"), { tiles }, signal),
      (answer) => this.#view.set({ scored: answer }),
      (error) => this.#view.set({ scored: null, moveError: error.message }),
    );
  }

  /** Judge the tiles on the board again, and drop the hints, after a word was hidden or added. */
  followWords() {
    this.#hintRequest.cancel();
    this.#view.set({ hints: null });
    this.setDraft(this.#view.state.draft);
    if (this.#view.state.open) this.load();
  }

  /** Ask again for the hints, if they are shown. */
  refreshHints() {
    if (!this.#view.state.hints) return;
    this.#view.set({ hints: null });
    if (this.#view.state.open) this.toggleHints();
  }

  /** Ask for hints, or put them away. */
  toggleHints() {
    const { game, hints } = this.#view.state;
    this.#hintRequest.cancel();
    this.#view.set({ hints: hints ? null : "awaited", moveError: "" });
    if (!game || hints) return;
    this.#hintRequest.send(
      async (signal) => {
        await this.#prepare(game, signal);
        const query = queryString({ seat: game.seat, infer: inferQuery() });
        return runJob(gamePath(game.id, "hints") + query, null, { signal });
      },
      (answer) => this.#view.set({ hints: answer }),
      (error) => this.#view.set({ hints: null, moveError: error.message }),
    );
  }

  /** @param {GameState} next */
  #show(next) {
    const { game, draft } = this.#view.state;
    clearTimeout(this.#timer);
    this.#timekeeper.heard();
    const answered = { clock: next.clock, action: /** @type {const} */ (""), gameError: "" };
    if (next.waiting_for === "computer") {
      this.#timer = setTimeout(() => this.act("computer-move"), COMPUTER_PAUSE_MS);
    }
    if (next.version === game?.version && next.seat === game.seat) {
      // Changed words change the notices, but not the version.
      const hasNews = `${next.caveats}` !== `${game.caveats}`;
      this.#view.set({ game: hasNews ? next : game, ...answered });
      return;
    }
    this.#scoreRequest.cancel();
    this.#hintRequest.cancel();
    const unplayed = draft.filter(({ square }) => !square);
    if (game) rememberRackOrder(game, unplayed);
    const fresh = newDraft(splitTiles(next.rack ?? ""), recallRackOrder(next));
    this.#view.set({ ...FRESH_TURN, game: next, draft: fresh, ...answered });
  }

  /** @param {GameState} game @param {unknown} error @param {boolean} byComputer */
  #recover({ id, seat }, error, byComputer) {
    clearTimeout(this.#timer);
    const message = messageOf(error);
    this.#view.set({ action: "" });
    if (isConflict(error)) {
      this.#gameRequest.send(
        (signal) => get(gamePath(id), { seat }, signal),
        (game) => {
          this.#show(game);
          if (!byComputer) this.#view.set({ moveError: message });
        },
        (gameError) => this.#view.set({ gameError: gameError.message }),
      );
    } else this.#view.set(byComputer ? { gameError: message } : { moveError: message });
  }

  /** @param {GameState} game @param {AbortSignal} signal */
  #prepare(game, signal) {
    return prepare(game, (preparing) => this.#view.set({ preparing }), signal);
  }
}

/**
 * Each player's order of tiles outlasts a reload and a hand-over.
 * @param {GameState} game
 * @param {Piece[]} draft
 */
function rememberRackOrder(game, draft) {
  remember(orderKey(game), draft.map(({ tile }) => tile).join(""), "sessionStorage");
}

/** @param {GameState} game */
function recallRackOrder(game) {
  return splitTiles(recall(orderKey(game), "sessionStorage") ?? "");
}

/** @param {GameState} game */
function orderKey({ id, seat }) {
  return `order.${id}.${seat}`;
}
