/** The buttons beside the board. On the smallest screens most of them move into the menu. */

import { button } from "../../ui/buttons.js";
import { byId, setOrRemove } from "../../ui/dom.js";
import { tinyScreen } from "../../ui/screens.js";
import { t } from "../../ui/words.js";

/** @param {import("../../app.js").App} app */
export function installToolbar({ events, menu, commands, coach }) {
  byId("tools").setAttribute("aria-label", t("toolbar"));
  const tiny = tinyScreen();

  /** @param {import("../../ui/buttons.js").Command} command */
  function add(command) {
    const element = byId("tools").appendChild(button(command));
    const { enabled } = command;
    // Not `disabled`, which would drop the keyboard focus at the last Undo.
    if (enabled) events.on("change", () => setOrRemove(element, "aria-disabled", `${!enabled()}`));
    return element;
  }

  /** @type {(command: import("../../ui/buttons.js").Command, order: number, kinds?: string) => void} */
  function addWhereRoomy(command, order, kinds = "roomy") {
    const element = add(command);
    element.className += ` ${kinds}`;
    menu.addEntry({ ...command, order, shown: () => !element.offsetWidth });
  }

  /** Some languages' words leave no room for all seven. */
  function makeRoom() {
    byId("tools").classList.remove("crowded");
    const overflows = (/** @type {HTMLElement} */ row) => row.scrollWidth > row.clientWidth + 1;
    byId("tools").classList.toggle("crowded", [byId("tools"), byId("heading")].some(overflows));
  }

  add(commands.undo);
  // In the menu Redo is far from the other two, out of reach of a slip.
  addWhereRoomy(commands.redo, 11, "roomy spare");
  add(commands.hint);
  const verdict = add(commands.canIWin);
  verdict.id = "can-i-win";
  addWhereRoomy(commands.restart, -1, "roomy spare");
  addWhereRoomy(commands.newDeal, -2);
  add(commands.menu);

  const dropVerdict = () => coach.isHere() || verdict.remove();
  events.on("coach", dropVerdict);
  dropVerdict();

  const heading = [byId("masthead"), byId("scores")];
  const placeHeading = () => (tiny.matches ? menu.head : byId("heading")).append(...heading);
  tiny.addEventListener("change", placeHeading);
  placeHeading();
  new ResizeObserver(makeRoom).observe(document.body);
  events.on("setting", makeRoom);
}
