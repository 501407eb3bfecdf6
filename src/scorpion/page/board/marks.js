/** Lights and marks on the board, and the buttons that ask for a column. */

import { DECK } from "../engine/cards.js";
import { h } from "../ui/dom.js";

/** @typedef {ReturnType<typeof createMarks>} Marks */

const LEAST_CHOICE = 26;

/** @param {import("./render.js").View} view @param {import("./index.js").Labels} labels */
export function createMarks({ scene, stripOf, pileElement, boxOf, table }, labels) {
  /** @type {Map<string, (Element | undefined)[]>} */
  const marked = new Map();

  /**
   * Gives an attribute to these elements of the board and takes it from all others.
   * @type {(attribute: string, elements: (Element | undefined)[], value?: string) => void}
   */
  function mark(attribute, elements, value = "") {
    for (const element of marked.get(attribute) ?? []) element?.removeAttribute(attribute);
    marked.set(attribute, elements);
    for (const element of elements) element?.setAttribute(attribute, value);
  }

  /** By their columns. @type {Map<number, HTMLElement>} */
  const choices = new Map();

  /** Each goes under the rank of the card that it would land on, or as low as there is room. */
  function placeChoices() {
    for (const [column, { style }] of choices) {
      const end = boxOf(scene().columns[column].at(-1) ?? "");
      if (!end) continue;
      const { y, height } = table().columns[column];
      const top = Math.min(end.y - y + table().print * 1.15, height - LEAST_CHOICE);
      style.cssText = `margin-top: ${top}px; height: ${Math.max(LEAST_CHOICE, end.y + end.height - y - top)}px`;
    }
  }

  return {
    mark,

    /** Lights where a card wants to go and what wants it, or with no card puts the lights out. */
    lightRelatives(card = "") {
      const { columns, destinations, fits } = scene();
      const others = card ? DECK : [];
      const spaces = destinations.get(card)?.filter((column) => !columns[column].length) ?? [];
      const targets = others.filter((other) => fits(card, other));
      mark("data-target", [...targets.map(stripOf), ...spaces.map(pileElement)]);
      mark("data-follower", others.filter((other) => fits(other, card)).map(stripOf));
    },

    placeChoices,

    /** @type {(card: string, columns: number[], choose: (column: number) => void) => void} */
    offerColumns(card, columns, choose) {
      for (const column of columns) {
        const attributes = { type: "button", class: "choice", "aria-label": labels.choice(column) };
        const choice = pileElement(column).appendChild(h("button", attributes, `${column + 1}`));
        choice.addEventListener("click", () => choose(column));
        choices.set(column, choice);
      }
      placeChoices();
      mark("data-chosen", [stripOf(card)]);
      choices.get(columns[0])?.focus({ preventScroll: true });
    },

    withdrawColumns() {
      for (const choice of choices.values()) choice.remove();
      choices.clear();
      mark("data-chosen", []);
    },
  };
}
