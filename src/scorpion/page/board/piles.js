/** The elements that cards lie in: the reserve, the slots and the columns. */

import { counted } from "../core/words.js";
import { h, picture, setOrRemove } from "../ui/dom.js";

/** @import {Box, Place, Table} from "./layout.js" */

/** @type {(pile: HTMLElement, box: Box) => void} */
function placePile({ style }, { x, y, width, height }) {
  style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--card-width:${width}px`;
}

/** @param {HTMLElement} board @param {import("../core/rules.js").RuleSet} ruleSet */
export function createPiles(board, ruleSet) {
  const reserveElement = h("button", { type: "button", class: "pile", "data-reserve": "" });
  const slotElements = [1, 2, 3, 4].map((number) =>
    h(
      "div",
      { class: "pile", "data-slot": `${number}`, "aria-hidden": "true" },
      picture("watermark", "0 0 100 100", "#scorpion"),
    ),
  );
  /** @type {HTMLElement[]} */
  const columnElements = [];

  /** @param {import("../core/rules.js").RuleSet} ruleSet */
  function makeColumns({ hidden }) {
    const made = hidden.map((_, i) =>
      h("div", { class: "pile", "data-column": `${i + 1}`, role: "group" }),
    );
    for (const element of columnElements.splice(0, Infinity, ...made)) element.remove();
    board.append(...made);
  }
  board.append(reserveElement, ...slotElements);
  makeColumns(ruleSet);

  /** @type {(place: Place, table: Table) => [HTMLElement, Box]} */
  function pileOf({ pile, index }, table) {
    if (pile === "reserve") return [reserveElement, table.reserve];
    if (pile === "slot") return [slotElements[index], table.slots[index]];
    return [columnElements[index], table.columns[index]];
  }

  /** @param {Table} table */
  function placePiles(table) {
    placePile(reserveElement, table.reserve);
    for (const [i, element] of slotElements.entries()) placePile(element, table.slots[i]);
    for (const [i, element] of columnElements.entries()) placePile(element, table.columns[i]);
  }

  /** @type {(position: import("../core/rules.js").Position, fanned: number | null) => void} */
  function labelPiles(position, fanned) {
    for (const [column, element] of columnElements.entries()) {
      const [{ length }, hidden] = [position.columns[column], position.hidden[column]];
      const holds = length
        ? counted(length, "card") + (hidden ? `, ${hidden} face down` : "")
        : "empty";
      setOrRemove(element, "aria-label", `Column ${column + 1}, ${holds}`);
      element.classList.toggle("empty", !length);
      element.classList.toggle("fanned", column === fanned);
    }
    const reserveName = position.reserve.length ? "Deal the reserve" : "The reserve is spent";
    setOrRemove(reserveElement, "aria-label", reserveName);
  }

  return { reserveElement, columnElements, makeColumns, pileOf, placePiles, labelPiles };
}
