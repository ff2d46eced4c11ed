/** Starting a game, or picking one to resume. */

import { post } from "../core/api.js";
import { byId, choose, chosen, el, fill, reason } from "../core/dom.js";
import { address } from "../core/router.js";
import { lexicon, rules } from "../core/setup.js";
import { recalled, remember } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { listGames } from "../parts/game-list.js";
import { tile } from "../parts/tile.js";

/** @type {Record<string, string>} */
const DESCRIPTIONS = {
  beginner: "Everyday words, about 200 points",
  casual: "Everyday words, about 300 points",
  greedy: "Knows every word, takes the top score",
  expert: "Knows every word, and plans its rack",
  human: "At this screen, with racks kept hidden",
};

const form = byId("new-game", HTMLFormElement);
const opponents = byId("opponents");
let starting = false;

export function showLobby() {
  starting = false;
  listGames(byId("saved-games"), "play");
}

/** @param {string} kind */
function opponentChoice(kind) {
  const title = kind === "human" ? "Two people" : kind[0].toUpperCase() + kind.slice(1);
  return el(
    "label",
    { class: "choice" },
    el("input", { type: "radio", name: "opponent", value: kind }),
    tile(title[0]),
    el("b", {}, title),
    el("span", { class: "hint" }, DESCRIPTIONS[kind]),
  );
}

function showFields() {
  const twoPeople = chosen(opponents) === "human";
  byId("second-name").hidden = !twoPeople;
  byId("who-starts").hidden = twoPeople;
}

async function start() {
  const fields = Object.fromEntries(new FormData(form));
  const twoPeople = fields.opponent === "human";
  const players = ["human", fields.opponent];
  const names = [fields.first, twoPeople ? fields.second : ""];
  if (!twoPeople && fields.starts === "computer") {
    players.reverse();
    names.reverse();
  }
  remember("opponent", chosen(opponents));
  const { challenge, ending } = fields;
  const game = await post("games", { players, names, challenge, ending, lexicon: lexicon() });
  location.hash = address("play", { game: game.id });
}

fill(opponents, ...[...rules.levels, "human"].map(opponentChoice));
choose(opponents, recalled("opponent") ?? "casual");
showFields();
opponents.addEventListener("change", showFields);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (starting) return;
  starting = true;
  start().catch((error) => {
    starting = false;
    toast(reason(error));
  });
});
