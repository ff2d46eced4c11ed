/** What the opponent probably kept, and the switch that says whether analyses allow for it. */

import { LatestRequest } from "../core/api.js";
import { byId, el, errorLine, fill, withCode } from "../core/dom.js";
import { formatPercent } from "../core/numbers.js";
import { recall, remember } from "../core/storage.js";
import { label, splitTiles } from "../core/tiles.js";

/** @import {Inference, KeptTile} from "../core/schema.js" */

// A tile stands out if its chance is so much above the usual one, or below it.
const NOTABLE = 0.05;

/** @type {(() => void)[]} */
const listeners = [];
const request = new LatestRequest();
const answer = el("div", { class: "stack", role: "status" });
const box = Object.assign(document.createElement("input"), { type: "checkbox", id: "use-kept" });
const dialog = /** @type {HTMLDialogElement} */ (
  el(
    "dialog",
    { id: "kept", "aria-labelledby": "kept-title" },
    el(
      "div",
      { class: "stack" },
      el("h2", { id: "kept-title", tabindex: -1, autofocus: true }, "What they probably kept"),
      answer,
      el(
        "div",
        { class: "row apart answers" },
        el("label", {}, box, " Use in analyses, hints and reviews"),
        el("button", { class: "primary", click: () => dialog.close() }, "Done"),
      ),
    ),
  )
);
byId("main").append(dialog);
box.checked = recall("infer") !== "false";
box.addEventListener("change", () => {
  remember("infer", `${box.checked}`);
  for (const listener of listeners) listener();
});
dialog.addEventListener("close", () => request.cancel());
dialog.addEventListener("keydown", (event) => event.stopPropagation()); // Not the view's shortcuts.
addEventListener("hashchange", () => dialog.close());

/** Whether the opponent's racks are to be dealt by what they probably kept. */
export function usesInference() {
  return box.checked;
}

/** The value of `infer` for a query string. */
export function inferQuery() {
  return usesInference() ? "" : "false";
}

/** Call back whenever the switch is turned. @param {() => void} listener */
export function onInferenceSwitch(listener) {
  listeners.push(listener);
}

/**
 * A button that shows what the opponent probably kept.
 * @param {(signal: AbortSignal) => Promise<Inference>} ask
 */
export function keptButton(ask) {
  const click = () => {
    fill(answer, el("p", { class: "hint working" }, "Trying their possible racks…"));
    dialog.showModal();
    request.send(ask, show, ({ message }) => fill(answer, errorLine(message)));
  };
  return el("button", { class: "link hint see-kept", type: "button", click }, "What they kept");
}

/** @param {Inference} inference */
function show({ summary, tiles, leaves, sampled, notices }) {
  const likeliest = leaves.map(({ leave, chance }) =>
    el("li", {}, el("b", {}, splitTiles(leave).map(label).join("")), ` ${formatPercent(chance)}`),
  );
  const figures = [
    el("p", { class: "hint" }, "The chance of each tile, and in brackets that of a random leave."),
    el("ul", { class: "kept-tiles" }, ...tiles.map(tileItem)),
    el("h3", { class: "caption" }, `The likeliest leaves${sampled ? " of a sample" : ""}`),
    el("ul", { class: "kept-leaves" }, ...likeliest),
  ];
  fill(
    answer,
    el("p", {}, ...withCode(summary)),
    ...(leaves.some(({ leave }) => leave) ? figures : []),
    ...notices.map((text) => el("p", { class: "message" }, ...withCode(text))),
  );
}

/** @param {KeptTile} kept */
function tileItem({ tile, chance, usual }) {
  const trend = Math.abs(chance - usual) >= NOTABLE && (chance > usual ? "likelier" : "rarer");
  return el(
    "li",
    { class: trend },
    el("b", {}, label(tile)),
    ` ${formatPercent(chance)} `,
    el("small", {}, `(${formatPercent(usual)})`),
  );
}
