/** The ranked plays. Pointing at one previews it; choosing it places it. */

import { Latest, post } from "../core/api.js";
import { byId, chosen, el, emptyState, fill, plural } from "../core/dom.js";
import { lexicon } from "../core/setup.js";
import { decimal, moveName } from "../parts/moves.js";
import { prepare } from "../parts/preparing.js";
import { rove } from "../parts/roving.js";

/** @typedef {import("../core/types.js").RankedMove} RankedMove */
/** @typedef {import("../core/types.js").Position} Position */

const FIRST = 50;
const MOST = 1000;
const COLUMNS = ["Play", "Leave", "Score", "Equity"];

export class PlayList {
  #list = byId("plays");
  #solver = new Latest(this.#list);
  #host;

  /**
   * @param {object} host
   * @param {(move: RankedMove | null) => void} host.preview
   * @param {(move: RankedMove) => void} host.place
   */
  constructor(host) {
    this.#host = host;
    rove(this.#list);
    this.#list.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.unpoint();
    });
  }

  /** @param {Position} position @param {number} [top] */
  solve(position, top = FIRST) {
    if (!position.rack) {
      this.#solver.cancel();
      const text = "Type the board's tiles on their squares, then your own on the rack.";
      this.#show("Plays", emptyState("Set up a position", text));
      return;
    }
    const request = { position, lexicon: lexicon(), by: chosen(byId("solver-order")), top };
    this.#solver.ask(
      async (signal) => {
        await prepare(request.lexicon, (notice) => this.#show("Plays", notice), signal);
        return post("moves", request, signal);
      },
      ({ plays }) => this.#showPlays(plays, position, top),
      (error) => this.#show("Plays", el("p", { class: "message error" }, error.message)),
    );
  }

  /** End the preview. */
  unpoint() {
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#host.preview(null);
  }

  /** @param {string} title @param {import("../core/dom.js").Child[]} content */
  #show(title, ...content) {
    fill(byId("plays-count"), title);
    fill(this.#list, ...content);
    this.#host.preview(null);
  }

  /** @param {RankedMove[]} plays @param {Position} position @param {number} top */
  #showPlays(plays, position, top) {
    if (!plays.length) {
      this.#show("Plays", emptyState("No play", "These tiles fit nowhere on this board."));
      return;
    }
    const cut = plays.length === top;
    const names = COLUMNS.map((name, index) => el("span", { class: index > 1 && "number" }, name));
    const lines = plays.map((move) => this.#line(move));
    const more = { class: "quiet more", click: () => this.solve(position, MOST) };
    const hadFocus = this.#list.contains(document.activeElement);
    this.#show(
      `${cut ? "Best " : ""}${plural(plays.length, "play")}`,
      el("div", { class: "line heading eyebrow", "aria-hidden": true }, ...names),
      ...lines,
      cut && top < MOST && el("button", more, "Show more plays"),
    );
    lines[0].tabIndex = 0;
    if (top === FIRST) this.#list.scrollTop = 0;
    else if (hadFocus) lines[FIRST]?.focus();
  }

  /** @param {RankedMove} move */
  #line(move) {
    const line = el(
      "button",
      { class: "line", tabindex: -1 },
      el(
        "span",
        {},
        moveName(move.play),
        " ",
        move.bonus > 0 && el("span", { class: "badge" }, "Bingo"),
      ),
      el("span", { class: "where" }, spoken("leave"), move.leave),
      el("b", { class: "number" }, spoken("score"), move.score),
      el("span", { class: "number where" }, spoken("equity"), decimal(move.equity)),
    );
    // While the list is busy, its plays belong to a position that has changed.
    const current = () => !this.#list.hasAttribute("aria-busy");
    const point = () => {
      if (line.ariaCurrent || !current()) return;
      this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      line.ariaCurrent = "true";
      this.#host.preview(move);
    };
    let byTouch = false;
    line.addEventListener("pointerdown", (event) => {
      byTouch = event.pointerType !== "mouse";
    });
    line.addEventListener("pointermove", (event) => event.pointerType === "mouse" && point());
    line.addEventListener("focus", () => line.matches(":focus-visible") && point());
    line.addEventListener("click", () => {
      // A finger cannot hover, so its first tap only previews.
      if (byTouch && !line.ariaCurrent) point();
      else if (current()) this.#host.place(move);
    });
    return line;
  }
}

/** @param {string} label */
function spoken(label) {
  return el("span", { class: "spoken" }, `${label} `);
}
