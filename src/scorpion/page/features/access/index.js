/** Keys, speech and large targets. */

import { watchForKeys } from "../../ui/screens.js";
import { t } from "../../ui/words.js";
import { createCursor } from "./cursor.js";
import { installKeys } from "./keys.js";
import { installMoveRow } from "./moves.js";
import { openFinder, openKeys, openMoves } from "./panels.js";
import { createShortcuts } from "./shortcuts.js";
import { installSpeech } from "./speech.js";

/**
 * Gives the commands that the guide offers.
 * @param {import("../../app.js").App} app
 * @param {import("../../ui/buttons.js").Command} pause
 */
export function installAccess(app, pause) {
  const { session, menu, preferences, board } = app;
  const moves = {
    label: t("legal-moves"),
    icon: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
    run: () => openMoves(session, finder),
  };
  const finder = { label: t("find-card"), run: () => openFinder(session.state.position) };
  const keys = { label: t("keys"), run: () => openKeys(shortcuts) };
  const hasKeys = watchForKeys();
  if (hasKeys()) board.element.setAttribute("aria-description", t("board.keys"));
  menu.addEntry({ ...moves, order: 10 });

  const cursor = createCursor(app);
  /** @type {import("./shortcuts.js").Shortcuts} */
  const shortcuts = createShortcuts(app, cursor, { moves, finder, keys, pause });
  const lettersOn = preferences.addSwitch({
    key: "letter-keys",
    initial: true,
    group: "controls",
    shown: hasKeys,
  });
  installKeys(app, cursor, shortcuts, lettersOn);
  installSpeech(app);
  installMoveRow(app);
  return () => (hasKeys() ? [keys] : []);
}
