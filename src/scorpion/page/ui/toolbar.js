/** The buttons beside the board. On the smallest screens most of them move into the menu. */

import { on } from "../core/events.js";
import * as session from "../core/session.js";
import { button, byId } from "./dom.js";
import { addMenuEntry, menuHead, openMenu } from "./menu.js";

/** @typedef {import("./dom.js").Command & {enabled?: () => boolean}} Tool */

/** The same query as in the style sheets. */
const tiny = matchMedia("(max-width: 559px) and (max-height: 419px)");

/** @satisfies {Record<string, Tool>} */
export const TOOLS = {
  undo: {
    label: "Undo",
    icon: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    run: session.undo,
    enabled: session.canUndo,
  },
  redo: {
    label: "Redo",
    icon: "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
    run: session.redo,
    enabled: session.canRedo,
  },
  hint: {
    label: "Hint",
    icon: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
    run: session.askForHint,
  },
  restart: {
    label: "Restart",
    icon: "M6 5v14M19 5v14l-9-7z",
    run: session.restart,
    enabled: session.canRestart,
  },
  newDeal: {
    label: "New deal",
    icon: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
    run: () => session.newDeal(),
  },
  menu: { label: "Menu", icon: "M4 7h16M4 12h16M4 17h16", run: openMenu },
};

for (const tool of /** @type {Tool[]} */ (Object.values(TOOLS))) {
  const element = byId("tools").appendChild(button(tool));
  const { enabled } = tool;
  // Not `disabled`, which would drop the keyboard focus at the last Undo.
  if (enabled) on("change", () => element.setAttribute("aria-disabled", String(!enabled())));
  if (![TOOLS.undo, TOOLS.hint, TOOLS.menu].some((kept) => kept === tool)) {
    element.classList.add("roomy");
    addMenuEntry({ ...tool, order: 0, shown: () => tiny.matches });
  }
}

const heading = [byId("masthead"), byId("scores")];
const placeHeading = () => (tiny.matches ? menuHead : byId("heading")).append(...heading);
tiny.addEventListener("change", placeHeading);
placeHeading();
