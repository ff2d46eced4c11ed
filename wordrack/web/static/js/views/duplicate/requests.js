/** The requests of the Duplicate view. The server keeps the game and its time. */

import { get, isConflict, LatestRequest, post } from "../../core/api.js";
import { messageOf } from "../../core/dom.js";
import { address } from "../../core/router.js";
import { setupQuery } from "../../core/setup.js";
import { splitTiles } from "../../core/tiles.js";
import { newDraft, placements } from "../../parts/placing/draft.js";
import { prepare } from "../../parts/progress.js";
import { FRESH_TURN } from "./state.js";

/** @import {DuplicateState} from "../../core/schema.js" */
/** @import {Setup} from "../../core/setup.js" */

const MS_PER_SECOND = 1000;

/** @param {string} id @param {string} [step] */
const pathOf = (id, step) => `duplicates/${encodeURIComponent(id)}${step ? `/${step}` : ""}`;

export class DuplicateRequests {
  #view;
  #gameRequest = new LatestRequest();
  #listRequest = new LatestRequest();
  #scoreRequest = new LatestRequest();
  #timeUp = 0;

  /** @param {import("./state.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * Load the game in the address, or else the list of games. A step does not wait for this, since
   * the click that brings the window to the front may be on Play.
   */
  load() {
    const { id, listsDeleted } = this.#view.state;
    if (id) return this.#request((signal) => get(pathOf(id), {}, signal));
    this.#listRequest.send(
      (signal) => get("duplicates", { deleted: listsDeleted }, signal),
      (saved) => this.#view.set({ saved, moved: [] }),
      ({ message }) => this.#view.set({ error: message }),
    );
  }

  /** @param {string} id @param {"delete" | "restore"} action */
  async move(id, action) {
    try {
      const answer = await post(pathOf(id, action), {});
      // The game gets a new id if its own is taken where it goes.
      if (answer.id !== id) return this.load();
      const { moved } = this.#view.state;
      const others = moved.filter((other) => other !== id);
      this.#view.set({ moved: moved.includes(id) ? others : [...others, id], error: "" });
    } catch (error) {
      this.#view.set({ error: messageOf(error) });
    }
  }

  /** Drop what is under way. The server's clock runs on. */
  leave() {
    this.#gameRequest.cancel();
    this.#scoreRequest.cancel();
    clearTimeout(this.#timeUp);
    this.#view.set({ waiting: false });
  }

  /** @param {Setup} setup @param {object} options */
  start(setup, options) {
    if (this.#view.state.waiting) return;
    this.#send(async (signal) => {
      await this.#prepare(setup, signal);
      const game = await post("duplicates", { ...options, ...setupQuery(setup) }, signal);
      location.hash = address("duplicate", { game: game.id });
      return game;
    });
  }

  /** The list is made ready first, so that this takes none of the player's time. */
  showRack() {
    const { game, waiting } = this.#view.state;
    if (!game || waiting) return;
    this.#send(async (signal) => {
      await this.#prepare(game, signal);
      return post(pathOf(game.id, "rack"), { version: game.version }, signal);
    });
  }

  /** Hand in a typed move, or without one the tiles on the board. @param {string} move */
  answer(move) {
    const { game, draft, waiting } = this.#view.state;
    if (!game?.rack || waiting) return;
    const sent = { version: game.version, move, tiles: move ? [] : placements(draft) };
    this.#send((signal) => post(pathOf(game.id, "answer"), sent, signal));
  }

  /** Show a new draft, and ask what it scores. @param {import("./state.js").State["draft"]} draft */
  setDraft(draft) {
    const { game, scored } = this.#view.state;
    const tiles = placements(draft);
    this.#scoreRequest.cancel();
    this.#view.set({ draft, held: null, error: "", scored: tiles.length ? scored : null });
    if (!game || !tiles.length) return;
    this.#scoreRequest.send(
      (signal) => post(pathOf(game.id, "score"), { version: game.version, tiles }, signal),
      (answer) => this.#view.set({ scored: answer }),
      ({ message }) => this.#view.set({ scored: null, error: message }),
    );
  }

  /** @param {Setup} setup @param {AbortSignal} signal */
  #prepare(setup, signal) {
    return prepare(setup, (preparing) => this.#view.set({ preparing }), signal);
  }

  /** @param {(signal: AbortSignal) => Promise<DuplicateState>} request */
  #send(request) {
    this.#view.set({ waiting: true });
    this.#request(request);
  }

  /** @param {(signal: AbortSignal) => Promise<DuplicateState>} request */
  #request(request) {
    this.#gameRequest.send(
      request,
      (game) => this.#show(game),
      (error) => {
        this.#view.set({ waiting: false, error: messageOf(error) });
        if (isConflict(error)) this.load();
      },
    );
  }

  /** @param {DuplicateState} game */
  #show(game) {
    const isSameTurn = game.version === this.#view.state.game?.version;
    const draft = newDraft(splitTiles(game.rack ?? ""), []);
    if (!isSameTurn) this.#scoreRequest.cancel();
    this.#view.set({ ...(!isSameTurn && { ...FRESH_TURN, draft }), game, waiting: false });
    clearTimeout(this.#timeUp);
    if (!game.rack || game.seconds_left === null) return;
    // This is a pass, not what lies on the board: that would be late, and score 0 as well.
    this.#timeUp = setTimeout(() => this.answer("pass"), game.seconds_left * MS_PER_SECOND);
  }
}
