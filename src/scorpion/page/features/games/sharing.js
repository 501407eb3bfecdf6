/** A game as a link or text to copy, or as a file. */

import { movesOf } from "../../engine/game.js";
import { canLink, shareLink } from "../../engine/links.js";
import { recordOf } from "../../engine/record.js";
import { button } from "../../ui/buttons.js";
import { createCopier } from "../../ui/clipboard.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { asText, atStart } from "../../ui/share.js";
import { t } from "../../ui/words.js";

/** @import {GameData} from "../../engine/game.js" */

/** For a game with a deal number. @param {GameData} game */
export function linkSharing(game) {
  const kind = canLink() ? "link" : "text";
  const field = canLink() ? h("input") : h("textarea", { id: "file-text", rows: "3" });
  Object.assign(field, { readOnly: true, ariaLabel: t(`copy-${kind}`) });
  /** @param {GameData} shared */
  const fill = (shared) => {
    field.value = canLink() ? shareLink(shared, movesOf(shared)) : asText(shared);
  };
  fill(atStart(game));
  const { outcome, run: copy } = createCopier(field, kind);
  const buttons = Object.entries({ deal: atStart(game), game }).map(([what, shared]) => {
    const run = () => {
      fill(shared);
      return copy();
    };
    return button({ label: t(`copy-${what}.${kind}`), run });
  });
  return [h("div", { class: "menu-entries" }, ...buttons), field, outcome];
}

/** @param {GameData} game */
export function fileSharing(game) {
  const name = `scorpion-${game.rules}-${game.deal ?? "position"}.txt`;
  const run = () => download(name, recordOf(game), "text/plain");
  return button({ label: t("save-as-file"), run });
}
