/** Loads the views, and shows the one that the address `#/VIEW?QUERY` names. */

import { queryString } from "./api.js";
import { byId, el } from "./dom.js";
import { drawIcons } from "./icons.js";
import { chosenSetup, onChoice, showSetup } from "./setup.js";
import { Tabs } from "./tabs.js";
import { toast } from "./toast.js";

/** @import {Query} from "./api.js" */

/** @type {Tabs} */
let tabs;
/** @type {{name: string, view: View} | null} */
let current = null;

/** @param {string} view @param {Query} [query] */
export function address(view, query = {}) {
  return `#/${view}${queryString(query).replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

/** The view that an address names, if any, and its query. @param {string} hash */
export function readAddress(hash) {
  const [, view = "", query] = /^#\/([\w-]*)\??(.*)/.exec(hash) ?? [];
  return { view, query: new URLSearchParams(query) };
}

/**
 * Put a view's state in its tab and, if it is open, in the address, without opening it again.
 * @param {string} view
 * @param {Query} query
 * @param {boolean} [step] Whether Back should return to the state before.
 */
export function updateAddress(view, query, step = false) {
  const hash = address(view, query);
  tabs.setAddress(view, hash);
  if (byId(view).hidden || hash === location.hash) return;
  if (step) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}

/** The address of a view as it was last left, even before a reload. @param {string} view */
export function lastAddress(view) {
  return tabs.addressOf(view) ?? address(view);
}

/**
 * @param {Record<string, string>} tabbed The titles of the views, by name. The first is the default.
 * @param {Record<string, string>} linked The same for those that have no tab.
 */
export async function startRouter(tabbed, linked) {
  const titles = { ...tabbed, ...linked };
  const names = Object.keys(titles);
  tabs = new Tabs(tabbed);
  const views = await Promise.all(names.map(loadView));

  async function show() {
    const { view: named, query } = readAddress(location.hash);
    const index = Math.max(0, names.indexOf(named));
    const [name, view] = [names[index], views[index]];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (current && current.name !== name) {
      byId(current.name).hidden = true;
      current.view.close?.();
    }
    current = { name, view };
    byId(name).hidden = false;
    tabs.mark(view.tab ?? name);
    if (named === name) tabs.setAddress(name, location.hash);
    document.title = `${titles[name]} · Wordrack`;
    showSetup(chosenSetup());
    await view.open(query);
  }

  onChoice((setup) => current?.view.choose?.(setup));
  addEventListener("hashchange", () => {
    toast("");
    show();
  });
  await show();
}

/**
 * What a `view.js` exports.
 * @typedef {object} View
 * @property {(query: URLSearchParams) => unknown} open The address names this view.
 * @property {(setup: import("./setup.js").Setup) => void} [choose] The user chose while it is open.
 * @property {string} [tab] The tab to mark, for a view that is reached from another.
 * @property {() => void} [close] Another view takes its place.
 */

/**
 * Add a view's section to the page, hidden, and run its script.
 * @param {string} name
 * @returns {Promise<View>}
 */
export async function loadView(name) {
  const file = (/** @type {string} */ kind) =>
    new URL(`../views/${name}/view.${kind}`, import.meta.url).href;
  document.head.append(el("link", { rel: "modulepreload", href: file("js") }));
  const styled = new Promise((load, error) => {
    document.head.append(el("link", { rel: "stylesheet", href: file("css"), load, error }));
  });
  const [markup] = await Promise.all([fetch(file("html")).then((file) => file.text()), styled]);
  byId("main").insertAdjacentHTML("beforeend", markup);
  const section = byId(name);
  drawIcons(section);
  for (const button of section.querySelectorAll("dialog [data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  return import(file("js"));
}
