/**
 * What the board does not show: the scores, the other rack, the game's numbers and the unseen
 * tiles.
 */

import { byId, el, fill } from "../../core/dom.js";
import { formatNumber, plural } from "../../core/numbers.js";
import { spellTiles, splitTiles } from "../../core/tiles.js";
import { RackField } from "../../parts/rack.js";
import { showUnseen } from "../../parts/unseen.js";
import { changedNumbers, endingNamed } from "./position.js";
import { answerOrNull } from "./state.js";

/** @import {Position} from "../../core/schema.js" */
/** @import {State} from "./state.js" */
/** @import {Actions} from "./view.js" */

/** @type {Record<string, string>} */
const SHORT_NAMES = {
  bingo_bonus: "bonus",
  exchange_minimum: "exchange from",
  scoreless_limit: "scoreless limit",
};

export class FactsDialog {
  #dialog = byId("facts-dialog", HTMLDialogElement);
  #form = byId("facts-form", HTMLFormElement);
  #otherRack;
  /** @type {Position | null} */
  #position = null;

  /** @param {Actions} actions */
  constructor({ edit, set }) {
    this.#otherRack = new RackField(byId("other-rack"), byId("other-add-blank"), (opponent_rack) =>
      edit({ opponent_rack }, "facts"),
    );
    this.#otherRack.describe("The other rack", "Their tiles, if you know any");
    byId("solver-facts").addEventListener("click", () => {
      this.#fillForm();
      this.#dialog.showModal();
    });
    byId("swap-sides").addEventListener("click", () => {
      if (!this.#position) return;
      const { rack, opponent_rack, scores } = this.#position;
      const turned = [...scores.slice(1), scores[0]];
      edit({ rack: opponent_rack, opponent_rack: rack, scores: turned, history: [] }, "facts");
      this.#fillForm();
    });
    this.#form.addEventListener("input", () => edit(this.#read(), "facts"));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#dialog.close();
    });
    this.#dialog.addEventListener("close", () => set({ undoGroup: "" }));
  }

  /** @param {State} state */
  show({ setup: { rules }, position, inspection }) {
    this.#position = position;
    const { scores, opponent_rack, scoreless_turns, ending, last_turns } = position;
    const hasLastTurns = ending === "last-turns";
    byId("last-turns-field").hidden = !hasLastTurns;
    const facts = [
      opponent_rack && `other rack ${spellTiles(rules, splitTiles(opponent_rack))}`,
      ...changedNumbers(rules, position).map(([name, value]) => `${SHORT_NAMES[name]} ${value}`),
      scoreless_turns > 0 && `${scoreless_turns} scoreless`,
      ending !== rules.ending && `${ending} ending`,
      hasLastTurns && last_turns && `${plural(last_turns, "turn")} left`,
    ].filter(Boolean);
    const score = el("b", {}, `Score ${scores.map(formatNumber).join("–")}`);
    fill(byId("facts-summary"), score, ...facts.map((fact) => ` · ${fact}`));
    this.#otherRack.show(rules, opponent_rack);

    const seen = answerOrNull(inspection);
    for (const id of ["solver-unseen", "facts-unseen"]) {
      byId(id).hidden = !seen;
      if (seen) showUnseen(byId(id), rules, seen.unseen, seen.bag);
    }
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  #fillForm() {
    if (!this.#position) return;
    const { scores, scoreless_turns, ending, rules } = this.#position;
    const values = { own: scores[0], other: scores[1], scoreless_turns, ending, ...rules };
    for (const [name, value] of Object.entries(values)) this.#field(name).value = `${value}`;
    const lastTurns = this.#field("last_turns");
    lastTurns.value = `${this.#position.last_turns ?? ""}`;
    lastTurns.max = `${scores.length}`;
  }

  /** The form's values. One that is half typed or out of range leaves its number as it was. */
  #read() {
    if (!this.#position) return {};
    const { scores, scoreless_turns, rules } = this.#position;
    /** @param {string} name @param {number} old */
    const number = (name, old) =>
      this.#field(name).validity.valid ? Number(this.#field(name).value) : old;
    const numbers = Object.entries(rules).map(([name, old]) => [name, number(name, old)]);
    return {
      scores: [number("own", scores[0]), number("other", scores[1]), ...scores.slice(2)],
      scoreless_turns: number("scoreless_turns", scoreless_turns),
      last_turns: number("last_turns", this.#position.last_turns ?? 0) || null,
      ending: endingNamed(this.#field("ending").value),
      rules: Object.fromEntries(numbers),
    };
  }
}
