/** Sending a line of text with a link, or with the game itself where there can be no link. */

import { canLink } from "../engine/links.js";
import { recordOf } from "../engine/record.js";
import { button } from "./buttons.js";
import { createCopier } from "./clipboard.js";
import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { t } from "./words.js";

export const siteName = () => document.querySelector("h1")?.textContent ?? "";

/** A record, and how to open it. @param {import("../engine/game.js").GameData} game */
export const asText = (game) => `${recordOf(game)}# ${t("paste-this", { site: siteName() })}\n`;

/** @param {import("../engine/game.js").GameData} game */
export const atStart = (game) => ({ ...game, steps: [], cursor: 0 });

/**
 * Through the system's share sheet, or else a panel to copy from.
 * @type {(title: string, text: string, url: string, game: import("../engine/game.js").GameData) => Promise<void>}
 */
export async function share(title, text, url, game) {
  const data = canLink() ? { text, url } : { text: `# ${text}\n${asText(atStart(game))}` };
  try {
    return await navigator.share(data);
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  }
  const field = h("textarea", {
    id: "file-text",
    readonly: "",
    rows: "3",
    "aria-label": t("copy-text"),
  });
  field.value = Object.values(data).join(" ");
  const { outcome, run } = createCopier(field, "text");
  openPanel(title, field, button({ label: t("copy"), primary: true, run }), outcome);
  await run();
}
