/** What every form that starts a game offers: the opponents and the clocks. */

import { el } from "../core/dom.js";
import { plural } from "../core/numbers.js";
import { recall } from "../core/storage.js";

/** @import {GameOptions} from "../core/schema.js" */

export const TWO_PEOPLE = {
  name: "human",
  title: "Two people",
  help: "At this screen, with racks kept hidden.",
};
export const CLOCK_HELP =
  "For each player. Each minute begun beyond it costs 10 points, and over 10 minutes loses. " +
  "It runs on while you are in another tab, and stops when you leave the game or close it.";
const MINUTES = [1, 3, 5, 10, 15, 25, 45];

/** @param {GameOptions} options */
export const opponentsOf = ({ levels }) => [...levels, TWO_PEOPLE];

export const lastOpponent = () => recall("opponent") ?? "casual";

/** The options of a menu whose value is each player's minutes, or empty for no clock. */
export function clockOptions() {
  const timed = MINUTES.map((value) => el("option", { value }, plural(value, "minute")));
  return [el("option", { value: "" }, "None"), ...timed];
}
