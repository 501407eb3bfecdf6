/** The keyboard's place on the board: a face-up card, an empty column or the reserve. */

import { lightRelatives, stripOf } from "../../board/marks.js";
import { board, columnElements, fanOut, reserveElement, view } from "../../board/render.js";
import { on } from "../../core/events.js";
import { DEAL, locate, readMove } from "../../core/rules.js";
import { state } from "../../core/session.js";

/** The reserve comes after column 7 and before column 1, which suits either hand. */
const RESERVE = 7;

export const cursor = { card: "", column: 0 };
/** The one card or column that Tab stops at. @type {HTMLElement | undefined} */
let tabStop;
let usingKeys = false;
let lastInputAt = 0;

function cursorElement() {
  if (cursor.column === RESERVE) return reserveElement;
  const place = locate(state.position, cursor.card);
  if (place) cursor.column = place.column;
  else cursor.card = state.position.columns[cursor.column].at(-1) ?? "";
  return stripOf(cursor.card) ?? columnElements[cursor.column];
}

function placeTabStop() {
  const element = cursorElement();
  if (element === tabStop) return element;
  tabStop?.removeAttribute("tabindex");
  tabStop = element;
  element.tabIndex = 0;
  return element;
}

/** @type {(card: string, column?: number) => void} */
export function focusOn(card, column = locate(state.position, card)?.column ?? cursor.column) {
  Object.assign(cursor, { card, column });
  if (view.fanned !== column) fanOut(null);
  placeTabStop().focus({ preventScroll: true });
  lightRelatives(cursor.card);
}

export const focusBoard = () => focusOn(cursor.card, cursor.column);

/** @type {(column: number) => HTMLElement[]} */
const stripsIn = (column) =>
  Array.from(columnElements[column]?.querySelectorAll("[data-card][role]") ?? []);

/** Goes to the strip of the next pile that is nearest in height. @param {number} by */
export function stepAcross(by) {
  const column = (cursor.column + by + 8) % 8;
  const { top } = cursorElement().getBoundingClientRect();
  const distance = (/** @type {Element} */ strip) =>
    Math.abs(strip.getBoundingClientRect().top - top);
  const [nearest] = stripsIn(column).sort((a, b) => distance(a) - distance(b));
  focusOn(nearest?.dataset.card ?? "", column);
}

/** @param {number} by */
export function stepDown(by) {
  const strips = stripsIn(cursor.column);
  const row = Math.max(0, Math.min(strips.indexOf(cursorElement()) + by, strips.length - 1));
  focusOn(strips[row]?.dataset.card ?? "");
}

const focusIsFree = () => document.activeElement === document.body;

/** Brings back a focus whose element has moved, folded or gone. */
export function recoverFocus() {
  const { activeElement } = document;
  const adrift =
    focusIsFree() || (board.contains(activeElement) && !board.querySelector(".choice"));
  if (!usingKeys || !adrift) return;
  const banner = /** @type {HTMLElement | null} */ (document.querySelector(".banner"));
  if (!banner) return focusBoard();
  banner.tabIndex = -1;
  banner.focus({ preventScroll: true });
}

/** @param {string | null} move */
function followMove(move) {
  const { card } = readMove(move ?? "");
  const place = locate(state.position, card);
  if (place) Object.assign(cursor, { card, column: place.column });
}

on("change", ({ kind, step }) => {
  if (kind === "new") Object.assign(cursor, { card: "", column: 0 });
  if (usingKeys) followMove(step);
  recoverFocus();
  placeTabStop();
});
on("hint", ({ move, askedAt }) => {
  if (!usingKeys || lastInputAt > askedAt) return;
  if (move === DEAL) Object.assign(cursor, { card: "", column: RESERVE });
  followMove(move);
  recoverFocus();
  placeTabStop();
});

board.addEventListener("focusin", ({ target }) => {
  if (target === reserveElement) Object.assign(cursor, { card: "", column: RESERVE });
  else if (target === tabStop && cursor.column === RESERVE) {
    cursor.column = columnElements.findIndex((column) => column.contains(tabStop ?? null));
    cursor.card = tabStop?.dataset.card ?? "";
  }
  if (usingKeys && target === tabStop) lightRelatives(cursor.card);
});
board.addEventListener("focusout", () => usingKeys && lightRelatives());

// The button pressed may have gone with its bar.
addEventListener("click", () => focusIsFree() && recoverFocus());

// Assistive technology clicks with no pointer, and needs the focus kept as a keyboard does.
for (const type of ["keydown", "pointerdown", "click"]) {
  const note = (/** @type {Event} */ event) => {
    lastInputAt = performance.now();
    usingKeys = type !== "pointerdown" && !(/** @type {UIEvent} */ (event).detail);
  };
  addEventListener(type, note, true);
}
