/** The buttons beside the board. On the smallest screens most of them move into the menu. */

import { button, byId, setOrRemove } from "../ui/dom.js";

/** @param {import("../app.js").App} app */
export function installToolbar({ events, menu, tools }) {
  /** The same query as in the style sheets. */
  const tiny = matchMedia("(max-width: 559px) and (max-height: 419px)");

  for (const tool of Object.values(tools)) {
    const element = byId("tools").appendChild(button(tool));
    const { enabled } = tool;
    // Not `disabled`, which would drop the keyboard focus at the last Undo.
    if (enabled) events.on("change", () => setOrRemove(element, "aria-disabled", `${!enabled()}`));
    if (![tools.undo, tools.hint, tools.menu].includes(tool)) {
      element.classList.add("roomy");
      // Redo comes first and the others last, out of reach of a slip.
      menu.addEntry({ ...tool, order: tool === tools.redo ? 0 : 19, shown: () => tiny.matches });
    }
  }

  const heading = [byId("masthead"), byId("scores")];
  const placeHeading = () => (tiny.matches ? menu.head : byId("heading")).append(...heading);
  tiny.addEventListener("change", placeHeading);
  placeHeading();
}
