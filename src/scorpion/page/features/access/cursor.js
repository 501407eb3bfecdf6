/** The keyboard's place on the board: a face-up card, an empty column or a face-down reserve. */

import { DEAL, isFaceUp, locate, routeOf, spareCards } from "../../engine/rules.js";

/** @typedef {ReturnType<typeof createCursor>} Cursor */

/** @param {import("../../app.js").App} app  */
export function createCursor({ events, session: { state }, board }) {
  const { lightRelatives, reserveElement, stripOf, stripsIn } = board;
  /** The reserve comes after the last column and before the first, which suits either hand. */
  const reserveColumn = () => state.position.columns.length;
  const cursor = { card: "", column: 0 };
  /** The one card or column that Tab stops at. @type {HTMLElement | undefined} */
  let tabStop;
  let usingKeys = false;
  let lastInputAt = 0;

  /** Where a face-up card lies. @param {string} card */
  const pileOf = (card) =>
    isFaceUp(state.position, card)
      ? (locate(state.position, card)?.column ?? reserveColumn())
      : undefined;

  function cursorElement() {
    const pile = pileOf(cursor.card);
    const cards = state.position.columns[cursor.column] ?? spareCards(state.position);
    if (pile === undefined) cursor.card = cards.at(-1) ?? "";
    else cursor.column = pile;
    return stripOf(cursor.card) ?? board.pileElement(cursor.column);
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
  function focusOn(card, column = pileOf(card) ?? cursor.column) {
    Object.assign(cursor, { card, column });
    if (board.fanned() !== column) board.fanOut(null);
    placeTabStop().focus({ preventScroll: true });
    lightRelatives(cursor.card);
  }

  const focusBoard = () => focusOn(cursor.card, cursor.column);

  /** Goes to the strip of the next pile that is nearest in height. @param {number} by */
  function stepAcross(by) {
    const piles = reserveColumn() + 1;
    const column = (cursor.column + by + piles) % piles;
    const { top } = cursorElement().getBoundingClientRect();
    const distance = (/** @type {Element} */ strip) =>
      Math.abs(strip.getBoundingClientRect().top - top);
    const [nearest] = stripsIn(column).sort((a, b) => distance(a) - distance(b));
    focusOn(board.cardOf(nearest), column);
  }

  /** @param {number} by */
  function stepDown(by) {
    const strips = stripsIn(cursor.column);
    const row = Math.max(0, Math.min(strips.indexOf(cursorElement()) + by, strips.length - 1));
    focusOn(board.cardOf(strips[row]));
  }

  const focusIsFree = () => document.activeElement === document.body;

  /** Brings back a focus whose element has moved, folded or gone. */
  function recoverFocus() {
    const { activeElement } = document;
    const adrift =
      focusIsFree() ||
      (board.element.contains(activeElement) && !board.element.querySelector(".choice"));
    if (!usingKeys || !adrift) return;
    const banner = /** @type {HTMLElement | null} */ (document.querySelector(".banner"));
    if (!banner) return focusBoard();
    banner.tabIndex = -1;
    banner.focus({ preventScroll: true });
  }

  /** @param {string | null} move @param {import("../../engine/rules.js").Position} from */
  function followMove(move, from) {
    const { card } = routeOf(from, move ?? "");
    const column = pileOf(card);
    if (column !== undefined) Object.assign(cursor, { card, column });
  }

  events.on("change", (change) => {
    if (change.fresh) Object.assign(cursor, { card: "", column: 0 });
    if (usingKeys) followMove(change.step, change.kind === "undone" ? change.after : change.before);
    recoverFocus();
    placeTabStop();
  });
  events.on("hint", ({ move, askedAt }) => {
    if (!usingKeys || lastInputAt > askedAt) return;
    if (move === DEAL) Object.assign(cursor, { card: "", column: reserveColumn() });
    followMove(move, state.position);
    recoverFocus();
    placeTabStop();
  });

  board.element.addEventListener("focusin", ({ target }) => {
    if (target === reserveElement) Object.assign(cursor, { card: "", column: reserveColumn() });
    else if (target === tabStop && cursor.column === reserveColumn()) {
      cursor.column = [...state.position.columns.keys(), reserveColumn()].findIndex((pile) =>
        board.pileElement(pile).contains(tabStop ?? null),
      );
      cursor.card = board.cardOf(tabStop);
    }
    if (usingKeys && target === tabStop) lightRelatives(cursor.card);
  });
  board.element.addEventListener("focusout", () => usingKeys && lightRelatives());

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

  return { place: cursor, focusOn, focusBoard, recoverFocus, stepAcross, stepDown };
}
