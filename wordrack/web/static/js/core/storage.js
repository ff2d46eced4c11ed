/** Choices that outlast a reload. A browser may forbid storage; the page then just forgets. */

/** @param {string} key */
export function recalled(key) {
  try {
    return localStorage.getItem(`wordrack.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`wordrack.${key}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}
