/** The commands that need no coach, for the toolbar, the keys and the bars. */

import { t } from "../../ui/words.js";

/**
 * @typedef {Record<"undo" | "redo" | "restart" | "newDeal" | "menu", import("../../ui/buttons.js").Command>} Commands
 */

/**
 * @param {Pick<import("../../app.js").App, "session" | "messages" | "opener" | "menu">} app
 * @returns {Commands}
 */
export function createCommands({ session, messages, opener, menu }) {
  /** @type {(enabled: () => boolean, run: () => void, excuse: string) => {enabled: () => boolean, run: () => void}} */
  const onlyIf = (enabled, run, excuse) => ({
    enabled,
    run: () => (enabled() ? run() : messages.say(excuse)),
  });

  return {
    undo: {
      label: t("undo"),
      icon: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
      followsText: true,
      ...onlyIf(session.canUndo, session.undo, t("undo.nothing")),
    },
    redo: {
      label: t("redo"),
      icon: "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
      followsText: true,
      ...onlyIf(session.canRedo, session.redo, t("redo.nothing")),
    },
    restart: {
      label: t("restart"),
      icon: "M6 5v14M19 5v14l-9-7z",
      followsText: true,
      ...onlyIf(session.canRestart, session.restart, t("restart.nothing")),
    },
    newDeal: {
      label: t("new-deal"),
      icon: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
      ...onlyIf(
        () => !session.state.aside?.barsNewDeal,
        () => opener.newDeal(),
        t("new-deal.in-lesson"),
      ),
    },
    menu: { label: t("menu"), icon: "M4 7h16M4 12h16M4 17h16", run: menu.open },
  };
}
