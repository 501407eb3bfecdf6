/** Copying to the clipboard. */

import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copied(field) {
  // The old command also works over plain HTTP and in frames, where the new interface is refused.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/**
 * `run` copies a field's text, which stays selected, and `outcome` says how that went.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {"link" | "text"} kind
 */
export function createCopier(field, kind) {
  const outcome = h("p", { class: "muted", role: "status" });
  async function run() {
    field.select();
    outcome.textContent = t(`copy-${kind}.${(await copied(field)) ? "done" : "blocked"}`);
  }
  return { outcome, run };
}
