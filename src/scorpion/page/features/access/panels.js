/** The board and the keys as plain text and large buttons. */

import { describeMove } from "../../core/labels.js";
import { readMove, spareCards } from "../../core/rules.js";
import { cardLabel, cardName, readCard } from "../../core/words.js";
import { h, spoken } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { moveButton, sortedMoves } from "./moves.js";
import { readColumn, whereIs } from "./reading.js";

/** @import {Session} from "../../core/session.js" */

/** A heading, and a button for each card that may take this space. @type {(session: Session, parks: string[], column: number) => HTMLElement[]} */
function spaceList(session, parks, column) {
  const entering = parks.filter((move) => readMove(move).column === column);
  const buttons = entering.map((move) => {
    const { card } = readMove(move);
    const element = moveButton(session, move, cardLabel(card));
    element.ariaLabel = `Move ${cardName(card)} to column ${column + 1}`;
    return element;
  });
  const list = h("div", { class: "moves parks" }, ...buttons);
  return buttons.length ? [h("h3", {}, `To empty column ${column + 1}`), list] : [];
}

/** @param {Session} session */
export function openMoves(session) {
  const { position } = session.state;
  const { plain, parks } = sortedMoves(position);
  const buttons = plain.map((move) => moveButton(session, move, describeMove(move).slice(0, -1)));
  const lists = position.columns.flatMap((_, column) => spaceList(session, parks, column));
  if (buttons.length) lists.unshift(h("div", { class: "moves" }, ...buttons));
  if (!lists.length) lists.push(h("p", {}, "No move is left."));
  const panel = openPanel("Legal moves", ...lists);
  /** @type {HTMLElement | null} */ (panel.querySelector(".moves button"))?.focus();
}

/** @param {import("../../core/rules.js").Position} position */
export function openFinder(position) {
  const field = h("input", { id: "card-field", autocomplete: "off", spellcheck: "false" });
  const answer = h("p", { role: "status" });
  field.addEventListener("input", () => {
    const card = readCard(field.value);
    answer.replaceChildren(...spoken(card ? whereIs(position, card) : ""));
  });
  const piles = [...position.columns, ...(spareCards(position).length ? [position.reserve] : [])];
  const columns = piles.map((_, column) => h("p", {}, ...spoken(readColumn(position, column))));
  const label = h("label", { for: field.id }, "Card, such as 8h or queen of spades");
  openPanel("Find a card", label, field, answer, h("h3", {}, "Columns"), ...columns);
  field.focus();
}

/** @param {import("./keys.js").Letters} commands */
export function openKeys(commands) {
  /** @type {(name: string, rows: string[][]) => HTMLElement} */
  const list = (name, rows) =>
    h(
      "dl",
      { class: name },
      ...rows.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]),
    );
  const playing = [
    ["Arrows", "Go from card to card. Home and End go to a column's ends."],
    ["Enter", "Move the card. If a King asks, type its column."],
    ["Shift+Enter", "Move it to an empty column. If it asks, type the number: 0 for 10."],
    ["8h", "Type any card to go to it: ad, 10s, kc."],
    ["Ctrl+Z", "Undo. With Shift, or Ctrl+Y: Redo."],
    ["Esc", "Cancel or close."],
  ];
  const letters = Object.entries(commands).map(([key, { label }]) => [key, label]);
  openPanel("Keys", list("keys", playing), list("keys letters", letters));
}
