/** The address is `#/VIEW?QUERY`, and each view keeps its state in the query. */

import { queryString } from "./api.js";
import { byId, setAttribute } from "./dom.js";
import { lexicon, showLexicon } from "./setup.js";

/** @typedef {import("./api.js").Query} Query */

const links = [...document.querySelectorAll("nav a")];

/** @param {string} view @param {Query} [query] */
export function address(view, query = {}) {
  return `#/${view}${queryString(query).replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

/**
 * Put a view's state in the address, without showing the view again.
 * @param {string} view
 * @param {Query} query
 * @param {boolean} [step] Whether Back should return to the state before.
 */
export function record(view, query, step = false) {
  const hash = address(view, query);
  if (byId(view).hidden || hash === location.hash) return;
  if (step) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
  leadBack(view);
}

/**
 * Make a view's tab lead back to where it is now, but with whichever word list is chosen by then.
 * @param {string} view
 */
function leadBack(view) {
  const link = links.find((link) => link.getAttribute("data-view") === view);
  link?.setAttribute("href", location.hash.replace(/[?&]lexicon=[^&]*$/, ""));
}

/** @param {Record<string, (query: URLSearchParams) => void>} views The first is the default. */
export function startRouter(views) {
  function show() {
    const [, name, query] = /^(?:#\/(\w*)\??(.*))?/.exec(location.hash) ?? [];
    const open = Object.hasOwn(views, name) ? name : Object.keys(views)[0];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    for (const link of links) {
      const view = link.getAttribute("data-view") ?? "";
      byId(view).hidden = view !== open;
      setAttribute(link, "aria-current", view === open && "page");
      if (view === open) document.title = `${link.textContent} · Wordrack`;
    }
    if (name === open) leadBack(open);
    showLexicon(lexicon());
    views[open](new URLSearchParams(query));
  }
  addEventListener("hashchange", show);
  show();
}
