/** Mouse, pen and finger: tap to send, drag to place, hold to look. */

import { blockOf, DEAL, destinations, locate } from "../core/rules.js";
import { watchTaps } from "./taps.js";

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {import("./taps.js").Contact} contact
 * @property {string} card
 * @property {Point} start
 * @property {number} since
 * @property {number} timer
 * @property {boolean} fanned Whether this press opened the fan.
 * @property {Point | null} grip Where the card would be if the pointer were back at its start.
 */

const FAN_DELAY_MS = 350;
/** A finger that rests this long is looking for the card's target, not tapping. */
const LOOK_MS = 600;

/** @type {(point: Point, box: import("./layout.js").Box) => boolean} */
const isOver = ({ x, y }, box) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** @param {Event} event */
function cardUnder({ target }) {
  return (
    (target instanceof Element && target.closest("[data-card]")?.getAttribute("data-card")) || ""
  );
}

/**
 * Goes by the events' own times, so a tap is still a tap when the page was busy.
 * @type {(press: Press, event: PointerEvent) => boolean}
 */
function isTap({ contact, since, fanned }, { timeStamp, pointerType }) {
  if (contact.echo) return false;
  const held = timeStamp - since;
  return fanned ? held < FAN_DELAY_MS : pointerType === "mouse" || held < LOOK_MS;
}

/**
 * @param {import("./render.js").View} view
 * @param {import("./marks.js").Marks} marks
 * @param {import("./intents.js").Intents} intents
 * @param {import("./index.js").BoardConfig} config
 */
export function createPointer(view, { lightRelatives }, intents, { onMove, say }) {
  const { board, dropAt, fanOut, pieces, redraw, reserveElement, uncover, unpaintCovered } = view;
  const { dropQuestion, moveCard, sendCard } = intents;
  /** @type {Press | null} */
  let press = null;
  /** Two thumbs overlap when they tap quickly; this is the one that came first. @type {Press | null} */
  let overtaken = null;
  const latestContact = watchTaps(board);
  let hovered = "";
  let fanExplained = false;

  /** @type {(event: PointerEvent) => Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {string} card */
  const boxOf = (card) => /** @type {import("./elements.js").Piece} */ (pieces.get(card)).place.box;

  /** How far the dragged block is from its place. @type {(press: Press, point: Point) => Point} */
  function dragOffset({ card, start, grip }, point) {
    const box = boxOf(card);
    const from = grip ?? box;
    return { x: from.x - box.x + point.x - start.x, y: from.y - box.y + point.y - start.y };
  }

  /** @type {(card: string, offset: Point) => void} */
  function carry(card, offset) {
    for (const carried of blockOf(view.position(), card)) {
      const element = pieces.get(carried)?.element;
      if (!element) continue;
      element.classList.add("carried");
      element.style.translate = `${offset.x}px ${offset.y}px`;
    }
  }

  function endPress() {
    clearTimeout(press?.timer);
    const carried = press?.grip ? board.querySelectorAll(".carried") : [];
    press = null;
    for (const element of carried) {
      element.classList.remove("carried");
      /** @type {HTMLElement} */ (element).style.translate = "";
    }
    lightRelatives();
  }

  /** @param {number} x */
  function columnAt(x) {
    const { columns, gap } = view.table();
    return columns.findIndex((box) => Math.abs(x - box.x - box.width / 2) <= (box.width + gap) / 2);
  }

  /** Either the pointer or the middle of the card may be over the column meant. @type {(card: string, point: Point, offset: Point) => void} */
  function drop(card, point, offset) {
    const box = boxOf(card);
    const reached = [columnAt(point.x), columnAt(box.x + offset.x + box.width / 2)];
    const legal = destinations(view.position(), card);
    const column = reached.find((candidate) => legal.includes(candidate)) ?? reached[0];
    const before = view.position();
    dropAt(blockOf(view.position(), card), offset.x, offset.y);
    const { slots, reserve } = view.table();
    const from = locate(before, card);
    const putBack = from ? column === from.column : isOver(point, reserve);
    if (slots.some((slot) => isOver(point, slot))) {
      intents.reject(card, "A run goes to a slot by itself, once it reads King to Ace.");
    } else if (column >= 0 && !putBack) {
      moveCard(card, column);
    }
    if (before === view.position()) redraw();
  }

  addEventListener("pointerdown", (event) => {
    const contact = latestContact();
    if (!contact?.onBoard || event.button !== 0 || press?.grip) return;
    if (contact.on.matches(".choice")) return;
    if (press && press.pointerId !== event.pointerId) overtaken = press;
    endPress();
    const card = contact.on.getAttribute("data-card") ?? "";
    if (!contact.echo) dropQuestion();
    const column = locate(view.position(), card)?.column;
    if (column !== view.fanned()) fanOut(null);
    if (!card) return;
    const { pointerId, timeStamp: since } = event;
    /** @type {Press} */
    const began = {
      pointerId,
      contact,
      card,
      start: pointOf(event),
      since,
      timer: 0,
      fanned: false,
      grip: null,
    };
    press = began;
    lightRelatives(card);
    if (column !== undefined && view.thin()[column] && view.fanned() === null) {
      began.timer = setTimeout(() => {
        began.fanned = true;
        say();
        fanOut(column);
      }, FAN_DELAY_MS);
    }
  });

  /** @type {(press: Press, event: PointerEvent) => boolean} */
  function hasStrayed({ start }, event) {
    const { x, y } = pointOf(event);
    return Math.hypot(x - start.x, y - start.y) >= (event.pointerType === "mouse" ? 6 : 12);
  }

  // Chromium takes a quick drag for a fling even where nothing scrolls, and drops the next tap.
  board.addEventListener("touchmove", (event) => {
    if (press && event.cancelable) event.preventDefault();
  });

  addEventListener("pointermove", (event) => {
    if (!press) {
      const card = event.pointerType === "touch" ? hovered : cardUnder(event);
      if (card !== hovered) lightRelatives(card);
      hovered = card;
      return;
    }
    if (event.pointerId !== press.pointerId) return;
    if (!press.grip) {
      if (!hasStrayed(press, event)) return;
      clearTimeout(press.timer);
      if (press.fanned) fanOut(null);
      press.grip = boxOf(press.card);
      fanOut(null);
      const from = locate(view.position(), press.card);
      if (from) uncover(view.position().columns[from.column][from.row - 1]);
    }
    carry(press.card, dragOffset(press, pointOf(event)));
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId === overtaken?.pointerId) {
      if (isTap(overtaken, event) && !hasStrayed(overtaken, event)) sendCard(overtaken.card);
      overtaken = null;
    }
    if (event.pointerId !== press?.pointerId) return;
    const ended = press;
    endPress();
    if (ended.grip) {
      const point = pointOf(event);
      drop(ended.card, point, dragOffset(ended, point));
    } else if (isTap(ended, event)) {
      sendCard(ended.card);
    }
    if (event.pointerType === "mouse" && hovered === ended.card) lightRelatives(hovered);
  });

  addEventListener("pointercancel", ({ pointerId }) => {
    if (pointerId !== press?.pointerId) return;
    endPress();
    unpaintCovered();
  });

  // Assistive technology clicks without a pointer.
  board.addEventListener("click", (event) => {
    if (event.detail === 0 && cardUnder(event)) sendCard(cardUnder(event));
  });
  board.addEventListener("contextmenu", (event) => {
    if (press) event.preventDefault();
  });
  reserveElement.addEventListener("click", () => onMove(DEAL));

  return {
    /** Whether a card is being pressed or dragged. */
    isHeld: () => press !== null,

    /** After a change of position. A second thumb that is already down stays a tap. @param {boolean} fresh */
    settle(fresh) {
      if (press?.grip || fresh) endPress();
      hovered = "";
      if (fanExplained || !view.thin().includes(true)) return;
      fanExplained = true;
      say("Press and hold a tall column to fan it out.");
    },
  };
}
