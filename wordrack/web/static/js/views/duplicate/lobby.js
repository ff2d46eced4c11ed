/** Starting a duplicate game, or picking one to go on with. */

import { byId, emptyState, fill } from "../../core/dom.js";
import { plural } from "../../core/numbers.js";
import { address } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { damagedRow, gameRow } from "../../parts/game-row.js";
import { missingListAdvice } from "../../parts/notices.js";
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

/** @param {State} state @param {(id: string, action: "delete" | "restore") => void} move */
export function showSavedGames({ saved, listsDeleted, moved }, move) {
  const list = byId("duplicate-games");
  if (!saved) return fill(list);
  const buttons = () => [...list.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  const isDeleted = (/** @type {string} */ id) => moved.includes(id) !== listsDeleted;
  const rows = [
    ...saved.damaged.map((game) => damagedRow(game, isDeleted(game.id), move.bind(null, game.id))),
    ...saved.games.map((game) =>
      gameRow(describe(game), isDeleted(game.id), move.bind(null, game.id)),
    ),
  ];
  const none = listsDeleted
    ? emptyState("None found", "No duplicate game has been deleted.")
    : emptyState("None yet", "Every game is saved after each move, ready to resume here.");
  fill(list, ...(rows.length ? rows : [none]));
  buttons()[focused]?.focus({ preventScroll: true });
}

/** @param {import("../../core/schema.js").DuplicateTotals} game */
function describe(game) {
  const { Score, Negative, Percentage } = totalsOf(game);
  return {
    title: game.turn_count ? `${Score} · ${Negative} · ${Percentage}` : "Not begun",
    facts: [game.rules_title, plural(game.turn_count, "turn"), game.id],
    action: game.end_reason ? "Finished" : "Resume",
    href: address("duplicate", { game: game.id }),
  };
}
