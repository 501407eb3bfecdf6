/** The board as large buttons and plain text, for unsteady hands and for screen readers. */

import { on } from "../../core/events.js";
import { DEAL, legalMoves } from "../../core/rules.js";
import { play, state } from "../../core/session.js";
import { describeMove, moveLabel, readCard } from "../../core/words.js";
import { button, byId, h, spoken } from "../../ui/dom.js";
import { addMenuEntry, addSwitch } from "../../ui/menu.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { readColumn, whereIs } from "./speech.js";

/** @param {(move: string) => string} labelOf */
function moveButtons(labelOf) {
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

export function openMoves() {
  const buttons = moveButtons((move) => describeMove(move).slice(0, -1));
  const list = h("div", { class: "moves" }, ...buttons);
  openPanel("Legal moves", buttons.length ? list : h("p", {}, "No move is left."));
  buttons[0]?.focus();
}

export function openFinder() {
  const field = h("input", { id: "card-field", autocomplete: "off", spellcheck: "false" });
  const answer = h("p", { role: "status" });
  field.addEventListener("input", () => {
    const card = readCard(field.value);
    answer.replaceChildren(...spoken(card ? whereIs(state.position, card) : ""));
  });
  const columns = state.position.columns.map((_, column) =>
    h("p", {}, ...spoken(readColumn(state.position, column))),
  );
  const label = h("label", { for: field.id }, "Card, such as 8h or queen of spades");
  openPanel("Find a card", label, field, answer, h("h3", {}, "Columns"), ...columns);
  field.focus();
}

addMenuEntry({
  label: "Legal moves",
  icon: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
  order: 10,
  run: openMoves,
});
addMenuEntry({
  label: "Find a card",
  icon: "M15 15a6.4 6.4 0 1 0-9-9 6.4 6.4 0 0 0 9 9l5 5",
  order: 11,
  run: openFinder,
});

const rowWanted = addSwitch({
  key: "move-buttons",
  label: "Move buttons",
  note: "Every legal move, under the cards",
  initial: false,
  group: "Controls",
});

function showRow() {
  document.getElementById("move-row")?.remove();
  if (!rowWanted() || state.status !== "playing") return;
  const attributes = { id: "move-row", role: "group", "aria-label": "Moves", "aria-live": "off" };
  const buttons = moveButtons((move) => moveLabel(move, "Reserve"));
  byId("bars").append(h("div", { ...attributes, class: "moves" }, ...buttons));
}

on("change", showRow);
on("setting", showRow);
