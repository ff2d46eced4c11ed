/** The saved games, as links. */

import { get } from "../core/api.js";
import { el, emptyState, fill, plural, reason } from "../core/dom.js";
import { address } from "../core/router.js";

/** @typedef {import("../core/types.js").GameSummary} GameSummary */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {HTMLElement} list
 * @param {"play" | "review"} view Only finished games can be reviewed.
 */
export async function listGames(list, view) {
  fill(list, el("p", { class: "empty" }, "Looking for saved games…"));
  try {
    /** @type {{games: GameSummary[]}} */
    const { games } = await get("games");
    const links = games.filter(({ over }) => over || view === "play").map((g) => link(g, view));
    const none =
      view === "play"
        ? emptyState("No games yet", "Every game is saved after each move, ready to resume here.")
        : emptyState("None yet", "A game that you play to its end appears here.");
    fill(list, ...(links.length ? links : [none]));
  } catch (error) {
    fill(list, el("p", { class: "message error" }, reason(error)));
  }
}

/** @param {GameSummary} game @param {string} view */
function link({ id, players, turns, over, modified }, view) {
  const scores = players.map(({ name, score }) => `${name} ${score}`).join(" · ");
  const action = view === "review" ? "Review" : over ? "Finished" : "Resume";
  return el(
    "a",
    { class: "saved-game", href: address(view, { game: id }) },
    el("b", { class: "name" }, scores),
    el("span", { class: "hint" }, `${plural(turns, "turn")} · ${WHEN.format(modified * 1000)}`),
    el("span", { class: action === "Finished" ? "hint action" : "badge action" }, action),
  );
}
