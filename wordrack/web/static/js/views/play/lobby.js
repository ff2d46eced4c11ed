/** Starting a game, or picking one to resume. */

import { get, post } from "../../core/api.js";
import { byId, checkRadio, el, fill, messageOf, showMessage } from "../../core/dom.js";
import { address } from "../../core/router.js";
import { setupQuery } from "../../core/setup.js";
import { remember } from "../../core/storage.js";
import {
  CLOCK_HELP,
  clockOptions,
  lastOpponent,
  opponentsOf,
  TWO_PEOPLE,
} from "../../parts/game-choices.js";
import { GameList } from "../../parts/game-list.js";
import { missingListAdvice } from "../../parts/notices.js";

/** @import {Setup} from "../../core/setup.js" */
/** @import {GameOptions, Option} from "../../core/schema.js" */
/** @import {NewGame, State, View} from "./state.js" */

/**
 * Fetched when the lobby first opens: on the site, that loads code which the other views do without.
 * @type {GameOptions}
 */
let options;
/** The menus whose choice is explained under them, by the name of their field. */
const ruleMenus = () => Object.entries({ challenge: options.challenges, ending: options.endings });

export class Lobby {
  #form = byId("new-game", HTMLFormElement);
  #games = new GameList(byId("saved-games"), "play");
  #view;
  /** @type {Promise<void> | null} */
  #filling = null;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#form.addEventListener("change", () => this.#update({ error: "" }));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
  }

  /** @param {Setup} setup */
  open(setup) {
    this.offer(setup);
    this.#games.load();
  }

  /** Offer a new game under these rules. @param {Setup} setup */
  async offer(setup) {
    this.#filling ??= fillForm();
    try {
      await this.#filling;
    } catch (error) {
      this.#filling = null;
      return showMessage(byId("new-game-error"), messageOf(error));
    }
    if (setup.rules.id !== this.#view.state.newGame.setup?.rules.id) {
      byId("ending-rule", HTMLSelectElement).value = setup.rules.ending;
    }
    this.#update({ setup, starting: false, error: "" });
  }

  /** @param {Partial<NewGame>} changes */
  #update(changes) {
    const fields = Object.fromEntries(new FormData(this.#form));
    this.#view.set({ newGame: { ...this.#view.state.newGame, ...changes, fields } });
  }

  async #start() {
    const { setup, starting } = this.#view.state.newGame;
    if (!setup || starting) return;
    const { opponent, first, second, starts, challenge, ending, clock } = Object.fromEntries(
      new FormData(this.#form),
    );
    const twoPeople = opponent === TWO_PEOPLE.name;
    const [players, names] = [
      ["human", opponent],
      [first, twoPeople ? second : ""],
    ];
    if (!twoPeople && starts === "computer") {
      players.reverse();
      names.reverse();
    }
    remember("opponent", String(opponent));
    this.#update({ starting: true, error: "" });
    try {
      const chosen = { players, names, challenge, ending, clock: Number(clock) || null };
      const game = await post("games", { ...chosen, ...setupQuery(setup) });
      location.hash = address("play", { game: game.id });
    } catch (error) {
      this.#update({ starting: false, error: messageOf(error) });
    }
  }
}

async function fillForm() {
  options = await get("game-options");
  fill(byId("opponents"), ...opponentsOf(options).map(opponentChoice));
  checkRadio(byId("opponents"), lastOpponent());
  fill(byId("clock-minutes"), ...clockOptions());
  for (const [field, choices] of ruleMenus()) {
    fill(
      byId(`${field}-rule`),
      ...choices.map(({ name, title }) => el("option", { value: name }, title)),
    );
  }
}

/** @param {State} state */
export function showLobby({ newGame: { setup, fields, starting, error } }) {
  if (!setup) return;
  const { rules, lexicon } = setup;
  fill(byId("new-game-setup"), lexicon && `${rules.title} · ${lexicon.toUpperCase()}`);
  fill(byId("new-game-list"), !lexicon && missingListAdvice(rules));
  const opponent = opponentsOf(options).find(({ name }) => name === fields.opponent);
  const twoPeople = opponent === TWO_PEOPLE;
  fill(byId("opponent-help"), opponent?.help);
  byId("second-name").hidden = !twoPeople;
  byId("who-starts").hidden = twoPeople;
  for (const [field, choices] of ruleMenus()) {
    fill(byId(`${field}-rule-help`), choices.find(({ name }) => name === fields[field])?.help);
  }
  fill(byId("clock-help"), Boolean(fields.clock) && CLOCK_HELP);
  const limit = rules.numbers.scoreless_limit;
  fill(byId("scoreless-help"), limit > 0 && `${limit} scoreless turns in a row also end the game.`);
  const start = byId("start-game", HTMLButtonElement);
  start.disabled = !lexicon;
  start.classList.toggle("working", starting);
  showMessage(byId("new-game-error"), error);
  if (error) byId("new-game-error").scrollIntoView({ block: "nearest" });
}

/**
 * An opponent, drawn as a tile whose value is its level.
 * @param {Option} option
 * @param {number} index
 */
function opponentChoice({ name, title, help }, index) {
  const rank = index < options.levels.length && index + 1;
  return el(
    "label",
    { class: "choice", title: help },
    el("input", { type: "radio", name: "opponent", value: name }),
    el("span", { class: "tile", "data-value": rank, "aria-hidden": true }, title.slice(0, 1)),
    el("b", {}, title),
    el("span", { class: "screen-reader-only" }, help),
  );
}
