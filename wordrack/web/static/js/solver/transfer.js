/** Positions pasted in and copied out, as CGP, a text grid or a link. */

import { post } from "../core/api.js";
import { byId, chosen, fill, reason } from "../core/dom.js";
import { chooseLexicon, lexicon } from "../core/setup.js";
import { toast } from "../core/toast.js";

/** @typedef {import("../core/types.js").Position} Position */

const pasteDialog = byId("paste-dialog", HTMLDialogElement);
const pasted = byId("paste-text", HTMLTextAreaElement);
const copyDialog = byId("copy-dialog", HTMLDialogElement);
const copied = byId("copy-text", HTMLTextAreaElement);

/** @param {(position: Position) => void} load */
export function allowPasting(load) {
  async function read() {
    try {
      const before = lexicon();
      const answer = await post("positions/read", { text: pasted.value, default_lexicon: before });
      const switched = `The position names ${answer.lexicon.toUpperCase()}, so that list is used.`;
      chooseLexicon(answer.lexicon);
      pasteDialog.close();
      load(answer.position);
      toast(answer.lexicon_notice ?? (answer.lexicon === before ? "" : switched));
    } catch (error) {
      fill(byId("paste-error"), reason(error));
      if (!pasteDialog.open) pasteDialog.showModal();
    }
  }

  byId("solver-paste").addEventListener("click", () => {
    pasted.value = "";
    fill(byId("paste-error"));
    pasteDialog.showModal();
  });
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    read();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const couldBeRack = event.target instanceof HTMLInputElement && text.length < 20;
    if (byId("solver").hidden || pasteDialog.open || copyDialog.open || couldBeRack) return;
    event.preventDefault();
    pasted.value = text;
    read();
  });
}

/** @param {() => Position} position */
export function allowCopying(position) {
  /** @type {Record<string, string>} */
  let texts = {};
  const showText = () => {
    copied.value = texts[chosen(byId("copy-format"))];
  };

  byId("solver-copy").addEventListener("click", async () => {
    try {
      const request = { position: position(), lexicon: lexicon() };
      const { cgp, grid } = await post("positions/inspect", request);
      texts = { cgp, grid, link: location.href };
      showText();
      copyDialog.showModal();
    } catch (error) {
      toast(reason(error));
    }
  });
  byId("copy-format").addEventListener("change", showText);
  byId("copy-now").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(copied.value);
      copyDialog.close();
      toast("Copied.");
    } catch {
      copied.select();
      toast("The browser keeps the clipboard closed. The text is selected: copy it yourself.");
    }
  });
}
