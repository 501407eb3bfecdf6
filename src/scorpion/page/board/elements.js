/** Names and sizes the elements of cards and piles. */

import { rankLabel } from "../engine/cards.js";
import { h, picture, setOrRemove } from "../ui/dom.js";

/**
 * @import {Labels, Scene, Shape} from "./index.js"
 * @import {Box, Place, Table} from "./layout.js"
 * @typedef {{element: HTMLElement, face: HTMLElement, place: Place, name: string}} Piece
 */

/** @type {(card: string, piece: Piece, scene: Scene, labels: Labels) => void} */
export function label(
  card,
  { element, face, name, place: { fold, faceUp, pile, covered, stacked } },
  { faceOf },
  labels,
) {
  const inPlay = faceUp && (pile === "column" || pile === "spare");
  element.classList.toggle("covered", covered);
  element.classList.toggle("stacked", stacked ?? false);
  setOrRemove(element, "data-card", inPlay && faceOf(card));
  const named = inPlay && (!fold || fold[0] === card);

  setOrRemove(element, "role", named && "button");
  setOrRemove(
    element,
    "aria-label",
    named && (fold ? labels.fold(name, faceOf(fold[fold.length - 1])) : labels.card(name)),
  );
  setOrRemove(element, "data-fold", !!fold && (fold[0] === card ? "label" : "inside"));
  face.querySelector(".fold-end")?.remove();
  // In its own colour and with its own suit, which differ from the first card's where colours alternate.
  const last = fold?.[0] === card && faceOf(fold[fold.length - 1]);
  if (last)
    face.firstChild?.after(h("span", { class: `fold-end suit-${last[1]}` }, `–${rankLabel(last)}`));
}

/** @type {(a: Place, b: Place) => boolean} */
export const sameLabel = (a, b) =>
  a.pile === b.pile &&
  a.faceUp === b.faceUp &&
  a.covered === b.covered &&
  a.stacked === b.stacked &&
  a.fold?.[0] === b.fold?.[0] &&
  a.fold?.length === b.fold?.length;

/** @type {(a: Place, b: Place) => boolean} */
export const sameSpot = (a, b) =>
  a.index === b.index &&
  a.row === b.row &&
  a.box.x === b.box.x &&
  a.box.y === b.box.y &&
  a.box.height === b.box.height &&
  a.print === b.print &&
  a.faceHeight === b.faceHeight;

/** Of a fold's label with its suit, in ems of ranks.woff. @param {string[]} fold */
const widthOf = (fold) =>
  [fold[0], fold[fold.length - 1]].reduce(
    (sum, [rank]) => sum + ("AKQT".includes(rank) ? 0.67 : 0.53),
    1.3,
  );

/**
 * Sizes go on the card and reach its face by inheritance: faces with no style of their own are
 * styled once for all.
 * @type {(piece: Piece, origin: Box, table: Table) => void}
 */
export function size(
  { element, face, place: { box, fold, print, faceHeight, pile, covered, stacked } },
  origin,
  table,
) {
  // Whole pixels: the browser builds a font for every size it meets.
  const font = Math.floor(fold ? Math.min(print * 0.9, box.width / widthOf(fold)) : print + 0.5);
  const strip = box.height * (fold?.length ?? 1);
  const line = stacked ? font * 1.1 : Math.min(strip, font * (covered ? 1.5 : 1.15));
  element.style.cssText = `left:${box.x - origin.x}px;top:${box.y - origin.y}px;
    height:${box.height}px;font-size:${font}px;line-height:${line}px;
    ${fold ? `--strip:${strip}px` : ""}`;
  const cut = pile === "column" && faceHeight < table.cardHeight;
  element.classList.toggle("short", cut && !covered && faceHeight < table.cardHeight * 0.8);
  if (cut) face.style.height = `${Math.floor(faceHeight)}px`;
  else face.removeAttribute("style");
}

/** @type {(pile: HTMLElement, box: Box, card?: {width: number, height: number}) => void} */
function placePile({ style }, box, card = box) {
  style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px;
    --card-width:${card.width}px;--card-height:${card.height}px`;
}

/** @param {HTMLElement} board @param {Labels} labels */
export function createPiles(board, labels) {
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
  /** The numbers of cards that each column's label gives. @type {WeakMap<HTMLElement, string>} */
  const labelled = new WeakMap();

  /** @param {Shape} shape */
  function makePiles({ columns, spares, kingsOnly }) {
    (spares ? reserveElement : spareElement).remove();
    board.prepend(spares ? spareElement : reserveElement);
    board.classList.toggle("for-kings", kingsOnly);
    const made = Array.from({ length: columns }, (_, i) =>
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
    const { cardWidth: width, cardHeight: height } = table;
    placePile(pileElement(columnElements.length), table.reserve, {
      width,
      height: Math.min(height, table.reserve.height),
    });
    for (const [i, element] of slotElements.entries()) placePile(element, table.slots[i]);
    for (const [i, element] of columnElements.entries())
      placePile(element, table.columns[i], {
        width,
        height: Math.min(height, table.columns[i].height),
      });
  }

  /** @type {(scene: Scene, fanned: number | null) => void} */
  function labelPiles(scene, fanned) {
    for (const [column, element] of columnElements.entries()) {
      const counts = `${scene.columns[column].length} ${scene.faceDown[column]}`;
      if (counts !== labelled.get(element))
        element.setAttribute("aria-label", labels.column(scene, column));
      labelled.set(element, counts);
      element.classList.toggle("empty", !scene.columns[column].length);
      element.classList.toggle("fanned", column === fanned);
    }
    setOrRemove(pileElement(columnElements.length), "aria-label", labels.reserve(scene));
  }

  return { reserveElement, columnElements, makePiles, pileElement, pileOf, placePiles, labelPiles };
}
