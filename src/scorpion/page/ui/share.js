/** Sending a line of text with a link. */

import { button } from "./buttons.js";
import { createCopier } from "./clipboard.js";
import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { t } from "./words.js";

export const siteName = () => document.querySelector("h1")?.textContent ?? "";

/**
 * Through the system's share sheet, or else a panel to copy from.
 * @type {(title: string, text: string, url: string) => Promise<void>}
 */
export async function share(title, text, url) {
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  }
  const field = h("textarea", {
    id: "file-text",
    readonly: "",
    rows: "3",
    "aria-label": t("copy-text"),
  });
  field.value = `${text} ${url}`;
  const { outcome, run } = createCopier(field, "text");
  openPanel(title, field, button({ label: t("copy"), primary: true, run }), outcome);
  await run();
}
