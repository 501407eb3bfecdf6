/** Small pictures made of the page's own cards. The text beside them says all that they show. */

import { cardBack, cardFront } from "../../board/faces.js";
import { faceOf } from "../../engine/rule-sets.js";
import { canDeal, dealPosition } from "../../engine/rules.js";
import { h } from "../../ui/dom.js";

/** @param {string} word */
function miniature(word) {
  const face = word === "_" ? "" : word === "#" ? cardBack() : cardFront(word.slice(0, 2));
  return h("span", { class: word[2] ? "mini ringed" : "mini" }, face);
}

/** Bars part the columns. "#" is face down, "_" a space, and "8H!" has a ring. @param {string} text */
export function sketch(text) {
  const columns = text
    .split("|")
    .map((column) =>
      column.length < 2 && column !== "_"
        ? h("b", {}, column)
        : h("div", {}, ...column.split(" ").map(miniature)),
    );
  const element = h("div", { class: "sketch compact", "aria-hidden": "true" }, ...columns);
  element.style.setProperty("--across", `${columns.length}`);
  return element;
}

/** The reserve and the columns of a real deal. @param {string} rules */
export function layout(rules) {
  const position = dealPosition("12", rules);
  const { columns, faceDown, reserve } = position;
  const shown = columns.map((cards, i) =>
    cards.map((card, row) => (row < faceDown[i] ? "#" : faceOf(rules, card))).join(" "),
  );
  return [reserve.map((card) => (canDeal(position) ? "#" : card)).join(" "), "", ...shown].join(
    "|",
  );
}
