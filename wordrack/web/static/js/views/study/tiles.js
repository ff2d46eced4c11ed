/** Answering with tiles: tapping them to spell a word, or placing them on a card's board. */

import { byId, el, fill } from "../../core/dom.js";
import { BLANK, label, splitTiles } from "../../core/tiles.js";
import { Board } from "../../parts/board.js";
import { findOnRack, placements, withPlay } from "../../parts/placing/draft.js";
import { letterKeys, specialLetters } from "../../parts/placing/letter-pad.js";
import { RackPlacer } from "../../parts/placing/placer.js";
import { tileElement, tileName } from "../../parts/tile.js";
import { openCard } from "./state.js";

/** @import {StudyCard} from "../../core/schema.js" */
/** @import {State, View} from "./state.js" */

const FEWEST_SLOTS = 7; // So that a short word's tiles are no larger than a rack's.
const NO_SQUARE = "Choose a square first. A second tap on it turns the direction.";

const guess = byId("study-guess", HTMLInputElement);
const back = byId("study-back", HTMLInputElement);

export class CardTiles {
  #view;
  #complete;
  #board = new Board(byId("study-board"));
  #placer;
  /** The field that the keys for special letters type into. */
  #field = guess;

  /** @param {View} view @param {() => void} complete Called when taps have made a guess. */
  constructor(view, complete) {
    this.#view = view;
    this.#complete = complete;
    const card = () => /** @type {StudyCard} */ (view.state.current?.card);
    this.#placer = new RackPlacer(this.#board, {
      rules: () => card().rules,
      rows: () => card().board ?? [],
      mayPlace: () => Boolean(openCard(view.state)),
      draft: () => view.state.draft,
      edit(draft) {
        const { marked, draft: before } = view.state;
        const isAdded = placements(draft).length > placements(before).length;
        guess.value = "";
        view.set({
          draft,
          choosingBlank: false,
          marked: isAdded ? { ...marked, refused: [] } : marked,
        });
      },
      hold: () => view.set({ marked: { ...view.state.marked, refused: [NO_SQUARE] } }),
    });
    this.#board.grid.addEventListener("keydown", (event) => {
      if (!openCard(view.state) || !this.#placer.cursor.shown) return;
      if (event.key === "Backspace") this.#erase();
      else this.#placer.typeKey(event);
    });
    byId("study-erase").addEventListener("click", () => this.#erase());
    guess.addEventListener("input", () => {
      view.set({ tapped: [], draft: withPlay(view.state.draft, []) });
    });
    for (const field of [guess, back]) {
      field.addEventListener("focus", () => {
        this.#field = field;
      });
    }
    // A tile that is tapped must not take the focus, or a phone's keyboard would close.
    for (const id of ["study-rack", "study-letters", "study-erase"]) {
      byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  /** A new card starts in the first field, without a cursor. @param {State} state */
  startCard({ current }) {
    if (!current) return;
    this.#field = guess;
    this.#placer.cursor.hide();
  }

  /** @param {State} state */
  showBoard(state) {
    const { current, marked, draft } = state;
    const [card, isOpen] = [current?.card, Boolean(openCard(state))];
    byId("study-board").hidden = !card?.board;
    byId("study-board").classList.toggle("editable", isOpen);
    if (!card?.board) return;
    if (marked.result) this.#placer.cursor.hide();
    const added = marked.result?.best ?? placements(draft);
    this.#board.draw({ rules: card.rules, rows: card.board, added, hideValidity: isOpen });
  }

  /** @param {State} state */
  showRack(state) {
    const { current, marked, draft, tapped } = state;
    const card = current?.card;
    byId("study-rack-row").hidden = !card;
    if (!card) return;
    const usable = openCard(state) && (card.kind === "anagram" || card.board);
    const pieces = withPlay(draft, marked.result?.best ?? placements(draft));
    const slots = pieces.map(({ tile: letter, square }, place) => {
      const used = square || tapped.includes(place);
      const face = tileElement(card.rules, letter, used ? "new" : "");
      if (!usable) return el("span", { class: "slot" }, face);
      const click = () => used || this.#tap(card, letter, place);
      const button = { class: "slot", tabindex: -1, "aria-label": tileName(letter), click };
      return el("button", button, face);
    });
    const ledge = byId("study-rack");
    const spoken = {
      role: usable ? "group" : "img",
      "aria-label": splitTiles(card.tiles).map(tileName).join(" "),
    };
    ledge.style.setProperty("--slots", `${Math.max(slots.length, FEWEST_SLOTS)}`);
    fill(ledge, el("div", { class: "rack", ...spoken }, ...slots));
  }

  /** Every letter for a blank or a stem, or those that a keyboard lacks for hooks. @param {State} state */
  showLetters({ current, choosingBlank }) {
    if (!current?.card) return;
    const { rules, kind } = current.card;
    const special = kind === "hooks" ? specialLetters(rules) : [];
    const letters = choosingBlank || kind === "stem" ? rules.letters : special;
    const keys = letterKeys(letters, (letter) => {
      const blank = findOnRack(this.#view.state.draft, BLANK);
      if (kind === "stem") {
        guess.value += ` ${letter}`;
        this.#complete();
      } else if (!choosingBlank) this.#field.value += letter;
      else if (blank) this.#placer.placeAtCursor(blank, letter);
    });
    for (const key of keys) key.type = "button";
    fill(byId("study-letters"), ...keys);
  }

  /** @param {StudyCard} card @param {string} letter @param {number} place */
  #tap(card, letter, place) {
    const { draft, tapped } = this.#view.state;
    if (!card.board) {
      this.#spell([...tapped, place]);
      if (tapped.length + 1 === draft.length) this.#complete();
    } else if (letter === BLANK && this.#placer.cursor.shown) {
      this.#view.set({ choosingBlank: true });
    } else this.#placer.tapRack(findOnRack(draft, letter));
  }

  /** @param {number[]} tapped */
  #spell(tapped) {
    guess.value = tapped.map((place) => label(this.#view.state.draft[place].tile)).join("");
    this.#view.set({ tapped });
  }

  #erase() {
    const { draft, tapped } = this.#view.state;
    if (placements(draft).length) this.#placer.backspace();
    else if (tapped.length) this.#spell(tapped.slice(0, -1));
    else guess.value = guess.value.slice(0, -1);
  }
}
