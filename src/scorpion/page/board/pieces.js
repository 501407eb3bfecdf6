/** One card's element: its name and its size, for the place where it lies. */

import { cardName, rankLabel } from "../core/words.js";
import { setOrRemove, setText } from "../ui/dom.js";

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
  const cut = pile === "column" && faceHeight < table.cardHeight;
  if (cut) face.style.height = `${Math.floor(faceHeight)}px`;
  else face.removeAttribute("style");
}
