/** The GCG file that was chosen or dropped. The tab keeps it, so that a reload does not lose it. */

import { byId } from "../core/dom.js";

const KEY = "wordrack.upload";
const LARGEST_KEPT = 500_000;

/** @type {File | null} */
let upload = null;

/** The file of this name, if it is the latest: Back may ask for an older one. @param {string} name */
export function uploadedFile(name) {
  upload ??= keptFile();
  return upload?.name === name ? upload : null;
}

function keptFile() {
  try {
    const { name, bytes } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return new File([Uint8Array.from(bytes)], name);
  } catch {
    return null;
  }
}

/** @param {File} file */
async function keep(file) {
  upload = file;
  try {
    sessionStorage.removeItem(KEY);
    if (file.size > LARGEST_KEPT) return;
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    sessionStorage.setItem(KEY, JSON.stringify({ name: file.name, bytes }));
  } catch {
    // The file can still be reviewed; only a reload would lose it.
  }
}

/** A file may be dropped anywhere on the page. @param {(file: File) => void} chosen */
export function acceptFiles(chosen) {
  const input = byId("gcg-file", HTMLInputElement);
  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    await keep(file);
    chosen(file);
  }

  input.addEventListener("change", async () => {
    await take(input.files?.[0]);
    input.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").classList.toggle("over", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files[0]);
    });
  }
}
