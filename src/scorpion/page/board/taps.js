/** Sees that a press anywhere on the page goes to what it was meant for, or to nothing. */

/**
 * @typedef {object} Contact
 * @property {PointerEvent} down
 * @property {Element} on The card or button really pressed, or else the element.
 * @property {boolean} onBoard
 * @property {unknown} meant What the first tap of a double tap was on, or else this one.
 * @property {number} since When that tap came.
 * @property {boolean} echo Whether it is to do nothing, having been aimed at something else.
 * @property {Landing} [landing] The move whose spot it is on.
 *
 * @typedef {object} Landing
 * @property {number} time
 * @property {(contact: Contact) => boolean} covers
 * @property {() => void} explain
 */

const DOUBLE_TAP_MS = 300;
/** How long a button that has come under the finger waits. */
const NEW_BUTTON_MS = 1000;
/** Players who tap a card and then its place take less than this between the two. */
const LANDING_MS = 1500;
/** Pixels. Less than a strip, so that neighbours can be tapped in quick succession. */
const FINGER_WOBBLE = 16;
const MOUSE_WOBBLE = 3;
const TAPPABLE = "[data-card], button";

/** @type {(event: MouseEvent, x: number, y: number) => number} */
const distance = ({ clientX, clientY }, x, y) => Math.hypot(clientX - x, clientY - y);

/** A button that is drawn anew is still the same button. @param {Element} element */
const identity = (element) =>
  element.matches("button") ? element.ariaLabel || element.textContent : element;

/**
 * Whether it came so soon and so near that it cannot have been aimed.
 * @type {(press: Contact, tap: Contact & {up: PointerEvent}, isNew: boolean) => boolean}
 */
function repeats({ down, on }, { up, since }, isNew) {
  const waits = isNew && down.timeStamp - since < NEW_BUTTON_MS;
  const mouse = down.pointerType === "mouse" && !waits;
  if (!waits && down.timeStamp - up.timeStamp > DOUBLE_TAP_MS) return false;
  if (mouse && !on.matches("[data-card]")) return false;
  const moved = distance(down, up.clientX, up.clientY);
  if (moved > (mouse ? MOUSE_WOBBLE : FINGER_WOBBLE)) return false;
  // A wobble goes anywhere, but aim goes straight to the middle.
  const { x, y, width, height } = on.getBoundingClientRect();
  return distance(down, x + width / 2, y + height / 2) >= moved / 10;
}

/** @param {HTMLElement} board @param {() => boolean} isUntimed Whether every tap on the board counts. */
export function watchTaps(board, isUntimed) {
  /** @type {Contact | null} */
  let contact = null;
  /** @type {(Contact & {up: PointerEvent}) | null} */
  let lastTap = null;
  /** @type {Landing | null} */
  let landing = null;
  /** Those that the player could have been aiming at. @type {Set<Element>} */
  let buttons = new Set();

  /** @param {Contact} press */
  function countAsRepeat(press) {
    if (!lastTap || press.meant === lastTap.meant || (press.onBoard && isUntimed())) return;
    Object.assign(press, { echo: true, meant: lastTap.meant, since: lastTap.since });
  }

  /** @param {PointerEvent} down */
  function begin(down) {
    // Browsers snap a touch to the nearest button, even from the middle of a card.
    const touched =
      down.pointerType === "touch" && document.elementFromPoint(down.clientX, down.clientY);
    const hit = touched || /** @type {Element} */ (down.target);
    const on = hit.closest(TAPPABLE) ?? hit;
    const since = down.timeStamp;
    contact = { down, on, onBoard: board.contains(on), meant: identity(on), since, echo: false };
    const isNew = on.matches("button, dialog") && !buttons.has(on);
    if (lastTap && repeats(contact, lastTap, isNew)) countAsRepeat(contact);
    if (contact.echo) return;
    if (landing && since - landing.time < LANDING_MS && landing.covers(contact))
      Object.assign(contact, { echo: true, landing });
    landing = null;
    buttons = new Set(document.querySelectorAll("button"));
  }

  /** @param {PointerEvent} up */
  function end(up) {
    if (contact?.down.pointerId !== up.pointerId) return;
    const { down } = contact;
    const brief = up.timeStamp - down.timeStamp <= DOUBLE_TAP_MS;
    const still = distance(up, down.clientX, down.clientY) <= FINGER_WOBBLE;
    lastTap = brief && still ? { ...contact, up } : null;
    if (still) contact.landing?.explain();
  }

  /** Keys and assistive technology click with no `detail`. @param {MouseEvent} click */
  function vet(click) {
    const ended = contact;
    contact = null;
    if (!click.detail || !ended) return;
    const { down, on, onBoard, echo } = ended;
    const onButton = on.matches("button");
    const snapped =
      down.pointerType === "touch" && (onButton || onBoard) && !click.composedPath().includes(on);
    if (!echo && !snapped) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    if (!echo && onButton) on.dispatchEvent(new MouseEvent("click", click));
  }

  /** A touch ends in a click on whatever is near by then, such as a bar. @param {TouchEvent} event */
  function forestallClick(event) {
    if (!contact || !event.cancelable) return;
    if (!contact.echo && (contact.on.matches("button") || !contact.onBoard)) return;
    event.preventDefault();
    if (!event.touches.length) contact = null;
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", end, true);
  addEventListener("touchend", forestallClick, true);
  addEventListener("click", vet, true);
  // The system counts clicks at the pace that its user has chosen.
  addEventListener("mousedown", ({ detail }) => {
    if (detail > 1 && contact?.down.pointerType === "mouse") countAsRepeat(contact);
  });

  addEventListener("keydown", () => {
    landing = null;
  });

  return {
    /** The press that began last. */
    latest: () => contact,

    /** For a moment, the next tap does nothing if it is where this move landed. @param {Landing} move */
    guard(move) {
      landing = move;
    },
  };
}
