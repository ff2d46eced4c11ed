/** The wait, once for each word list, while the server builds its word graph. */

import { get, post } from "../core/api.js";
import { el, emptyState } from "../core/dom.js";
import { isInstalled } from "../core/setup.js";

const POLL_MS = 250;
/** @type {Set<string>} */
const prepared = new Set();

/**
 * Have a list's graph ready. If that takes a while, `show` gets a notice with a progress bar.
 * @param {string} lexicon
 * @param {(notice: HTMLElement) => void} show
 * @param {AbortSignal} [signal]
 */
export async function prepare(lexicon, show, signal) {
  if (prepared.has(lexicon) || !isInstalled(lexicon)) return;
  const path = `lexicons/${encodeURIComponent(lexicon)}/graph`;
  const bar = el("progress", { "aria-label": "Progress" });
  const text = "The word graph is built once for each list. After that, answers come at once.";
  const notice = emptyState(`Preparing ${lexicon.toUpperCase()}…`, text, bar);
  const timer = setInterval(async () => {
    if (!notice.isConnected) show(notice);
    const status = await get(path, {}, signal).catch(() => null);
    if (status?.progress) bar.value = status.progress;
  }, POLL_MS);
  try {
    await post(path, {}, signal);
    prepared.add(lexicon);
  } finally {
    clearInterval(timer);
    // A newer question takes the wait over, and must not leave a gap at every key.
    if (!signal?.aborted) notice.remove();
  }
}
