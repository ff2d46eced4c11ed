/** Requests that make and change decks. One runs at a time, and the numbers are loaded after it. */

import { ApiError, get, LatestRequest, post, queryString, runJob } from "../../core/api.js";
import { messageOf } from "../../core/dom.js";
import { downloadFrom } from "../../core/files.js";
import { plural } from "../../core/numbers.js";
import { chosenSetup, setupQuery } from "../../core/setup.js";
import { toast } from "../../core/toast.js";
import { describeAddition } from "../../parts/study-button.js";

/** @import {DeckResult, StudyMessage} from "../../core/schema.js" */
/**
 * @typedef {{signal: AbortSignal, progress: (step: import("./state.js").State["work"]) => void}} Watcher
 */

const MISTAKES = "mistakes";

export class Decks {
  #view;
  #statusRequest = new LatestRequest();
  #running = new AbortController();

  /** @param {import("./state.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  load() {
    const [{ choices }, setup] = [this.#view.state, chosenSetup()];
    this.#statusRequest.send(
      (signal) =>
        Promise.all([get("study", setupQuery(setup), signal), choices ?? get("study/choices")]),
      ([status, choices]) => this.#view.set({ status, choices, setup }),
      ({ message }) => this.#view.set({ error: message }),
    );
  }

  stop() {
    this.#running.abort();
  }

  /**
   * @param {string} deck
   * @param {boolean} hooks
   * @param {Record<string, string | boolean>} conditions
   */
  addSearch(deck, hooks, conditions) {
    this.#add("Making cards", "study/search", { deck, hooks, conditions });
  }

  /** @param {string} deck @param {string} stems */
  addStems(deck, stems) {
    this.#add("Making cards", "study/stems", { deck, stems });
  }

  /** @param {string} deck @param {number} count */
  addEndgames(deck, count) {
    this.#add("Finding endgames", "study/endgames", { deck, count });
  }

  /** Add cards by the chosen rules and list. @param {string} task @param {string} path @param {object} options */
  #add(task, path, options) {
    const asked = { ...options, ...setupQuery(chosenSetup()) };
    this.#run(task, async (watcher) => added(await runJob(path, asked, watcher)));
  }

  /** @param {string[]} player The spellings of a name. */
  addSavedGames(player) {
    const asked = { deck: MISTAKES, player };
    this.#run("Reviewing games", async (watcher) =>
      added(await runJob("study/games", asked, watcher)),
    );
  }

  /**
   * A file that is refused is named, and the others go on.
   * @param {string[]} player
   * @param {File[]} files
   */
  addFiles(player, files) {
    const { rules, lexicon } = chosenSetup();
    const query = { deck: MISTAKES, player, default_rules: rules.id, default_lexicon: lexicon };
    this.#run("Reviewing games", async ({ signal, progress }) => {
      const notices = new Set();
      let [cards, games] = [0, 0];
      for (const [done, file] of files.entries()) {
        progress({ task: "Reviewing games", done, total: files.length });
        try {
          const path = `study/game${queryString({ ...query, name: file.name })}`;
          /** @type {DeckResult} */
          const result = await post(path, file, signal);
          [cards, games] = [cards + result.added, games + 1];
          for (const notice of result.notices) notices.add(notice);
        } catch (error) {
          if (error instanceof ApiError && !error.status) throw error;
          notices.add(`Skipped ${file.name}: ${messageOf(error)}`);
        }
      }
      const message = `Added ${plural(cards, "card")} from ${plural(games, "game")}.`;
      return { message, notices: [...notices] };
    });
  }

  /** @param {string} deck @param {"remove" | "restore" | "switch"} action */
  change(deck, action) {
    const asked = { deck, action, ...setupQuery(chosenSetup()) };
    this.#run("Changing the deck", ({ signal }) => post("study/change", asked, signal));
  }

  /** @param {File} file */
  import(file) {
    const query = queryString({ name: file.name, ...setupQuery(chosenSetup()) });
    this.#run("Importing", ({ signal }) => post(`study/import${query}`, file, signal));
  }

  /** @param {boolean} anki */
  export(anki) {
    this.#run("Exporting", async ({ signal }) => {
      const name = await downloadFrom(`study/export${queryString({ anki })}`, signal);
      return { message: `Exported ${name}.`, notices: [] };
    });
  }

  /** @param {string} task @param {(watcher: Watcher) => Promise<StudyMessage>} work */
  async #run(task, work) {
    if (this.#view.state.work) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#view.set({ work: { task, done: 0, total: 0 }, error: "", notices: [] });
    try {
      const done = await work({ signal, progress: (work) => this.#view.set({ work }) });
      toast(done.message);
      this.#view.set({ work: null, notices: done.notices ?? [] });
    } catch (error) {
      this.#view.set({ work: null, notices: signal.aborted ? [] : [messageOf(error)] });
    }
    this.load();
  }
}

/** @param {DeckResult} result @returns {StudyMessage} */
function added(result) {
  return { message: describeAddition(result), notices: result.notices };
}
