/** Starting a duplicate game, or picking one to go on with. */

import { byId, el, emptyState, fill } from "../../core/dom.js";
import { plural } from "../../core/numbers.js";
import { address } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { missingListAdvice, showNotices } from "../../parts/notices.js";
import { showPreparing } from "../../parts/progress.js";
import { totalsOf } from "./sheet.js";

/** @import {State} from "./state.js" */

const REMEMBERED = ["coordinates", "seconds"];

/** @param {(options: object) => void} start */
export function listenToLobby(start) {
  const form = byId("duplicate-new", HTMLFormElement);
  for (const name of REMEMBERED) {
    const menu = byId(`duplicate-${name}`, HTMLSelectElement);
    menu.value = recall(`duplicate.${name}`) ?? menu.value;
    menu.addEventListener("change", () => remember(`duplicate.${name}`, menu.value));
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { coordinates, seconds, seed } = Object.fromEntries(new FormData(form));
    // The seed stays text, since it may have more digits than a number here can hold.
    start({ coordinates, seconds: Number(seconds) || null, seed: seed || null });
  });
}

/** @param {State} state */
export function showNewGame({ setup, waiting, preparing }) {
  if (!setup) return;
  const { rules, lexicon } = setup;
  fill(byId("duplicate-setup"), lexicon && `${rules.title} · ${lexicon.toUpperCase()}`);
  fill(byId("duplicate-list-advice"), !lexicon && missingListAdvice(rules));
  if (preparing) showPreparing(byId("duplicate-preparing"), preparing);
  else fill(byId("duplicate-preparing"));
  const start = byId("duplicate-start", HTMLButtonElement);
  start.disabled = !lexicon;
  start.classList.toggle("working", waiting);
}

/** @param {State} state */
export function showSavedGames({ saved }) {
  if (!saved) return;
  showNotices(byId("duplicate-damaged"), saved.notices);
  const rows = saved.games.map((game) => {
    const { Score, Negative, Percentage } = totalsOf(game);
    const facts = [game.rules_title, plural(game.turn_count, "turn"), game.id];
    return el(
      "a",
      { class: "saved-game", href: address("duplicate", { game: game.id }) },
      el("b", {}, game.turn_count ? `${Score} · ${Negative} · ${Percentage}` : "Not begun"),
      el("span", { class: "hint" }, facts.join(" · ")),
      game.end_reason
        ? el("span", { class: "hint action" }, "Finished")
        : el("span", { class: "badge action" }, "Resume"),
    );
  });
  const none = emptyState("None yet", "Every game is saved after each move, ready to resume here.");
  fill(byId("duplicate-games"), ...(rows.length ? rows : [none]));
}
