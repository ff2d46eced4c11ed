/** The Study view: decks and their progress, and the quiz. */

import { byId, showMessage } from "../../core/dom.js";
import { showSetup } from "../../core/setup.js";
import { Store } from "../../core/store.js";
import { allowPlayingOn, fromPosition } from "../../parts/play-on.js";
import { makeProgressCard } from "../../parts/progress.js";
import { showAdding, showDeckNotices, startAdding } from "./adding.js";
import { showCard, showEnd, showGuesses, showQuestion, showResult } from "./card.js";
import { Decks } from "./decks.js";
import { earlierMarks, keepDrill } from "./drill.js";
import { showOverview } from "./overview.js";
import { Quiz } from "./quiz.js";
import { START } from "./state.js";
import { CardTiles } from "./tiles.js";

/** @import {State} from "./state.js" */

const view = new Store(START);
const decks = new Decks(view);
const quiz = new Quiz(view);
const tiles = new CardTiles(view, () => quiz.check());
const showWork = makeProgressCard(byId("study-work"), () => decks.stop());
startAdding(view, decks);
allowPlayingOn(byId("study-play-on"), () => {
  const card = view.state.current?.card;
  return card?.position && fromPosition(card, card.position);
});

view.render(
  showScreen,
  (state) => showOverview(state, decks),
  ({ work }) => showWork(work),
  showDeckNotices,
  (state) => showAdding(state, decks),
  showCard,
  showQuestion,
  ({ judging }) => byId("study-check").classList.toggle("working", judging),
  showGuesses,
  showResult,
  (state) => showEnd(state, () => quiz.start(state.deck, true)),
  (state) => tiles.showBoard(state),
  (state) => tiles.showRack(state),
  (state) => tiles.showLetters(state),
);
view.react(showDeckSetup, keepDrill, (state) => tiles.startCard(state));

/** @param {URLSearchParams} query */
export function open(query) {
  quiz.stop();
  view.set({ quizzing: false, error: "", current: null });
  if (query.has("quiz"))
    quiz.start(query.get("deck") ?? "", query.has("drill"), earlierMarks(query));
  else decks.load();
}

export function close() {
  quiz.stop();
}

export function choose() {
  decks.load();
}

/** @param {State} state */
function showScreen({ quizzing, current, status, error }) {
  showMessage(byId("study-error"), error);
  byId("study-home").hidden = quizzing || !status;
  byId("study-quiz").hidden = !quizzing || !(current || error);
}

/** @param {State} state */
function showDeckSetup({ current }) {
  if (!current?.card) return;
  showSetup(current.card, "A deck keeps its own word list. Switch it in the list of decks.");
}
