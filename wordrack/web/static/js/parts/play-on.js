/** The button that plays on from a position, and the dialog in which it asks against whom. */

import { get, post, queryString } from "../core/api.js";
import { el, fill, messageOf, showMessage } from "../core/dom.js";
import { address } from "../core/router.js";
import { setupQuery } from "../core/setup.js";
import { remember } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { CLOCK_HELP, clockOptions, lastOpponent, opponentsOf } from "./game-choices.js";
import { gamePath } from "./game-list.js";

/** @import {Query} from "../core/api.js" */
/** @import {GameOptions, Position, Review} from "../core/schema.js" */
/** @import {Setup} from "../core/setup.js" */
/** @import {Source} from "./study-button.js" */
/** @typedef {{path: string, query: Query, body: object, seats: number}} Start A request for a game. */

/** @param {Pick<Setup, "rules" | "lexicon">} setup @param {Position} position @returns {Start} */
export function fromPosition(setup, position) {
  const seats = position.scores.length;
  return { path: "play-on/position", query: setupQuery(setup), body: position, seats };
}

/** @param {Review} review @param {number} turn From 1. @param {Source} source @returns {Start} */
export function fromTurn(review, turn, { game, content, list }) {
  const seats = review.players.length;
  return content && !game
    ? { path: "play-on/file", query: { turn, ...setupQuery(review) }, body: content, seats }
    : { path: gamePath(game, "play-on"), query: { turn, lexicon: list }, body: {}, seats };
}

/** @param {HTMLElement} button @param {() => Start | null | undefined} startNow What is on show. */
export function allowPlayingOn(button, startNow) {
  button.title = "Play a game on from this position";
  button.addEventListener("click", async () => {
    const start = startNow();
    if (!start) return;
    try {
      ask(start, await get("game-options"));
    } catch (error) {
      toast(messageOf(error));
    }
  });
}

/** @param {Start} start @param {GameOptions} options */
function ask({ path, query, body, seats }, options) {
  if (document.getElementById("play-on")) return;
  const choices = opponentsOf(options).map(({ name, title }) =>
    el("option", { value: name, selected: name === lastOpponent() }, title),
  );
  const opponent = el("select", {}, ...choices);
  const clock = el("select", {}, ...clockOptions());
  const clockHelp = el("p", { class: "hint" });
  clock.addEventListener("change", () => fill(clockHelp, Boolean(clock.value) && CLOCK_HELP));
  const rules = options.challenges.map(({ name, title }) => el("option", { value: name }, title));
  const challenge = el("select", {}, ...rules);
  const problem = el("p", { class: "message error", role: "alert" });
  const begin = el("button", { class: "primary" }, "Start game");
  const dialog = el("dialog", { id: "play-on", "aria-labelledby": "play-on-title" });

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (begin.classList.contains("working")) return;
    begin.classList.add("working");
    remember("opponent", opponent.value);
    const players = ["human", ...Array(seats - 1).fill(opponent.value)];
    const chosen = { players, clock: clock.value, challenge: challenge.value };
    try {
      const game = await post(path + queryString({ ...query, ...chosen }), body);
      if (dialog.open) location.hash = address("play", { game: game.id });
    } catch (error) {
      showMessage(problem, messageOf(error));
      begin.classList.remove("working");
    }
  }

  const cancel = el("button", { type: "button", click: () => dialog.close() }, "Cancel");
  const form = el(
    "form",
    { class: "stack", submit },
    el("h2", { id: "play-on-title" }, "Play on from here"),
    el("p", {}, "You take the side to move, in a new game. Tiles that are not known are dealt."),
    el(
      "div",
      { class: "pair" },
      el("label", { class: "field" }, "Opponent", opponent),
      el("label", { class: "field" }, "Clock", clock),
    ),
    clockHelp,
    el("label", { class: "field" }, "Challenges", challenge),
    problem,
    el("div", { class: "row end answers" }, cancel, begin),
  );
  fill(dialog, form);
  dialog.addEventListener("close", () => dialog.remove());
  // The view behind has keys of its own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
}
