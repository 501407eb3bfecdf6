/** Mouse, pen and finger: tap to send, drag to place, hold to look. */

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
 * @property {number} lighting
 * @property {boolean} fanned Whether this press opened the fan.
 * @property {Point | null} grip Where the card would be if the pointer were back at its start.
 */

/** A quick tap lights nothing, so that its move is the only thing to draw. */
const LIGHT_DELAY_MS = 120;
const FAN_DELAY_MS = 350;
/** A finger that rests this long is looking for the card's target, not tapping. */
const LOOK_MS = 600;

/** @type {(point: Point, box: import("./layout.js").Box) => boolean} */
const isOver = ({ x, y }, box) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/**
 * Goes by the events' own times, so a tap is still a tap when the page was busy.
 * @type {(press: Press, event: PointerEvent, untimed: boolean) => boolean}
 */
function isTap({ contact, since, fanned }, { timeStamp, pointerType }, untimed) {
  if (contact.echo) return false;
  const held = timeStamp - since;
  return fanned ? held < FAN_DELAY_MS : untimed || pointerType === "mouse" || held < LOOK_MS;
}

/**
 * @param {import("./render.js").View} view
 * @param {import("./marks.js").Marks} marks
 * @param {import("./index.js").BoardConfig} config
 */
export function createPointer(view, { lightRelatives }, config) {
  const { board, dropAt, fanOut, pieces, redraw, reserveElement, uncover, unpaintCovered } = view;
  const { blockOf, columnOf, scene } = view;
  /** @param {Event} event */
  const cardUnder = ({ target }) => view.cardOf(target);
  const { onTap, onDrop, isUntimed } = config;
  /** @type {Press | null} */
  let press = null;
  /** Two thumbs overlap when they tap quickly; this is the one that came first. @type {Press | null} */
  let overtaken = null;
  const taps = watchTaps(board, isUntimed);
  let hovered = "";
  /** Read as a press begins, so that no later event forces a layout. */
  let bounds = new DOMRect();

  /** @type {(event: PointerEvent) => Point} */
  const pointOf = ({ clientX, clientY }) => ({ x: clientX - bounds.left, y: clientY - bounds.top });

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
    for (const carried of blockOf(card)) {
      const element = pieces.get(carried)?.element;
      if (!element) continue;
      element.classList.add("carried");
      element.style.translate = `${offset.x}px ${offset.y}px`;
    }
  }

  function endPress() {
    clearTimeout(press?.timer);
    clearTimeout(press?.lighting);
    const carried = press?.grip ? board.querySelectorAll(".carried") : [];
    press = null;
    for (const element of carried) {
      element.classList.remove("carried");
      /** @type {HTMLElement} */ (element).style.translate = "";
    }
    lightRelatives();
  }

  function cancelPress() {
    overtaken = null;
    if (!press) return;
    endPress();
    unpaintCovered();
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
    const legal = scene().destinations.get(card) ?? [];
    const column = reached.find((candidate) => legal.includes(candidate)) ?? reached[0];
    const [before, from] = [scene(), columnOf(card)];
    dropAt(blockOf(card), offset.x, offset.y);
    const { slots, reserve } = view.table();
    const isOnTable = isOver(point, { x: 0, y: 0, width: bounds.width, height: bounds.height });
    const putBack = !isOnTable || (from === undefined ? isOver(point, reserve) : column === from);
    if (slots.some((slot) => isOver(point, slot))) onDrop(card, "slot");
    else if (column >= 0 && !putBack) onDrop(card, column);
    if (before === scene()) redraw();
  }

  addEventListener("pointerdown", (event) => {
    const contact = taps.latest();
    if (!contact?.onBoard || event.button !== 0 || press?.grip) return;
    if (contact.on.matches(".choice")) return;
    if (press && press.pointerId !== event.pointerId) overtaken = press;
    endPress();
    const card = view.cardOf(contact.on);
    if (!contact.echo) config.onPress(card);
    const column = columnOf(card);
    if (column !== view.fanned()) fanOut(null);
    bounds = board.getBoundingClientRect();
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
      lighting: 0,
      fanned: false,
      grip: null,
    };
    press = began;
    began.lighting = setTimeout(
      () => lightRelatives(card),
      event.pointerType === "touch" ? LIGHT_DELAY_MS : 0,
    );
    if (column !== undefined && view.thin()[column] && view.fanned() === null) {
      began.timer = setTimeout(() => {
        began.fanned = true;
        config.onFan();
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
    if (press && event.touches.length === 1 && event.cancelable) event.preventDefault();
  });

  addEventListener("pointermove", (event) => {
    if (!press) {
      const card = event.pointerType === "touch" ? hovered : cardUnder(event);
      if (card !== hovered) lightRelatives(card);
      hovered = card;
      return;
    }
    if (event.pointerId !== press.pointerId) return;
    // A second button arrives as a move, and a second finger that moves is a pinch.
    if (event.buttons & 2) return cancelPress();
    if (!press.grip) {
      if (overtaken && hasStrayed(press, event)) return cancelPress();
      if (!hasStrayed(press, event)) return;
      clearTimeout(press.timer);
      if (press.fanned) fanOut(null);
      press.grip = boxOf(press.card);
      fanOut(null);
      uncover(press.card);
    }
    carry(press.card, dragOffset(press, pointOf(event)));
  });

  /** A move's spot is where its target showed, and the two cards wherever they now lie. @type {(press: Press, event: PointerEvent) => void} */
  function tap(ended, event) {
    if (!isTap(ended, event, isUntimed())) return;
    const ends = scene().columns.map((cards) => cards.at(-1));
    const spots = ends.map((end, column) => (end ? boxOf(end) : view.table().columns[column]));
    const column = onTap(ended.card);
    if (column === undefined) return;
    taps.guard({
      time: event.timeStamp,
      covers: ({ down, on }) =>
        isOver(pointOf(down), spots[column]) ||
        [ended.card, ends[column]].includes(view.cardOf(on)),
      explain: () => config.onGuarded(ended.card),
    });
  }

  addEventListener("pointerup", (event) => {
    if (event.pointerId === overtaken?.pointerId) {
      if (!hasStrayed(overtaken, event)) tap(overtaken, event);
      overtaken = null;
    }
    if (event.pointerId !== press?.pointerId) return;
    const ended = press;
    endPress();
    if (ended.grip) {
      const point = pointOf(event);
      drop(ended.card, point, dragOffset(ended, point));
    } else tap(ended, event);
    if (event.pointerType === "mouse" && hovered === ended.card) lightRelatives(hovered);
  });

  addEventListener("pointercancel", cancelPress);
  addEventListener("keydown", ({ key }) => key === "Escape" && cancelPress(), true);

  // Assistive technology clicks without a pointer.
  board.addEventListener("click", (event) => {
    if (event.detail === 0 && cardUnder(event)) config.onClick(cardUnder(event));
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.button === 2) cancelPress();
  });
  reserveElement.addEventListener("click", config.onReserve);

  return {
    /** Whether a card is being pressed or dragged. */
    isHeld: () => press !== null,

    /** After a change of position. A second thumb that is already down stays a tap. @param {boolean} fresh */
    settle(fresh) {
      if (press?.grip || fresh) endPress();
      hovered = "";
    },
  };
}
