/** The Duplicate view, which is reached from Play: its lobby, or the open game. */

import { byId, fill, showMessage, touchScreen } from "../../core/dom.js";
import { chosenSetup, showSetup } from "../../core/setup.js";
import { Store } from "../../core/store.js";
import { placements, shuffle, withPlay } from "../../parts/placing/draft.js";
import { letterKeys } from "../../parts/placing/letter-pad.js";
import { RackPlacer } from "../../parts/placing/placer.js";
import { listenForPlacing } from "../../parts/placing/rack-controls.js";
import { tileName } from "../../parts/tile.js";
import { listenToLobby, showNewGame, showSavedGames } from "./lobby.js";
import { DuplicateRequests } from "./requests.js";
import { showSheet } from "./sheet.js";
import { FRESH_TURN, START } from "./state.js";
import { board, showClock, showControls, showStatus, showTiles } from "./turn.js";

/** @import {DuplicateState} from "../../core/schema.js" */
/** @import {State} from "./state.js" */

export const tab = "play";

const view = new Store(START);
const requests = new DuplicateRequests(view);
const typed = byId("duplicate-move", HTMLInputElement);
const which = byId("duplicate-which", HTMLSelectElement);
const blankDialog = byId("duplicate-blank", HTMLDialogElement);
const openGame = () => /** @type {DuplicateState} */ (view.state.game);
const held = () => view.state.draft.find(({ id }) => id === view.state.held);
const placer = new RackPlacer(board, {
  rules: () => openGame().rules,
  rows: () => openGame().board,
  mayPlace: () => Boolean(view.state.game?.rack),
  draft: () => view.state.draft,
  edit(draft) {
    if (placements(draft).length) typed.value = "";
    requests.setDraft(draft);
  },
  held,
  hold: (piece) => view.set({ held: piece === held() ? null : piece.id }),
  askForLetter: () => view.set({ choosingBlank: true }),
  notOnRack: (letter) => view.set({ error: `There is no ${tileName(letter)} on your rack.` }),
  cursorLeaps: true,
});
/** The version of the game for which the turn was last begun. */
let begun = "";
/** Someone who typed the last move gets the field again. */
let types = false;

view.render(
  showScreen,
  showNewGame,
  (state) => showSavedGames(state, (id, action) => requests.move(id, action)),
  showTiles,
  showClock,
  showControls,
  showStatus,
  showSheet,
  showBlankDialog,
);
view.react(startTurn);

/** @param {URLSearchParams} query */
export function open(query) {
  const id = query.get("game");
  requests.leave();
  const other = view.state.game?.id !== id && { ...FRESH_TURN, game: null };
  view.set({ ...other, open: true, id, setup: chosenSetup() });
  requests.load();
}

export function close() {
  requests.leave();
  view.set({ open: false });
}

/** @param {import("../../core/setup.js").Setup} setup */
export function choose(setup) {
  view.set({ setup });
}

/** @param {State} state */
function showScreen({ id, game, error }) {
  byId("duplicate-lobby").hidden = Boolean(game || (id && !error));
  byId("duplicate-game").hidden = !game;
  showMessage(byId("duplicate-error"), game ? "" : error);
}

/** @param {State} state */
function showBlankDialog({ choosingBlank }) {
  if (!choosingBlank) return blankDialog.close();
  fill(byId("duplicate-letters"), ...letterKeys(openGame().rules.letters, nameBlank));
  blankDialog.showModal();
}

/** @param {string | null} letter */
function nameBlank(letter) {
  if (!view.state.choosingBlank) return;
  view.set({ choosingBlank: false });
  placer.nameBlank(letter);
}

/** @param {State} state */
function startTurn({ game }) {
  if (!game) return;
  showSetup(game, "A game keeps the rules and the list that it began with.");
  if (game.version === begun) return;
  begun = game.version;
  typed.value = "";
  placer.putAway();
  byId("duplicate-panel").scrollTop = 0;
  const wantsField = game.rack && types && !touchScreen.matches;
  const control = game.rack || game.end_reason ? "duplicate-status" : "duplicate-next";
  (wantsField ? typed : byId(control)).focus({ preventScroll: true });
}

function submit() {
  types = Boolean(typed.value.trim());
  if (types || placements(view.state.draft).length) requests.answer(typed.value.trim());
}

listenToLobby((options) => requests.start(chosenSetup(), options));
which.addEventListener("change", () => {
  view.set({ saved: null, listsDeleted: which.value === "deleted" });
  requests.load();
});
listenForPlacing(placer, byId("duplicate-rack"), {
  isOpen: () => view.state.open,
  submit,
  status: byId("duplicate-status"),
});
const BUTTONS = {
  next: () => requests.showRack(),
  pass: () => requests.answer("pass"),
  shuffle: () => requests.setDraft(shuffle(view.state.draft)),
  recall: () => placer.placePlay([]),
};
for (const [name, action] of Object.entries(BUTTONS)) {
  byId(`duplicate-${name}`).addEventListener("click", action);
}
byId("duplicate-turn").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
typed.addEventListener("input", () => requests.setDraft(withPlay(view.state.draft, [])));
blankDialog.addEventListener("close", () => blankDialog.open || nameBlank(null));
blankDialog.addEventListener("keydown", (event) => {
  const letter = event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey || !openGame().rules.letters.includes(letter)) return;
  event.preventDefault();
  event.stopPropagation();
  nameBlank(letter);
});
// The game may have gone on in another tab or in the terminal.
addEventListener("focus", () => view.state.open && !view.state.waiting && requests.load());
