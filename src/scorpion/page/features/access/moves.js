/** The legal moves as large buttons, for unsteady hands. */

import { moveLabel } from "../../core/labels.js";
import { DEAL, legalMoves } from "../../core/rules.js";
import { closePanels } from "../../ui/closing.js";
import { button, byId, h } from "../../ui/dom.js";

/** @param {import("../../core/session.js").Session} session @param {(move: string) => string} labelOf */
export function moveButtons({ state, play }, labelOf) {
  return legalMoves(state.position).map((move) => {
    const run = () => {
      closePanels();
      play(move);
    };
    const element = button({ label: labelOf(move), run });
    if (move !== DEAL) element.classList.add(`suit-${move[1]}`);
    return element;
  });
}

/** @param {import("../../app.js").App} app */
export function installMoveRow({ events, session, menu }) {
  const rowWanted = menu.addSwitch({
    key: "move-buttons",
    label: "Move buttons",
    note: "Every legal move, under the cards",
    initial: false,
    group: "Controls",
  });

  function showRow() {
    document.getElementById("move-row")?.remove();
    if (!rowWanted() || session.state.status !== "playing") return;
    const attributes = { id: "move-row", role: "group", "aria-label": "Moves", "aria-live": "off" };
    const buttons = moveButtons(session, (move) => moveLabel(move, "Reserve"));
    byId("bars").append(h("div", { ...attributes, class: "moves" }, ...buttons));
  }

  events.on("change", showRow);
  events.on("setting", showRow);
  showRow();
}
