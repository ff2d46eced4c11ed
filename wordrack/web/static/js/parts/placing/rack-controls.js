/** The rack of a turn in Play and Duplicate: its slots, and the taps and keys that place its tiles. */

import { el, fill, isField, setAttribute } from "../../core/dom.js";
import { BLANK } from "../../core/tiles.js";
import { tileElement, tileName } from "../tile.js";
import { slotOf } from "./placer.js";

/** @import {Rules} from "../../core/schema.js" */
/** @import {Piece} from "./draft.js" */

/**
 * @param {import("./placer.js").RackPlacer} placer
 * @param {HTMLElement} rack
 * @param {object} view
 * @param {() => boolean} view.isOpen
 * @param {() => void} view.submit
 * @param {HTMLElement} view.status It has the focus after a move, and an arrow key leads from it to the board.
 */
export function listenForPlacing(placer, rack, { isOpen, submit, status }) {
  const { host } = placer;

  /** Obey a key that is not a letter, and return whether it meant anything. @param {string} key */
  function obey(key) {
    const piece = host.held?.();
    const leavesStatus = key.startsWith("Arrow") && document.activeElement === status;
    if (key === BLANK) placer.typeTile({ tile: BLANK, replaces: false }, true);
    else if (key === "Backspace") placer.backspace();
    else if (key === "Escape") placer.placePlay([]);
    else if (key === "Enter" && piece) placer.placeAtCursor(piece);
    else if (key === "Enter") submit();
    else if (leavesStatus) placer.cursor.pick(placer.cursor.square);
    else return false;
    placer.startWord();
    return true;
  }

  placer.allowDragging(rack);
  rack.addEventListener("click", ({ target }) => {
    placer.tapRack(host.draft()[slotOf(rack, target)]);
  });
  document.addEventListener("keydown", (event) => {
    if (!isOpen() || !host.mayPlace() || !isForTheBoard(event)) return;
    if (!placer.typeKey(event) && !event.altKey && obey(event.key)) event.preventDefault();
  });
}

/**
 * Keys work wherever the focus is, unless they mean something there.
 * @param {KeyboardEvent} event
 */
function isForTheBoard({ target, key }) {
  if (!(target instanceof Element)) return false;
  const pressesControl = key === "Enter" && target.matches("a, summary, button:not(:empty)");
  return (
    !pressesControl && !isField(target) && !document.querySelector("dialog[open], :popover-open")
  );
}

/**
 * The slots are kept, since one may have the focus.
 * @param {HTMLElement} rack
 * @param {Rules} rules
 * @param {Piece[]} draft
 * @param {number | null} held The id of the piece that waits for a square.
 */
export function showSlots(rack, rules, draft, held) {
  if (rack.childElementCount !== rules.rack_size) {
    fill(rack, ...Array.from({ length: rules.rack_size }, () => el("button", { class: "slot" })));
    rack.style.setProperty("--slots", `${rules.rack_size}`);
  }
  rack.querySelectorAll("button").forEach((slot, index) => {
    const piece = draft[index];
    const there = Boolean(piece) && !piece.square;
    slot.ariaLabel = there ? `Tile ${tileName(piece.tile)}` : "No tile";
    setAttribute(slot, "aria-pressed", there && String(piece.id === held));
    setAttribute(slot, "data-tile", there && piece.tile);
    slot.tabIndex = there ? 0 : -1;
    fill(slot, there && tileElement(rules, piece.tile));
  });
}
