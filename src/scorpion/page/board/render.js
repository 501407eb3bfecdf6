/**
 * Draws the position. A card's element is its visible strip and is always where the card now
 * lies; only the face inside it travels, so a tap never has to wait for an animation.
 */

import { emit, on } from "../core/events.js";
import { state } from "../core/session.js";
import { cardName, counted, rankLabel } from "../core/words.js";
import { byId, h, picture, reducedMotion, setText } from "../ui/dom.js";
import { cardBack, paint, plainFront, unpaint } from "./faces.js";
import { layCards, layTable } from "./layout.js";
import { animateCard, raise } from "./motion.js";

/**
 * @import {Box, Place} from "./layout.js"
 * @typedef {{element: HTMLElement, face: HTMLElement, place: Place}} Piece
 */

const COMPACT_CARD_WIDTH = 62;
const NOTICE_HEIGHT = 30;
/** A card keeps its picture until the one that covers it has landed. */
const LANDING_MS = 200;

export const board = byId("board");
export const reserveElement = h("button", { type: "button", class: "pile", "data-reserve": "" });
const slotElements = [1, 2, 3, 4].map((number) =>
  h(
    "div",
    { class: "pile", "data-slot": `${number}`, "aria-hidden": "true" },
    picture("watermark", "0 0 100 100", "#scorpion"),
  ),
);
export const columnElements = [1, 2, 3, 4, 5, 6, 7].map((number) =>
  h("div", { class: "pile", "data-column": `${number}`, role: "group" }),
);
board.append(reserveElement, ...slotElements, ...columnElements);

/** Kept out of the DOM, which must not tell one face-down card from another. @type {Map<string, Piece>} */
export const pieces = new Map();

export const view = {
  table: measure(),
  /** @type {boolean[]} */
  thin: [],
  /** @type {number | null} */
  fanned: null,
};

function measure() {
  const style = getComputedStyle(board);
  return layTable({
    width: board.clientWidth,
    height: board.clientHeight,
    covered: byId("bars").offsetHeight,
    printScale: Number(style.getPropertyValue("--print-scale")) || 1,
    mirrored: Number(style.getPropertyValue("--mirrored")) === 1,
  });
}

/** @type {(pile: HTMLElement, box: Box) => void} */
function placePile({ style }, { x, y, width, height }) {
  style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--card-width:${width}px`;
}

/** @type {(place: Place) => [HTMLElement, Box]} */
function pileOf({ pile, index }) {
  if (pile === "reserve") return [reserveElement, view.table.reserve];
  if (pile === "slot") return [slotElements[index], view.table.slots[index]];
  return [columnElements[index], view.table.columns[index]];
}

/** @type {(element: Element, name: string, value: string | false) => void} */
function setOrRemove(element, name, value) {
  if (element.getAttribute(name) === (value || null)) return;
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/**
 * Sizes go on the card and reach its face by inheritance: faces with no style of their own are
 * styled once for all.
 * @type {(piece: Piece, origin: Box) => void}
 */
function size({ element, face, place: { box, fold, print, faceHeight, pile } }, origin) {
  // Whole pixels: the browser builds a font for every size it meets.
  const font = Math.round(fold ? Math.min(print * 0.8, box.width * view.table.foldPrint) : print);
  const strip = box.height * (fold?.length ?? 1);
  const padding = Math.floor(Math.max(0, Math.min((strip - font * 0.9) / 2, box.width * 0.06)));
  element.style.cssText = `left:${box.x - origin.x}px;top:${box.y - origin.y}px;
    height:${box.height}px;font-size:${font}px;line-height:${font * 0.88 + 2 * padding}px;
    ${fold ? `--strip:${strip}px` : ""}`;
  const cut = pile === "column" && faceHeight < view.table.cardHeight;
  if (cut) face.style.height = `${Math.floor(faceHeight)}px`;
  else face.removeAttribute("style");
}

/** Shows the picture of a card that a drag has laid bare. @param {string} card */
export function uncover(card) {
  const piece = pieces.get(card);
  if (piece?.place.faceUp) paint(card, piece.face);
}

/** A picture would peep out of a strip, and is slow to move. */
export function unpaintCovered() {
  for (const [card, { element, place }] of pieces) {
    if (place.covered && !element.nextElementSibling?.classList.contains("carried")) unpaint(card);
  }
}

/** @type {(card: string, piece: Piece) => void} */
function label(card, { element, face, place: { fold, faceUp, pile, covered } }) {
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
const sameLabel = (a, b) =>
  a.pile === b.pile &&
  a.faceUp === b.faceUp &&
  a.covered === b.covered &&
  a.fold?.[0] === b.fold?.[0] &&
  a.fold?.length === b.fold?.length;

/** @type {(a: Place, b: Place) => boolean} */
const sameSpot = (a, b) =>
  a.index === b.index &&
  a.box.x === b.box.x &&
  a.box.y === b.box.y &&
  a.box.height === b.box.height &&
  a.faceHeight === b.faceHeight;

/** @param {"still" | "slide" | "deal"} motion */
function draw(motion) {
  const { places, thin } = layCards(view.table, state.position, view.fanned);
  view.thin = thin;
  if (motion === "deal") {
    for (const { element } of pieces.values()) element.remove();
    pieces.clear();
  }
  /** @type {Map<HTMLElement, Animation>} */
  const lastFlights = new Map();
  for (const [card, place] of places) {
    const old = pieces.get(card);
    const element = old?.element ?? h("span", { class: "card" });
    const [pile, origin] = pileOf(place);
    const occupant = pile.children[place.row] ?? null;
    if (old && place.covered && occupant !== element) unpaint(card);
    if (occupant !== element) pile.insertBefore(element, occupant);
    const labelled = old && sameLabel(old.place, place);
    if (labelled && motion !== "still" && sameSpot(old.place, place)) continue;
    let face = old?.face;
    if (!face || old?.place.faceUp !== place.faceUp) {
      face = place.faceUp ? plainFront(card) : cardBack();
      element.replaceChildren(face);
    }
    const piece = { element, face, place };
    pieces.set(card, piece);
    if (!labelled) label(card, piece);
    if (place.faceUp && !place.covered) paint(card, face);
    size(piece, origin);
    if (motion === "still" || (place.fold && place.fold[0] !== card)) continue;
    const flight = animateCard(face, old?.place ?? null, place, view.table);
    if (flight) lastFlights.set(pile, flight);
  }
  for (const [pile, flight] of lastFlights) raise(pile, flight);
  for (const [column, element] of columnElements.entries()) {
    const [{ length }, hidden] = [state.position.columns[column], state.position.hidden[column]];
    const holds = length
      ? counted(length, "card") + (hidden ? `, ${hidden} face down` : "")
      : "empty";
    setOrRemove(element, "aria-label", `Column ${column + 1}, ${holds}`);
    element.classList.toggle("empty", !length);
    element.classList.toggle("fanned", column === view.fanned);
  }
  board.classList.toggle("fanning", view.fanned !== null);
  setOrRemove(board, "data-status", state.status);
  const reserveName = state.position.reserve.length ? "Deal the reserve" : "The reserve is spent";
  setOrRemove(reserveElement, "aria-label", reserveName);
  if (motion === "slide" && !reducedMotion.matches) setTimeout(unpaintCovered, LANDING_MS);
  else unpaintCovered();
  keepNoticeClear();
  emit("drawn", null);
}

/** Moves notices to the widest gap between the columns that reach down to them. */
function keepNoticeClear() {
  const { columns, width, cardWidth } = view.table;
  const tall = columns.filter(({ y, height }, column) => {
    const box = pieces.get(state.position.columns[column].at(-1) ?? "")?.place.box;
    return box && box.y + box.height > y + height - NOTICE_HEIGHT;
  });
  const starts = [0, ...tall.map(({ x }) => x + cardWidth)];
  const gaps = starts.map((left, i) => [left, (tall[i]?.x ?? width) - left]);
  const [left, room] = gaps.sort((a, b) => b[1] - a[1])[0];
  const margins = room > width / 3 ? `${left}px ${width - left - room}px` : "";
  byId("notice").style.marginInline = margins;
}

/** Fans a column out, or with null closes the fan. @param {number | null} column */
export function fanOut(column) {
  if (view.fanned === column) return;
  view.fanned = column;
  draw("slide");
}

/** Takes these cards to lie where a drag has left them, so that they travel on from there. @type {(cards: string[], x: number, y: number) => void} */
export function dropAt(cards, x, y) {
  for (const card of cards) {
    const piece = /** @type {Piece} */ (pieces.get(card));
    const { box } = piece.place;
    piece.place = { ...piece.place, index: -1, box: { ...box, x: box.x + x, y: box.y + y } };
  }
}

/** Brings the elements up to date with the position. */
export const redraw = () => draw("slide");

function fit() {
  const table = measure();
  view.table = table;
  placePile(reserveElement, table.reserve);
  for (const [i, element] of slotElements.entries()) placePile(element, table.slots[i]);
  for (const [i, element] of columnElements.entries()) placePile(element, table.columns[i]);
  board.classList.toggle(
    "compact",
    table.cardWidth < COMPACT_CARD_WIDTH || table.print > table.cardWidth * 0.43,
  );
  if (pieces.size) draw("still");
}

on("change", ({ kind }) => {
  view.fanned = null;
  if (pieces.size) return draw(kind === "new" ? "deal" : "slide");
  fit();
  draw("still");
});
on("setting", fit);
const observer = new ResizeObserver(fit);
observer.observe(board);
observer.observe(byId("bars"));
