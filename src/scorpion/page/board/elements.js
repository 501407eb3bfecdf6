/** Names and sizes the elements of cards and piles. */

import { canDeal } from "../core/rules.js";
import { cardName, counted, rankLabel } from "../core/words.js";
import { h, picture, setOrRemove, setText } from "../ui/dom.js";

/**
 * @import {Box, Place, Table} from "./layout.js"
 * @typedef {{element: HTMLElement, face: HTMLElement, place: Place}} Piece
 */

/** @type {(card: string, piece: Piece) => void} */
export function label(card, { element, face, place: { fold, faceUp, pile, covered } }) {
  const inPlay = faceUp && (pile === "column" || pile === "spare");
  element.classList.toggle("covered", covered);
  setOrRemove(element, "data-card", inPlay && card);
  const named = inPlay && (!fold || fold[0] === card);
  const sequence = fold ? ` down to ${cardName(fold[fold.length - 1])}, folded` : "";
  setOrRemove(element, "role", named && "button");
  setOrRemove(element, "aria-label", named && cardName(card) + sequence);
  setOrRemove(element, "data-fold", !!fold && (fold[0] === card ? "label" : "inside"));
  const range = fold?.[0] === card ? `–${rankLabel(fold[fold.length - 1])}` : "";
  if (faceUp) setText(/** @type {Text} */ (face.firstChild), rankLabel(card) + range);
}

/** @type {(a: Place, b: Place) => boolean} */
export const sameLabel = (a, b) =>
  a.pile === b.pile &&
  a.faceUp === b.faceUp &&
  a.covered === b.covered &&
  a.fold?.[0] === b.fold?.[0] &&
  a.fold?.length === b.fold?.length;

/** @type {(a: Place, b: Place) => boolean} */
export const sameSpot = (a, b) =>
  a.index === b.index &&
  a.row === b.row &&
  a.box.x === b.box.x &&
  a.box.y === b.box.y &&
  a.box.height === b.box.height &&
  a.faceHeight === b.faceHeight;

/**
 * Sizes go on the card and reach its face by inheritance: faces with no style of their own are
 * styled once for all.
 * @type {(piece: Piece, origin: Box, table: Table) => void}
 */
export function size(
  { element, face, place: { box, fold, print, faceHeight, pile } },
  origin,
  table,
) {
  // Whole pixels: the browser builds a font for every size it meets.
  const font = Math.round(fold ? Math.min(print * 0.8, box.width * table.foldPrint) : print);
  const strip = box.height * (fold?.length ?? 1);
  const padding = Math.floor(Math.max(0, Math.min((strip - font * 0.9) / 2, box.width * 0.06)));
  element.style.cssText = `left:${box.x - origin.x}px;top:${box.y - origin.y}px;
    height:${box.height}px;font-size:${font}px;line-height:${font * 0.88 + 2 * padding}px;
    ${fold ? `--strip:${strip}px` : ""}`;
  const cut = pile !== "slot" && faceHeight < table.cardHeight;
  if (cut) face.style.height = `${Math.floor(faceHeight)}px`;
  else face.removeAttribute("style");
}

/** @type {(pile: HTMLElement, box: Box, cardWidth?: number) => void} */
function placePile({ style }, { x, y, width, height }, cardWidth = width) {
  style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--card-width:${cardWidth}px`;
}

/** @param {HTMLElement} board */
export function createPiles(board) {
  const reserveElement = h("button", { type: "button", class: "pile", "data-reserve": "" });
  /** Stands in for that button where the reserve is face up. */
  const spareElement = h("div", { class: "pile spares", "data-reserve": "", role: "group" });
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
  function makePiles({ hidden, reserve, space }) {
    (reserve === "dealt" ? spareElement : reserveElement).remove();
    board.prepend(reserve === "dealt" ? reserveElement : spareElement);
    board.classList.toggle("for-kings", space === "king");
    const made = hidden.map((_, i) =>
      h("div", { class: "pile", "data-column": `${i + 1}`, role: "group" }),
    );
    for (const element of columnElements.splice(0, Infinity, ...made)) element.remove();
    board.append(...made);
  }
  board.append(...slotElements);

  /** The reserve counts as the pile after the last column. @param {number} pile */
  const pileElement = (pile) =>
    columnElements[pile] ?? (spareElement.isConnected ? spareElement : reserveElement);

  /** @type {(place: Place, table: Table) => [HTMLElement, Box]} */
  function pileOf({ pile, index }, table) {
    if (pile === "reserve") return [reserveElement, table.reserve];
    if (pile === "spare") return [spareElement, table.reserve];
    if (pile === "slot") return [slotElements[index], table.slots[index]];
    return [columnElements[index], table.columns[index]];
  }

  /** @param {Table} table */
  function placePiles(table) {
    placePile(pileElement(columnElements.length), table.reserve, table.cardWidth);
    for (const [i, element] of slotElements.entries()) placePile(element, table.slots[i]);
    for (const [i, element] of columnElements.entries()) placePile(element, table.columns[i]);
  }

  /** @type {(scene: Pick<import("./index.js").Scene, "position" | "reserveShown">, fanned: number | null) => void} */
  function labelPiles({ position, reserveShown }, fanned) {
    for (const [column, element] of columnElements.entries()) {
      const [{ length }, hidden] = [position.columns[column], position.hidden[column]];
      const holds = length
        ? counted(length, "card") + (hidden ? `, ${hidden} face down` : "")
        : "empty";
      setOrRemove(element, "aria-label", `Column ${column + 1}, ${holds}`);
      element.classList.toggle("empty", !length);
      element.classList.toggle("fanned", column === fanned);
    }
    const cards = reserveShown ? `: ${position.reserve.map(cardName).join(", ")}` : "";
    const { length } = position.reserve;
    const name = canDeal(position)
      ? `Deal the reserve${cards}`
      : `Reserve, ${counted(length, "card")}`;
    setOrRemove(
      pileElement(columnElements.length),
      "aria-label",
      length ? name : "The reserve is spent",
    );
  }

  return { reserveElement, columnElements, makePiles, pileElement, pileOf, placePiles, labelPiles };
}
