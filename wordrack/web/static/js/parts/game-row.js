/** A line in a list of saved games, with the button that deletes the game or restores it. */

import { el, withCode } from "../core/dom.js";
import { iconButton } from "../core/icons.js";

/** @typedef {(action: "delete" | "restore") => void} Mover */

/**
 * @param {{title: string, facts: string[], action: string, href: string}} game
 * @param {boolean} deleted
 * @param {Mover | null} move Without it, there is no button.
 */
export function gameRow({ title, facts, action, href }, deleted, move) {
  const game = el(
    deleted ? "div" : "a",
    { class: "saved-game", href: !deleted && href },
    el(deleted ? "s" : "b", {}, title),
    el("span", { class: "hint" }, facts.join(" · ")),
    !deleted &&
      el("span", { class: action === "Finished" ? "hint action" : "badge action" }, action),
  );
  return el("div", { class: "game-row" }, game, move && deleteButton(title, deleted, move));
}

/**
 * @param {import("../core/schema.js").DamagedGame} game
 * @param {boolean} deleted
 * @param {Mover | null} move
 */
export function damagedRow({ id, problem }, deleted, move) {
  const game = el(
    "div",
    { class: "saved-game" },
    el(deleted ? "s" : "b", { class: "name" }, id),
    el("span", { class: "hint" }, ...withCode(problem)),
    el("span", { class: "badge bad action" }, "Damaged"),
  );
  return el("div", { class: "game-row" }, game, move && deleteButton(id, deleted, move));
}

/** @param {string} name @param {boolean} deleted @param {Mover} move */
function deleteButton(name, deleted, move) {
  if (deleted) return el("button", { click: () => move("restore") }, "Restore");
  return iconButton("bin", `Delete ${name}`, () => move("delete"));
}
