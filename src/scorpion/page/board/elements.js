/** Names and sizes the elements of cards and piles. */

import { cardName, counted, rankLabel } from "../core/words.js";
import { h, picture, setOrRemove, setText } from "../ui/dom.js";

/**
 * @import {Box, Place, Table} from "./layout.js"
 * @typedef {{element: HTMLElement, face: HTMLElement, place: Place}} Piece
 */

/** @type {(card: string, piece: Piece) => void} */
export function label(card, { element, face, place: { fold, faceUp, pile, covered } }) {
  const inPlay = faceUp && pile === "column";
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
    const reserveName = position.reserve[0] ? `Deal the reserve${cards}` : "The reserve is spent";
    setOrRemove(reserveElement, "aria-label", reserveName);
  }

  return { reserveElement, columnElements, makeColumns, pileOf, placePiles, labelPiles };
}
