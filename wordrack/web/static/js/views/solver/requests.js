/** What the solver asks the server whenever its state changes. */

import { LatestRequest, post, runJob } from "../../core/api.js";
import { byId } from "../../core/dom.js";
import { setupQuery } from "../../core/setup.js";
import { EMPTY, withTiles } from "../../core/squares.js";
import { usesInference } from "../../parts/inference.js";
import { prepare } from "../../parts/progress.js";

/** @import {Store} from "../../core/store.js" */
/** @import {State} from "./state.js" */

export const FIRST_PLAYS = 50;
export const MOST_PLAYS = 1000;
const LONGER_SECONDS = 60;

export class Requests {
  #rankRequest = new LatestRequest(byId("plays"));
  #inspectRequest = new LatestRequest();
  #scoreRequest = new LatestRequest();
  #analyseRequest = new LatestRequest();
  #view;

  /** @param {Store<State>} view */
  constructor(view) {
    this.#view = view;
    view.react(
      (state) => this.#rank(state),
      (state) => this.#analyse(state),
      (state) => this.#inspect(state),
    );
  }

  /** @param {State} state */
  #rank(state) {
    const { setup, position, by, familiar, allBlanks, more } = state;
    this.#rankRequest.cancel();
    if (!mayAsk(state) || !position.rack || by === "analysis") return;
    const top = more ? MOST_PLAYS : FIRST_PLAYS;
    const request = { ...requestOf(state), by, top, familiar, merge_blanks: !allBlanks };
    const show = (/** @type {State["ranking"]} */ ranking) =>
      this.#view.set({ ranking, ranked: { position, more, familiar }, previewed: null });
    this.#rankRequest.send(
      async (signal) => {
        await prepare(setup, show, signal);
        return post("moves", request, signal);
      },
      show,
      show,
    );
  }

  /** @param {State} state */
  #analyse(state) {
    this.#analyseRequest.cancel();
    if (!mayAsk(state) || !state.position.rack || !state.analysing) return;
    const time = state.longer ? LONGER_SECONDS : null;
    const request = { ...requestOf(state), include: state.included, time, infer: usesInference() };
    const best = (/** @type {State["analysis"]} */ analysis) => this.#view.set({ analysis });
    const end = (/** @type {State["analysis"]} */ analysis) =>
      this.#view.set({ analysis, analysing: false });
    this.#analyseRequest.send(
      async (signal) => {
        await prepare(state.setup, best, signal);
        return runJob("analyse", request, { signal, best });
      },
      end,
      end,
    );
  }

  /** @param {State} state */
  #inspect(state) {
    this.#inspectRequest.cancel();
    if (!mayAsk(state)) return;
    const show = (/** @type {State["inspection"]} */ inspection) => this.#view.set({ inspection });
    this.#inspectRequest.send(
      async (signal) => {
        await prepare(state.setup, () => {}, signal, "index");
        return post("positions/inspect", requestOf(state), signal);
      },
      show,
      show,
    );
  }

  /** Ask what the word that has just been typed on the board scores. */
  scoreTypedWord() {
    const { state } = this.#view;
    const { setup, position, typedTiles: tiles } = state;
    const isCurrent = () =>
      this.#view.state.position === position && this.#view.state.setup === setup;
    this.#scoreRequest.cancel();
    if (!mayAsk(state) || !tiles.length) return;
    const board = withTiles(
      position.board,
      tiles.map((tile) => ({ ...tile, letter: EMPTY })),
    );
    const request = { ...requestOf(state), position: { ...state.position, board }, tiles };
    this.#scoreRequest.send(
      (signal) => post("score", request, signal),
      ({ move }) => isCurrent() && this.#view.set({ typed: move }),
      () => {}, // The inspection reports the same error.
    );
  }
}

/** @param {State} state */
export function requestOf({ setup, position }) {
  return { position, ...setupQuery(setup) };
}

/** @param {State} state */
function mayAsk({ open, setup, revision: _ }) {
  return open && Boolean(setup.lexicon);
}
