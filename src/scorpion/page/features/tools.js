/** The main commands, for the toolbar, the keys and the bars. */

/**
 * @typedef {Record<"undo" | "redo" | "hint" | "restart" | "newDeal" | "menu", import("../ui/dom.js").Command>} Tools
 */

/**
 * @param {Pick<import("../app.js").App, "session" | "messages" | "opener" | "menu"> & {askForHint: () => unknown}} parts
 * @returns {Tools}
 */
export function createTools({ session, messages, opener, menu, askForHint }) {
  /** @type {(enabled: () => boolean, run: () => void, excuse: string) => {enabled: () => boolean, run: () => void}} */
  const onlyIf = (enabled, run, excuse) => ({
    enabled,
    run: () => (enabled() ? run() : messages.say(excuse)),
  });

  return {
    undo: {
      label: "Undo",
      icon: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
      ...onlyIf(session.canUndo, session.undo, "Nothing to undo."),
    },
    redo: {
      label: "Redo",
      icon: "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
      ...onlyIf(session.canRedo, session.redo, "Nothing to redo."),
    },
    hint: {
      label: "Hint",
      icon: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
      run: askForHint,
    },
    restart: {
      label: "Restart",
      icon: "M6 5v14M19 5v14l-9-7z",
      ...onlyIf(session.canRestart, session.restart, "Already at the start."),
    },
    newDeal: {
      label: "New deal",
      icon: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
      run: () => opener.newDeal(),
    },
    menu: { label: "Menu", icon: "M4 7h16M4 12h16M4 17h16", run: menu.open },
  };
}
