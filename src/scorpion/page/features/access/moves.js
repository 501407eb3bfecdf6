/** The legal moves as large buttons, for unsteady hands. */

import { moveLabel } from "../../core/labels.js";
import { DEAL, DECK, legalMoves, RULE_SETS, readMove } from "../../core/rules.js";
import { closePanels } from "../../ui/closing.js";
import { button, byId, h } from "../../ui/dom.js";

/** @import {Session} from "../../core/session.js" */

/** @type {(session: Session, move: string, label: string) => HTMLElement} */
export function moveButton({ play }, move, label) {
  const run = () => {
    closePanels();
    play(move);
  };
  const element = button({ label, run });
  if (move !== DEAL) element.classList.add(`suit-${move[1]}`);
  return element;
}

/**
 * The legal moves, with those to a space set apart where any card may take one. There can be a
 * hundred of those, which would bury the rest.
 * @param {import("../../core/rules.js").Position} position
 */
export function sortedMoves(position) {
  const anyCard = RULE_SETS[position.rules].space !== "king";
  const isPark = (/** @type {string} */ move) => anyCard && readMove(move).column !== undefined;
  const moves = legalMoves(position);
  const parks = moves.filter(isPark).sort((a, b) => placeInDeck(a) - placeInDeck(b));
  return { plain: moves.filter((move) => !isPark(move)), parks };
}

/** @param {string} move */
const placeInDeck = (move) => DECK.indexOf(readMove(move).card);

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
    const { plain, parks } = sortedMoves(session.state.position);
    const buttons = [...plain, ...parks].map((move) =>
      moveButton(session, move, moveLabel(move, "Reserve")),
    );
    byId("bars").append(h("div", { ...attributes, class: "moves" }, ...buttons));
  }

  events.on("change", showRow);
  events.on("setting", showRow);
  showRow();
}
