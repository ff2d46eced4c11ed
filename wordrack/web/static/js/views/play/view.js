/** The Play view: the lobby, where a game is started or resumed, or the open game. */

import { byId, messageOf, narrowScreen, showMessage } from "../../core/dom.js";
import { downloadFrom } from "../../core/files.js";
import { chosenSetup, showSetup } from "../../core/setup.js";
import { Store } from "../../core/store.js";
import { splitTiles } from "../../core/tiles.js";
import { toast } from "../../core/toast.js";
import { gamePath } from "../../parts/game-list.js";
import { onInferenceSwitch } from "../../parts/inference.js";
import { idsOf, shuffle } from "../../parts/placing/draft.js";
import { onWordsChanged } from "../../parts/word-changes.js";
import { QuestionDialog } from "./dialog.js";
import { Lobby, showLobby } from "./lobby.js";
import { GameRequests } from "./requests.js";
import { showClocks, showLastMove, showScoreboard } from "./scoreboard.js";
import { isHandOver, isInLobby, isShared, START } from "./state.js";
import { allowPlacing, showBoard, showRack } from "./tiles.js";
import { showControls, showHints, showStatus } from "./turn.js";

/** @import {Setup} from "../../core/setup.js" */
/** @import {GameState, RankedPlay} from "../../core/schema.js" */
/** @import {Question, State} from "./state.js" */

const view = new Store(START);
const requests = new GameRequests(view);
const placer = allowPlacing(view, requests);
const dialog = new QuestionDialog(view, answered);
const lobby = new Lobby(view);

view.render(
  showScreen,
  showLobby,
  (state) => dialog.show(state),
  (state) => showHints(state, takeHint),
  showBoard,
  showRack,
  showStatus,
  showControls,
  scrollToStatus,
  showScoreboard,
  showClocks,
);
view.react((state) => isInLobby(state) && lobby.open(chosenSetup()), showGameSetup, startTurn);

/** @param {URLSearchParams} query */
export function open(query) {
  const id = query.get("game");
  if (view.state.game?.id !== id) {
    if (view.state.open) requests.stopClock();
    requests.leave(id);
  }
  view.set({ open: true });
  showGameSetup(view.state);
  requests.load();
}

/** Between two people, coming back to a game must not uncover a rack. */
export function close() {
  const { game } = view.state;
  view.set({ open: false });
  requests.stopClock();
  if (!game || isShared(game)) requests.leave(null);
}

/** @param {Setup} setup */
export function choose(setup) {
  lobby.offer(setup);
}

/** @param {State} state */
function showScreen(state) {
  const { game, gameError } = state;
  byId("lobby").hidden = !isInLobby(state);
  byId("game").hidden = !game;
  showMessage(byId("play-error"), game ? "" : gameError);
}

/** A new turn or an error is told at the top of the panel. @param {State} state */
function scrollToStatus({ game, moveError, gameError }) {
  if (game || moveError || gameError) byId("game-panel").scrollTop = 0;
}

/** @param {State} state */
function showGameSetup({ open, game }) {
  if (open && game) showSetup(game, "A game keeps the rules and the list that it began with.");
}

/** @param {State} state */
function startTurn({ game }) {
  placer.putAway();
  if (game) keepFocus(game);
}

/**
 * A button that had the focus may have gone; the keyboard then goes on from the game.
 * @param {GameState} game
 */
function keepFocus(game) {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.matches(":disabled, [hidden], [hidden] *");
  if (lost || isHandOver(game)) byId("turn-status").focus({ preventScroll: true });
}

/** @param {Question["kind"]} kind @param {string} [tiles] Those that start out chosen. */
function ask(kind, tiles = "") {
  const { draft, action } = view.state;
  if (!action) view.set({ question: { kind, chosen: idsOf(draft, splitTiles(tiles)) } });
}

/** @param {Question} question @param {string | null} answer */
function answered({ kind }, answer) {
  if (kind === "blank") placer.nameBlank(answer);
  else if (answer === null) return;
  else if (kind === "resign") requests.act("resign");
  else giveUpTurn(answer);
}

/** @param {string} exchanged None makes it a pass. */
function giveUpTurn(exchanged) {
  placer.placePlay([]);
  requests.act("move", { move: `-${exchanged}` });
}

/** @param {RankedPlay} move */
function takeHint(move) {
  if (move.kind !== "play") ask(move.kind, move.exchanged);
  else if (!view.state.action) {
    placer.placePlay(move.tiles);
    byId("submit").focus({ preventScroll: true }); // So Enter plays it.
  }
}

function download() {
  const { id, game } = view.state;
  downloadFrom(gamePath(id ?? "", "gcg")).then(
    () => toast(game?.export_notice ?? ""),
    (error) => toast(messageOf(error)),
  );
}

const BUTTONS = {
  submit: () => requests.submit(),
  exchange: () => ask("exchange"),
  pass: () => (view.state.game?.awaits_acceptance ? giveUpTurn("") : ask("pass")),
  resign: () => ask("resign"),
  challenge: () => requests.act("challenge"),
  undo: () => requests.act("undo"),
  redo: () => requests.act("redo"),
  hint: () => requests.toggleHints(),
  reveal: () => requests.load(view.state.game?.to_move),
  retry: () => requests.load(),
  shuffle: () => requests.setDraft(shuffle(view.state.draft)),
  download,
  recall: () => placer.placePlay([]),
};
for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
byId("game-unseen", HTMLDetailsElement).open = !narrowScreen.matches;
new ResizeObserver(showLastMove).observe(byId("move-list"));
onInferenceSwitch(() => requests.refreshHints());
onWordsChanged(() => requests.followWords());
// The game may have gone on in another tab or in the terminal.
addEventListener("focus", () => view.state.game && view.state.open && requests.load());
