/** The legal moves as large buttons, for unsteady hands. */

import { DECK } from "../../engine/cards.js";
import { moveArguments } from "../../engine/phrases.js";
import { RULE_SETS } from "../../engine/rule-sets.js";
import { DEAL, legalMoves, readMove } from "../../engine/rules.js";
import { button } from "../../ui/buttons.js";
import { byId, h } from "../../ui/dom.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";

/** @import {Session} from "../../store/session.js" */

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
 * @param {import("../../engine/rules.js").Position} position
 */
export function sortedMoves(position) {
  const anyCard = RULE_SETS[position.rules].space !== "king";
  const parks = (/** @type {string} */ move) => anyCard && readMove(move).column !== undefined;
  const moves = legalMoves(position);
  return {
    others: moves.filter((move) => !parks(move)),
    parks: moves.filter(parks).sort((a, b) => placeInDeck(a) - placeInDeck(b)),
  };
}

/** @param {string} move */
const placeInDeck = (move) => DECK.indexOf(readMove(move).card);

/** @param {import("../../app.js").App} app */
export function installMoveRow({ events, session, preferences }) {
  const rowWanted = preferences.addSwitch({
    key: "move-buttons",
    initial: false,
    group: "controls",
  });

  function showRow() {
    document.getElementById("move-row")?.remove();
    if (!rowWanted() || session.state.status !== "playing") return;
    const attributes = {
      id: "move-row",
      role: "group",
      "aria-label": t("legal-moves.row"),
      "aria-live": "off",
    };
    const { others, parks } = sortedMoves(session.state.position);
    const buttons = [...others, ...parks].map((move) =>
      moveButton(session, move, t("move-name.button", moveArguments(move, session.state.position))),
    );
    byId("bars").append(h("div", { ...attributes, class: "moves" }, ...buttons));
  }

  events.on("change", showRow);
  events.on("setting", showRow);
}
