/** The saved games, to find, open, delete and restore. */

import { get, LatestRequest, post } from "../core/api.js";
import { el, emptyState, fill, messageOf, showMessage } from "../core/dom.js";
import { formatNumber, plural } from "../core/numbers.js";
import { address } from "../core/router.js";
import { Store } from "../core/store.js";
import { damagedRow, gameRow } from "./game-row.js";

/** @import {Games, GameSummary} from "../core/schema.js" */
/** @import {Mover} from "./game-row.js" */
/**
 * @typedef {object} State
 * @property {Games | null} found
 * @property {string[]} moved The games deleted or restored since. They keep their place in the list.
 * @property {string} error
 */

const MS_PER_SECOND = 1000;
const GAMES_PER_PAGE = 30;
const DATE_FORMAT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const TITLES = { play: "Saved games", review: "Your finished games", sheet: "Score sheets" };
const EMPTY_LIST_TEXTS = {
  play: "Every game is saved after each move, ready to resume here.",
  review: "A game that you play to its end appears here.",
  sheet: "Every sheet is saved after each entry, ready to go on with here.",
};
const FILTERS = { "": "All", unfinished: "Unfinished", finished: "Finished", deleted: "Deleted" };

/** The API's path for a game, or for something of it. @param {string} id @param {string} [part] */
export function gamePath(id, part) {
  return `games/${encodeURIComponent(id)}${part ? `/${part}` : ""}`;
}

export class GameList {
  #list = el("div", { class: "games" });
  #error = el("p", { class: "message error", role: "alert" });
  #count = el("span", { class: "hint", role: "status" });
  #search = el("input", {
    class: "select",
    type: "search",
    maxlength: 100,
    placeholder: "Name or date",
    "aria-label": "Find a game",
  });
  #filter = el("select", { class: "select", "aria-label": "Which games" });
  #request = new LatestRequest(this.#list);
  #view = new Store(/** @type {State} */ ({ found: null, moved: [], error: "" }));
  #opensIn;

  /**
   * @param {HTMLElement} holder
   * @param {"play" | "review" | "sheet"} opensIn Only finished games can be reviewed.
   */
  constructor(holder, opensIn) {
    this.#opensIn = opensIn;
    this.#view.render((state) => this.#render(state));
    const playing = opensIn !== "review";
    fill(
      this.#filter,
      ...Object.entries(FILTERS).map(([value, name]) => el("option", { value }, name)),
    );
    this.#filter.value = playing ? "" : "finished";
    const title = el("h2", {}, TITLES[opensIn]);
    const finder = el(
      "div",
      { class: "finder", input: () => this.load() },
      this.#search,
      playing && this.#filter,
    );
    fill(
      holder,
      el("div", { class: "row apart" }, title, this.#count),
      finder,
      this.#error,
      this.#list,
    );
  }

  /** @param {GameSummary[]} [before] The games to keep above the next page of them. */
  load(before = []) {
    const moved = before.length ? this.#view.state.moved : [];
    const offset = before.filter(({ id }) => !moved.includes(id)).length;
    const query = {
      state: this.#filter.value,
      search: this.#search.value,
      offset,
      limit: GAMES_PER_PAGE,
    };
    this.#request.send(
      (signal) => get("games", { ...query, sheets: this.#opensIn === "sheet" }, signal),
      (/** @type {Games} */ page) => {
        const found = {
          ...page,
          games: [...before, ...page.games],
          total: page.total + before.length - offset,
        };
        this.#view.set({ found, moved, error: "" });
      },
      (error) => this.#view.set({ error: error.message }),
    );
  }

  /** @param {State} state */
  #render({ found, moved, error }) {
    showMessage(this.#error, error);
    if (!found) return;
    const { games, damaged, total } = found;
    const buttons = () => [...this.#list.querySelectorAll("button")];
    const focused = buttons().findIndex((button) => button.matches(":focus"));
    const isDeleted = (/** @type {{id: string}} */ { id }) =>
      moved.includes(id) !== (this.#filter.value === "deleted");
    const rows = [
      ...damaged.map((game) => damagedRow(game, isDeleted(game), this.#mover(game.id))),
      ...games.map((game) => this.#row(game, isDeleted(game))),
    ];
    const more = { class: "quiet", click: () => this.load(games) };
    fill(this.#count, total > 0 && plural(total, "game"));
    fill(
      this.#list,
      ...(rows.length ? rows : [this.#emptyState()]),
      games.length < total && el("button", more, "Show more games"),
    );
    buttons()[focused]?.focus({ preventScroll: true });
  }

  #emptyState() {
    const narrowed = this.#search.value || (this.#opensIn !== "review" && this.#filter.value);
    return narrowed
      ? emptyState("None found", "No saved game is like that.")
      : emptyState("None yet", EMPTY_LIST_TEXTS[this.#opensIn]);
  }

  /** @param {GameSummary} game @param {boolean} deleted */
  #row({ id, players, turns, over, modified, rules_title, sheet, played_on }, deleted) {
    const scores = players.map(({ name, score }) => `${name}: ${formatNumber(score)}`).join(" · ");
    const kind = sheet && this.#opensIn !== "sheet" ? ["Score sheet"] : [];
    const facts = [
      ...kind,
      ...(played_on ? ["From a position"] : []),
      rules_title,
      plural(turns, "turn"),
      DATE_FORMAT.format(modified * MS_PER_SECOND),
    ];
    const action = this.#opensIn === "review" ? "Review" : over ? "Finished" : "Resume";
    const view = sheet && this.#opensIn === "play" ? "sheet" : this.#opensIn;
    const href = address(view, { game: id });
    return gameRow({ title: scores, facts, action, href }, deleted, this.#mover(id));
  }

  /** @param {string} id @returns {Mover | null} */
  #mover(id) {
    return this.#opensIn === "review" ? null : (action) => this.#move(id, action);
  }

  /** @param {string} id @param {"delete" | "restore"} action */
  async #move(id, action) {
    try {
      const answer = await post(gamePath(id, action), {});
      const { moved } = this.#view.state;
      // The game gets a new id if its own is taken where it goes.
      if (answer.id !== id) this.load();
      else
        this.#view.set({
          moved: moved.includes(id) ? moved.filter((other) => other !== id) : [...moved, id],
          error: "",
        });
    } catch (error) {
      this.#view.set({ error: messageOf(error) });
    }
  }
}
