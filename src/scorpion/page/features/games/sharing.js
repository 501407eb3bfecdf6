/** A game as a link to copy, a line to send, or a file. */

import { movesOf } from "../../core/game.js";
import { gameName } from "../../core/labels.js";
import { recordOf } from "../../core/record.js";
import { RULE_SETS } from "../../core/rules.js";
import { shareLink } from "../../core/share-link.js";
import { counted, duration } from "../../core/words.js";
import { copyText } from "../../ui/clipboard.js";
import { button, h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { openPanel } from "../../ui/panel.js";

/** @import {GameData} from "../../core/game.js" */

export const siteName = () => document.querySelector("h1")?.textContent;

/** For a game with a deal number. @param {GameData} game */
export function linkSharing(game) {
  const field = h("input", { readonly: "", "aria-label": "Link" });
  field.value = shareLink(game);
  const outcome = h("p", { class: "muted", role: "status" });
  /** @type {(label: string, moves: string[]) => HTMLElement} */
  const copier = (label, moves) => {
    const run = async () => {
      field.value = shareLink(game, moves);
      outcome.textContent = await copyText(field, "Link");
    };
    return button({ label, run });
  };
  const buttons = [
    copier("Copy link to this deal", []),
    copier("Copy link to the game so far", movesOf(game)),
  ];
  return [h("div", { class: "menu-entries" }, ...buttons), field, outcome];
}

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
  const field = h("textarea", { id: "file-text", readonly: "", rows: "3", "aria-label": "Text" });
  field.value = `${text} ${url}`;
  const outcome = h("p", { class: "muted", role: "status" });
  const run = async () => {
    outcome.textContent = await copyText(field, "Text");
  };
  openPanel(title, field, button({ label: "Copy", primary: true, run }), outcome);
  await run();
}

/** It names no card and no move. @type {(game: GameData, streak?: import("../stats/news.js").Streak) => Promise<void>} */
export function shareWin(game, streak) {
  const { deal, rules, notes, elapsed, assists } = game;
  const kind = [RULE_SETS[rules].title, notes.grade ?? []].flat().join(", ");
  const feat = [counted(movesOf(game).length, "move"), duration(elapsed)];
  if (!assists.length) feat.push("no help");
  const run = streak && streak.length > 1 ? ` ${streak.name} ${streak.length}.` : "";
  const name = gameName(deal, notes.daily).toLowerCase();
  return share(
    "Share your win",
    `${siteName()} ${name} (${kind}): won in ${feat.join(", ")}.${run}`,
    shareLink(game),
  );
}

/** @param {GameData} game */
export function fileSharing(game) {
  const name = `scorpion-${game.rules}-${game.deal ?? "position"}.txt`;
  const run = () => download(name, recordOf(game), "text/plain");
  return button({ label: "Save this game as a file", run });
}
