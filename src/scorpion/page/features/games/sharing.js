/** A game as a link to copy, or a file. */

import { movesOf } from "../../engine/game.js";
import { shareLink } from "../../engine/links.js";
import { recordOf } from "../../engine/record.js";
import { button } from "../../ui/buttons.js";
import { createCopier } from "../../ui/clipboard.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { t } from "../../ui/words.js";

/** @import {GameData} from "../../engine/game.js" */

/** For a game with a deal number. @param {GameData} game */
export function linkSharing(game) {
  const field = h("input", { readonly: "", "aria-label": t("copy-link") });
  field.value = shareLink(game);
  const { outcome, run: copy } = createCopier(field, "link");
  /** @type {(label: string, moves: string[]) => HTMLElement} */
  const copier = (label, moves) => {
    const run = () => {
      field.value = shareLink(game, moves);
      return copy();
    };
    return button({ label, run });
  };
  const buttons = [copier(t("copy-deal-link"), []), copier(t("copy-game-link"), movesOf(game))];
  return [h("div", { class: "menu-entries" }, ...buttons), field, outcome];
}

/** @param {GameData} game */
export function fileSharing(game) {
  const name = `scorpion-${game.rules}-${game.deal ?? "position"}.txt`;
  const run = () => download(name, recordOf(game), "text/plain");
  return button({ label: t("save-as-file"), run });
}
