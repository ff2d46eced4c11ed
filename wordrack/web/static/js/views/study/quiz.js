/**
 * The quiz: sending guesses and moving on. Requests go in order, so that fast typing loses no word.
 */

import { get, post } from "../../core/api.js";
import { byId, isField, messageOf } from "../../core/dom.js";
import { splitTiles } from "../../core/tiles.js";
import { newDraft, placements } from "../../parts/placing/draft.js";
import { openCard, UNANSWERED } from "./state.js";

/** @import {CardMark, Guesses, Marked, NextCard} from "../../core/schema.js" */

// An Enter that comes this soon after a card appears was meant for the one before.
const TOO_SOON_MS = 400;
const MS_PER_SECOND = 1000;

const guess = byId("study-guess", HTMLInputElement);
const back = byId("study-back", HTMLInputElement);

export class Quiz {
  #view;
  #queue = Promise.resolve();
  #running = new AbortController();
  // Space sends a word, and many people press Enter after it from habit. That must not give up.
  #afterSpace = false;
  // How many times a guess has failed to reach the server.
  #lostWords = 0;

  /** @param {import("./state.js").View} view */
  constructor(view) {
    this.#view = view;
    byId("study-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const toBack = !back.hidden && document.activeElement === guess;
      if (toBack) back.focus();
      else this.check();
    });
    byId("study-reveal").addEventListener("click", () => this.#send({ give_up: true }));
    byId("study-yes").addEventListener("click", () => this.#send({ guesses: ["yes"] }));
    byId("study-no").addEventListener("click", () => this.#send({ guesses: ["no"] }));
    byId("study-flip").addEventListener("click", () => this.#reverseMark());
    byId("study-next").addEventListener("click", () => this.#next());
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {string} deck
   * @param {boolean} drill
   * @param {import("./state.js").State["marks"]} [marks] Those of a drill that goes on.
   */
  start(deck, drill, marks = []) {
    this.#running = new AbortController();
    this.#view.set({ quizzing: true, deck, drill, marks, ...UNANSWERED });
    const query = { deck, drill, after: marks.at(-1)?.id };
    this.#enqueue(async (signal) => this.#show(await get("study/next", query, signal)));
  }

  stop() {
    this.#running.abort();
  }

  /**
   * Send what has been typed or placed. With nothing to send, Enter gives up, but Check does not.
   */
  check() {
    const { draft, shownAt } = this.#view.state;
    const laid = placements(draft);
    const typed = [guess, back].filter(({ hidden }) => !hidden).map(({ value }) => value.trim());
    const isEmpty = !laid.length && !typed.join("");
    const isHabit = this.#afterSpace || performance.now() - shownAt < TOO_SOON_MS;
    this.#afterSpace = false;
    if (isEmpty && isHabit) return;
    if (laid.length) this.#send({ tiles: laid });
    else if (!isEmpty || !back.hidden) this.#send({ guesses: typed });
    else if (document.activeElement === guess) this.#send({ give_up: true });
    if (openCard(this.#view.state)?.collects_guesses) {
      guess.value = "";
      this.#view.set({ tapped: [] });
    }
  }

  /** @param {Partial<Guesses>} answer */
  #send({ guesses = [], ...rest }) {
    const [card, lostWords] = [openCard(this.#view.state), this.#lostWords];
    this.#enqueue(async (signal) => {
      const { deck, drill, marked, marks, shownAt } = this.#view.state;
      if (!card || card !== openCard(this.#view.state)) return;
      // An Enter that waited behind a word which did not arrive must not give that word up.
      if (rest.give_up && this.#lostWords !== lostWords) return;
      const earlier = card.collects_guesses ? marked.kept : [];
      const seconds = Number(((performance.now() - shownAt) / MS_PER_SECOND).toFixed(1));
      const shown = { deck: deck || null, drill, id: card.id, answers: card.answers };
      const sent = { ...shown, ...rest, guesses: [...earlier, ...guesses], seconds };
      this.#view.set({ judging: Boolean(card.position) });
      const request = post("study/answer", sent).finally(() => this.#view.set({ judging: false }));
      /** @type {Marked} */
      const answer = await request.catch((error) => {
        if (card.collects_guesses && guesses.length && !signal.aborted) {
          guess.value = [...guesses, guess.value].join(" ").trim();
          this.#lostWords += 1;
        }
        throw error;
      });
      const { result } = answer;
      const mark = result ? [{ id: card.id, tiles: card.tiles, correct: result.mark.correct }] : [];
      if (!signal.aborted)
        this.#view.set({ marked: answer, marks: [...marks, ...mark], error: "" });
    });
  }

  #reverseMark() {
    const { deck, drill, current, marked } = this.#view.state;
    const [card, { result }] = [current?.card, marked];
    if (!card || !result?.mark.counted) return;
    const correct = !result.mark.correct;
    this.#enqueue(async (signal) => {
      const sent = { deck: deck || null, drill, id: card.id, answers: card.answers, correct };
      /** @type {CardMark} */
      const mark = await post("study/mark", sent);
      if (signal.aborted) return;
      const marks = this.#view.state.marks.with(-1, { id: card.id, tiles: card.tiles, correct });
      this.#view.set({ marked: { ...marked, result: { ...result, mark } }, marks, error: "" });
    });
  }

  /** The next card came with the answer, so that a phone's keyboard may open within the tap. */
  #next() {
    this.#enqueue(async () => {
      const { result } = this.#view.state.marked;
      if (result) this.#show(result.mark.next);
    });
  }

  /** @param {NextCard} current */
  #show(current) {
    guess.value = back.value = "";
    this.#afterSpace = false;
    const draft = newDraft(splitTiles(current.card?.tiles ?? ""), []);
    this.#view.set({ ...UNANSWERED, current, draft, shownAt: performance.now(), error: "" });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} step */
  #enqueue(step) {
    const { signal } = this.#running;
    this.#queue = this.#queue.then(async () => {
      try {
        if (!signal.aborted) await step(signal);
      } catch (error) {
        if (!signal.aborted) this.#view.set({ error: messageOf(error) });
      }
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    const { state } = this.#view;
    if (byId("study").hidden || !state.quizzing || altKey || ctrlKey || metaKey || repeat) return;
    const card = openCard(state);
    const endsWord = key === " " && target === guess && card?.collects_guesses;
    if (endsWord) {
      if (guess.value.trim()) this.check();
      this.#afterSpace = true;
    } else if (key === "Enter" && target instanceof Element && target.closest(".square"))
      this.check();
    else if (isField(target)) return;
    else if (key === "!") this.#reverseMark();
    else if (card?.kind === "word" && /^[yn]$/i.test(key)) this.#send({ guesses: [key] });
    else return;
    event.preventDefault();
  }
}
