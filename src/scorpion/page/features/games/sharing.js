/** A game as a link to copy, or as a file. */

import { movesOf } from "../../core/game.js";
import { shareLink } from "../../core/links.js";
import { recordOf } from "../../core/record.js";
import { copyText } from "../../ui/clipboard.js";
import { button, h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";

/** @import {GameData} from "../../core/game.js" */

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

/** @param {GameData} game */
export function fileSharing(game) {
  const name = `scorpion-${game.rules}-${game.deal ?? "position"}.txt`;
  const run = () => download(name, recordOf(game), "text/plain");
  return button({ label: "Save this game as a file", run });
}
