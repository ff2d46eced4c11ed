/** The words found, in groups. A long group is drawn a part at a time, to keep typing smooth. */

import { el, fill, plural } from "../core/dom.js";
import { rove } from "../parts/roving.js";
import { wordText } from "../parts/tile.js";
import { openCard } from "./card.js";

/** @typedef {import("../core/types.js").FoundWord} FoundWord */

const FIRST_OF_GROUP = 60;
const FIRST_OF_ALL = 240;
// Divisible by every number of columns, so that batches join without a seam.
const BATCH = 120;

/** @param {HTMLElement} list @param {FoundWord[]} words Best first. @param {boolean} byLength */
export function listWords(list, words, byLength) {
  if (!byLength) {
    fill(list, group("Highest score first", words, FIRST_OF_ALL));
    return;
  }
  const lengths = [...new Set(words.map(({ word }) => word.length))].sort((a, b) => b - a);
  const groups = lengths.map((length) => {
    const members = words.filter(({ word }) => word.length === length);
    return group(plural(length, "letter"), members, FIRST_OF_GROUP);
  });
  fill(list, ...groups);
}

/** @param {string} title @param {FoundWord[]} words @param {number} first How many to draw now. */
function group(title, words, first) {
  const longest = Math.max(...words.map(({ word }) => word.length));
  const body = el("div", { class: "word-group" });
  body.style.setProperty("--letters", `${longest}`);
  body.append(batch(words.slice(0, first)));
  body.querySelector("button")?.setAttribute("tabindex", "0");
  rove(body);

  /** @param {number} from */
  function drawRest(from) {
    if (from >= words.length || !body.isConnected) return;
    body.append(batch(words.slice(from, from + BATCH)));
    requestAnimationFrame(() => drawRest(from + BATCH));
  }

  const more = el("button", { class: "quiet more" }, `Show all ${plural(words.length, "word")}`);
  more.addEventListener("click", () => {
    drawRest(first);
    body.children[1].querySelector("button")?.focus({ preventScroll: true });
    more.remove();
  });
  const count = el("span", { class: "badge" }, words.length.toLocaleString("en-GB"));
  return el("div", {}, el("h3", {}, title, " ", count), body, words.length > first && more);
}

/** @param {FoundWord[]} words */
function batch(words) {
  return el("div", { class: "word-batch" }, ...words.map(wordButton));
}

/** @param {FoundWord} found */
function wordButton({ word, score, blanks }) {
  const written = [...word].map((letter, index) =>
    blanks.includes(index + 1) ? letter : letter.toUpperCase(),
  );
  const blankNames = blanks.map((position) => `, blank ${word[position - 1].toUpperCase()}`);
  return el(
    "button",
    {
      class: "found",
      tabindex: -1,
      "aria-label": `${word}, ${plural(score, "point")}${blankNames.join("")}`,
      click: (event) => openCard(written.join(""), event.currentTarget),
    },
    wordText(written.join("")),
    " ",
    el("span", { class: "where" }, score),
  );
}
