/** The buttons beside the board. On the smallest screens most of them move into the menu. */

import { button, byId, setOrRemove } from "../ui/dom.js";
import { tinyScreen } from "../ui/screens.js";

/** @type {(app: import("../app.js").App, advice: import("./coach/index.js").Advice) => void} */
export function installToolbar({ events, menu, tools, coach }, advice) {
  const tiny = tinyScreen();

  /** @param {import("../ui/dom.js").Command} tool */
  function add(tool) {
    const element = byId("tools").appendChild(button(tool));
    const { enabled } = tool;
    // Not `disabled`, which would drop the keyboard focus at the last Undo.
    if (enabled) events.on("change", () => setOrRemove(element, "aria-disabled", `${!enabled()}`));
    return element;
  }

  /** @type {(tool: import("../ui/dom.js").Command, section: "Play" | "This game", order: number) => void} */
  function addWhereRoomy(tool, section, order) {
    add(tool).classList.add("roomy");
    menu.addEntry({ ...tool, section, order, shown: () => tiny.matches });
  }

  add(tools.undo);
  // In the menu Redo has another section than the other two, out of reach of a slip.
  addWhereRoomy(tools.redo, "This game", 0);
  add(tools.hint);
  const verdict = add({ ...advice.canIWin, label: "Still win?" });
  Object.assign(verdict, { id: "can-i-win", ariaLabel: advice.canIWin.label });
  addWhereRoomy(tools.restart, "Play", -1);
  addWhereRoomy(tools.newDeal, "Play", -2);
  add(tools.menu);

  const dropVerdict = () => coach.isHere() || verdict.remove();
  events.on("coach", dropVerdict);
  dropVerdict();

  const heading = [byId("masthead"), byId("scores")];
  const placeHeading = () => (tiny.matches ? menu.head : byId("heading")).append(...heading);
  tiny.addEventListener("change", placeHeading);
  placeHeading();
}
