/** The board and the keys as plain text and large buttons. */

import { describeMove } from "../../core/labels.js";
import { spareCards } from "../../core/rules.js";
import { readCard } from "../../core/words.js";
import { h, spoken } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { moveButtons } from "./moves.js";
import { readColumn, whereIs } from "./reading.js";

/** @param {import("../../core/session.js").Session} session */
export function openMoves(session) {
  const buttons = moveButtons(session, (move) => describeMove(move).slice(0, -1));
  const list = h("div", { class: "moves" }, ...buttons);
  openPanel("Legal moves", buttons.length ? list : h("p", {}, "No move is left."));
  buttons[0]?.focus();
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
