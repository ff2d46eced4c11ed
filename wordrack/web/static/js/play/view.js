/** The Play view: the game on the table, and the player's actions on their way to the server. */

import { API, ApiError, get, Latest, post } from "../core/api.js";
import { byId, el, fill, reason } from "../core/dom.js";
import { showLexicon } from "../core/setup.js";
import { toast } from "../core/toast.js";
import { Board } from "../parts/board.js";
import { prepare } from "../parts/preparing.js";
import { Hand } from "./hand.js";
import { showLobby } from "./lobby.js";
import { askExchange, askPass, cancelQuestion } from "./questions.js";
import { showSheet } from "./sheet.js";
import { isMyTurn, showHints, showOffers, showTurn } from "./turn.js";

/** @typedef {import("../core/types.js").Game} Game */
/** @typedef {import("../core/types.js").RankedMove} RankedMove */

const CONFLICT = 409;
// Long enough to see one's own play land before the reply does.
const COMPUTER_PAUSE_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 500;

/** @type {Game | null} */
let game = null;
/** @type {import("../core/types.js").Scored | null} */
let scored = null;
/** The ids of the games with an action under way. @type {Set<string>} */
const acting = new Set();
let computerTimer = 0;

const loader = new Latest();
const scorer = new Latest();
const hinter = new Latest();
const board = new Board(byId("game-board"));
const hand = new Hand(board, {
  rows: () => (game && mayLayTiles(game) ? game.board : null),
  changed: scoreDraft,
  submit,
});

const path = (/** @type {string} */ id, action = "") => `games/${encodeURIComponent(id)}${action}`;

/** @param {URLSearchParams} query */
export function showPlay(query) {
  const id = query.get("game");
  fill(byId("play-error"));
  loader.cancel();
  // Between two people, coming back to a game must not uncover a rack.
  const shared = game && game.players.filter(({ kind }) => kind === "human").length > 1;
  if (id !== game?.id || shared) leave();
  byId("lobby").hidden = Boolean(id);
  if (id) load(id);
  else showLobby();
}

/** @param {Game} game */
function mayLayTiles(game) {
  return isMyTurn(game) && !game.awaits_acceptance && !acting.has(game.id);
}

function leave() {
  game = null;
  clearTimeout(computerTimer);
  byId("game").hidden = true;
  hand.deal("");
}

/** @param {string} id @param {number | null} [seat] Whose rack to ask for. */
function load(id, seat) {
  return loader.ask(
    (signal) => get(path(id), { seat }, signal),
    show,
    (error) => {
      fill(byId("play-error"), error.message);
      byId("lobby").hidden = Boolean(game);
      if (!game) showLobby();
    },
  );
}

/** @param {Game} next */
function show(next) {
  const changed = next.version !== game?.version || next.seat !== game.seat;
  if (!game && next.lexicon_notice) toast(next.lexicon_notice);
  game = next;
  if (!byId("play").hidden) showLexicon(next.lexicon, "A game keeps the list that it began with");
  fill(byId("play-error"));
  byId("game").hidden = false;
  clearTimeout(computerTimer);
  if (next.waiting_for === "computer") {
    computerTimer = setTimeout(() => act("/computer-move"), COMPUTER_PAUSE_MS);
  }
  if (!changed) return;
  cancelQuestion();
  scorer.cancel();
  hinter.cancel();
  scored = null;
  hand.deal(next.rack ?? "");
  byId("download", HTMLAnchorElement).href = API + path(next.id, "/gcg");
  showHints([], takeHint);
  showOffers(next, { reveal, undo: () => act("/undo") });
  draw();
  showSheet(next);
  keepFocus(next);
}

/**
 * A button that had the focus may have gone; the keyboard then goes on from the game.
 * @param {Game} game
 */
function keepFocus(game) {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.matches(":disabled, [hidden] *");
  const handOver = game.waiting_for === "human" && !isMyTurn(game);
  if (lost || handOver) byId("turn-status").focus({ preventScroll: true });
}

function draw() {
  if (!game) return;
  const added = hand.draft.placements;
  const invalid = scored?.invalid_words.length ? added : [];
  board.draw({
    rows: game.board,
    last: game.last_play,
    added,
    invalid,
    score: scored?.move?.score,
  });
  showTurn(game, scored, added.length > 0);
}

function scoreDraft() {
  const tiles = hand.draft.placements;
  scorer.cancel();
  // The last answer stays up until the next one comes, so that the card does not flicker.
  if (!tiles.length) scored = null;
  draw();
  if (!game || !tiles.length) return;
  const url = path(game.id, "/score");
  /** @param {import("../core/types.js").Scored} answer */
  const answered = (answer) => {
    scored = answer;
    draw();
  };
  scorer.ask(
    (signal) => post(url, { tiles }, signal),
    answered,
    (error) => answered({ move: null, problem: error.message, invalid_words: [] }),
  );
}

/** @param {HTMLElement} notice */
function showWait(notice) {
  fill(byId("hints"), notice);
}

/**
 * Send one action. It names the version that the player saw, so it cannot be applied twice.
 * @param {string} action
 * @param {object} [details]
 */
async function act(action, details = {}) {
  if (!game || acting.has(game.id)) return;
  const { id, version, lexicon, seat } = game;
  acting.add(id);
  loader.cancel();
  try {
    if (action === "/computer-move") await prepare(lexicon, showWait);
    const next = await post(path(id, action), { version, seat, ...details });
    if (game?.id === id) show(next);
  } catch (error) {
    if (game?.id === id) await recover(game, error);
  } finally {
    acting.delete(id);
  }
}

/** @param {Game} game @param {unknown} error */
async function recover({ id, seat, waiting_for }, error) {
  const byComputer = waiting_for === "computer";
  if (error instanceof ApiError && error.status === CONFLICT) {
    if (!byComputer) toast(error.message);
    await load(id, seat);
  } else if (byComputer) {
    const retry = el("button", { click: () => load(id, seat) }, "Try again");
    fill(byId("play-error"), reason(error), " ", retry);
  } else toast(reason(error));
}

function submit() {
  const move = hand.draft.placements;
  if (move.length) act("/move", { move });
}

/** @param {string} suggested */
async function exchange(suggested) {
  const rack = hand.draft.pieces.map(({ tile }) => tile);
  const tiles = await askExchange(rack, suggested);
  if (!tiles) return;
  hand.layOut([]);
  act("/move", { move: `-${tiles}` });
}

async function pass() {
  if (!game?.awaits_acceptance && !(await askPass())) return;
  hand.layOut([]);
  act("/move", { move: "-" });
}

function hint() {
  if (!game) return;
  const { id, lexicon, seat } = game;
  hinter.ask(
    async (signal) => {
      await prepare(lexicon, showWait, signal);
      return get(path(id, "/hints"), { seat }, signal);
    },
    ({ plays }) => showHints(plays, takeHint),
    (error) => toast(error.message),
  );
}

/** @param {RankedMove} move */
function takeHint(move) {
  if (move.kind === "play") hand.layOut(move.tiles);
  else if (move.kind === "exchange") exchange(move.exchanged);
  else pass();
}

/** @param {MouseEvent} event */
function reveal(event) {
  if (game && !isSecondClick(event)) load(game.id, game.to_move);
}

/**
 * The second click of a double click may land on a turn that has moved on.
 * @param {MouseEvent} event
 */
function isSecondClick(event) {
  return event.detail > 1;
}

const turnButtons = {
  submit,
  pass,
  exchange: () => exchange(""),
  challenge: () => act("/challenge"),
};
for (const [id, action] of Object.entries(turnButtons)) {
  byId(id).addEventListener("click", (event) => isSecondClick(event) || action());
}
byId("hint").addEventListener("click", hint);
byId("undo").addEventListener("click", () => act("/undo"));
byId("shuffle").addEventListener("click", () => hand.shuffle());
byId("recall").addEventListener("click", () => hand.layOut([]));
// The game may have gone on in another tab or in the terminal.
addEventListener(
  "focus",
  () => game && !acting.size && !byId("play").hidden && load(game.id, game.seat),
);
