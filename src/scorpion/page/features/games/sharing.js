/** A game as a link to copy, a line to send, or a file. */

import { movesOf } from "../../engine/game.js";
import { shareLink } from "../../engine/links.js";
import { recordOf } from "../../engine/record.js";
import { rivalText } from "../../engine/rival.js";
import { button } from "../../ui/buttons.js";
import { copyText } from "../../ui/clipboard.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { duration, gameArguments, rulesTitle } from "../../ui/names.js";
import { openPanel } from "../../ui/panel.js";
import { sentences, t } from "../../ui/words.js";

/** @import {GameData} from "../../engine/game.js" */

export const siteName = () => document.querySelector("h1")?.textContent ?? "";

/** For a game with a deal number. @param {GameData} game */
export function linkSharing(game) {
  const field = h("input", { readonly: "", "aria-label": t("copy-link") });
  field.value = shareLink(game);
  const outcome = h("p", { class: "muted", role: "status" });
  /** @type {(label: string, moves: string[]) => HTMLElement} */
  const copier = (label, moves) => {
    const run = async () => {
      field.value = shareLink(game, moves);
      outcome.textContent = await copyText(field, "link");
    };
    return button({ label, run });
  };
  const buttons = [copier(t("copy-deal-link"), []), copier(t("copy-game-link"), movesOf(game))];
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
  const field = h("textarea", {
    id: "file-text",
    readonly: "",
    rows: "3",
    "aria-label": t("copy-text"),
  });
  field.value = `${text} ${url}`;
  const outcome = h("p", { class: "muted", role: "status" });
  const run = async () => {
    outcome.textContent = await copyText(field, "text");
  };
  openPanel(title, field, button({ label: t("copy"), primary: true, run }), outcome);
  await run();
}

/**
 * It names no card and no move.
 * @param {GameData} game
 * @param {import("../../engine/rival.js").Score & {late?: true}} win
 * @param {import("../win/achievements.js").Streak} [streak]
 */
export function shareWin(game, win, streak) {
  const { deal, rules, notes } = game;
  const { moves, elapsed, help, skill, late } = win;
  const kind = { none: "unhelped", some: "helped" }[help] ?? help;
  const feat = t(`share-win.${kind}`, {
    ...gameArguments(deal, notes.daily),
    site: siteName(),
    "kind-of-deal": [
      rulesTitle(rules),
      ...(notes.grade ? [t("grade-name", { grade: notes.grade })] : []),
    ],
    moves,
    time: duration(elapsed),
  });
  const run = streak && streak.length > 1 ? t(`${streak.kind}.shared`, streak) : "";
  const dare = skill === undefined ? "" : t("share-win.skill", { percent: skill });
  const text = sentences(feat, late ? t("share-win.late") : run, dare);
  return share(t("share-win"), text, shareLink(game, [], rivalText(win)));
}

/** @param {GameData} game */
export function fileSharing(game) {
  const name = `scorpion-${game.rules}-${game.deal ?? "position"}.txt`;
  const run = () => download(name, recordOf(game), "text/plain");
  return button({ label: t("save-as-file"), run });
}
