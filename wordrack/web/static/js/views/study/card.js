/** Drawing a card: its question, the guesses so far, and then the words. */

import { byId, el, emptyState, fill, setAttribute, touchScreen } from "../../core/dom.js";
import { formatCount, plural } from "../../core/numbers.js";
import { label } from "../../core/tiles.js";
import { meaningLine } from "../../parts/meanings.js";
import { showNotices } from "../../parts/notices.js";

/** @import {StudyWord} from "../../core/schema.js" */
/** @import {State} from "./state.js" */

/** @type {Record<string, string>} */
const PLACEHOLDERS = {
  anagram: "Type, or tap the tiles",
  stem: "Type, or tap the letters",
  hooks: "Front hooks",
  bingo: "Lay it, or type: 8D WORD",
  play: "Lay it, or type: 8D CAT, -UV",
  endgame: "Lay it, or type: 8D CAT, pass",
};

const guess = byId("study-guess", HTMLInputElement);
/** On a phone the keyboard opens only for someone who has been typing. */
let typing = false;
guess.addEventListener("input", () => {
  typing = true;
});
for (const id of ["study-rack", "study-letters"]) {
  byId(id).addEventListener("click", () => {
    typing = false;
  });
}

/** The card's heading, and which of its question and its result shows. @param {State} state */
export function showCard({ current, marked, deck, drill }) {
  const [card, { result }] = [current?.card, marked];
  const left = result?.mark.next ?? current;
  byId("study-quiz").classList.toggle("table", Boolean(card?.board));
  fill(byId("study-deck"), drill && "Drill: ", card?.deck ?? deck);
  byId("study-play-on").hidden = !card?.position;
  fill(byId("study-left"), card && left && `${formatCount(left.left)}${left.more ? "+" : ""} left`);
  showNotices(byId("study-card-notices"), [...(current?.notices ?? []), ...(card?.notices ?? [])]);
  byId("study-form").hidden = !card || Boolean(result);
  byId("study-result").hidden = !card || !result;
  byId("study-end").hidden = !current || Boolean(card);
}

/** @param {State} state */
export function showQuestion({ current }) {
  if (!current?.card) return;
  const { kind, prompt, situation, collects_guesses } = current.card;
  fill(byId("study-prompt"), prompt);
  fill(byId("study-situation"), situation);
  const hidden = {
    fields: kind === "word",
    back: kind !== "hooks",
    erase: kind === "hooks",
    check: kind === "word",
    reveal: kind === "word",
    yes: kind !== "word",
    no: kind !== "word",
  };
  for (const [name, hide] of Object.entries(hidden)) byId(`study-${name}`).hidden = hide;
  guess.placeholder = PLACEHOLDERS[kind] ?? "";
  guess.ariaLabel = kind === "hooks" ? PLACEHOLDERS.hooks : "Your answer";
  byId("study-panel").scrollTop = 0;
  scrollTo(0, 0);
  const usesKeys = !touchScreen.matches || kind === "hooks" || (typing && collects_guesses);
  if (usesKeys) guess.focus({ preventScroll: true });
}

/** @param {State} state */
export function showGuesses({ marked: { found, wrong, refused } }) {
  fill(
    byId("study-guesses"),
    ...found.map((word) => el("li", { class: "badge" }, label(word))),
    ...wrong.map((word) => el("li", { class: "badge bad" }, `${label(word)} is no word`)),
  );
  fill(byId("study-refused"), refused.join(" "));
}

/** @param {State} state */
export function showResult({ marked: { result } }) {
  if (!result) return;
  const { mark, remarks, words } = result;
  const verdict = el(
    "b",
    { class: mark.correct ? "right" : "wrong" },
    mark.correct ? "Right." : "Missed.",
  );
  fill(byId("study-verdict"), verdict, mark.again && ` It comes back ${mark.again}.`);
  const flip = byId("study-flip");
  fill(
    flip,
    mark.correct ? "Count as missed" : "I knew it",
    el("kbd", { class: "with-keys" }, "!"),
  );
  setAttribute(flip, "disabled", !mark.counted);
  fill(byId("study-explanation"), ...remarks.map((text) => el("p", {}, text)));
  fill(byId("study-words"), ...words.map(wordLine));
  byId("study-panel").scrollTop = 0;
  byId("study-next").focus({ preventScroll: true });
}

/** @param {StudyWord} about */
function wordLine(about) {
  const { word, valid, missed, front_hooks, back_hooks } = about;
  return el(
    "li",
    { class: missed || !valid ? "missed" : null },
    el(
      "p",
      {},
      front_hooks && el("span", { class: "hook", title: "Front hooks" }, front_hooks),
      el("b", { class: "word" }, label(word)),
      back_hooks && el("span", { class: "hook", title: "Back hooks" }, back_hooks),
      missed && el("span", { class: "badge bad" }, "missed"),
    ),
    valid && meaningLine({ ...about, word: label(word) }),
  );
}

/** @param {State} state @param {() => void} repeat Starts a drill again. */
export function showEnd({ marks, current, drill }, repeat) {
  if (!current || current.card) return;
  const missed = marks.filter(({ correct }) => !correct).map(({ tiles }) => label(tiles));
  const score = `${marks.length - missed.length} of ${plural(marks.length, "card")} right.`;
  const back = el("a", { class: "button primary", href: "#/study" }, "See the progress");
  if (drill) {
    const list = missed.length ? ` Missed: ${missed.join(", ")}.` : "";
    const again = el("button", { click: repeat }, "Drill again");
    const text = `${score}${list} The schedule is unchanged.`;
    const actions = el("div", { class: "row" }, again, back);
    fill(byId("study-end"), emptyState("The drill is done", text, actions));
  } else {
    const text = marks.length ? score : "Come back tomorrow, or add another deck.";
    fill(byId("study-end"), emptyState("Nothing more is due today", text, back));
  }
  back.focus();
}
