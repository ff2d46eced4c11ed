/** The ranked plays. Pointing at one previews it; choosing it places it. */

import { Latest, post } from "../core/api.js";
import { byId, chosen, el, emptyState, fill, plural } from "../core/dom.js";
import { address } from "../core/router.js";
import { lexicon } from "../core/setup.js";
import { rankedHeading, rankedLine } from "../parts/moves.js";
import { prepare } from "../parts/preparing.js";
import { rove } from "../parts/roving.js";
import { toQuery } from "./position.js";

/** @typedef {import("../core/types.js").RankedMove} RankedMove */
/** @typedef {import("../core/types.js").Position} Position */

const FIRST = 50;
const MOST = 1000;
const EXAMPLE = {
  board: "15/15/15/15/7J7/7O2F4/7K2L4/5QUILTED3/7N2X4/4FROG7/15/15/15/15/15",
  rack: "AEGNRS?",
};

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
      this.#show("Plays", awaitingRack(position));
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
    const lines = plays.map((move) => this.#line(move));
    const more = { class: "quiet more", click: () => this.solve(position, MOST) };
    const hadFocus = this.#list.contains(document.activeElement);
    this.#show(
      `${cut ? "Best " : ""}${plural(plays.length, "play")}`,
      rankedHeading(),
      ...lines,
      cut && top < MOST && el("button", more, "Show more plays"),
    );
    lines[0].tabIndex = 0;
    if (top === FIRST) this.#list.scrollTop = 0;
    else if (hadFocus) lines[FIRST]?.focus();
  }

  /** @param {RankedMove} move */
  #line(move) {
    const line = rankedLine(move);
    line.tabIndex = -1;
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

/** @param {Position} position */
function awaitingRack(position) {
  if (toQuery(position).board) {
    return emptyState("Now your tiles", "Type them on the rack below the board to see every play.");
  }
  const text =
    "Pick a square and type the words on your board, or paste a position. Then type your tiles on the rack.";
  const example = el("a", { class: "button", href: address("solver", EXAMPLE) }, "Try an example");
  return emptyState("Set up a position", text, example);
}
