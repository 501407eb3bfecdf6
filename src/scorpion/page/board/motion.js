/**
 * Animates the difference between two places of a card. Its strip is already where it now lies.
 * Its face travels in a stand-in for that strip, so that a whole block can fly as one element.
 */

import { h, setOrRemove } from "../ui/dom.js";
import { cardBack } from "./faces.js";

/**
 * @import {Piece} from "./elements.js"
 * @import {Place, Table} from "./layout.js"
 * @typedef {{piece: Piece, from: Place | null}} Step `from` is null for a card that is being dealt.
 */

const GLIDE = "cubic-bezier(.2, .8, .2, 1)";
/** Pixels. A card that moves by less just does so. */
const SMALLEST_GLIDE = 12;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** By the setting Speed. @param {number} milliseconds */
export const paced = (milliseconds) =>
  milliseconds * Number(document.documentElement.style.getPropertyValue("--pace") || 1);

/** @type {(from: Place | null | undefined, to: Place) => boolean} */
export const staysInPile = (from, to) => from?.pile === to.pile && from.index === to.index;

/** The same for cards that lay in a row and still do, and for a fold that leaves with its run. @param {Step} step */
function blockKey({ from, piece: { place: to } }) {
  if (from?.pile !== "column") return to;
  return to.pile === "column"
    ? `${from.index} ${to.index} ${from.row - to.row}`
    : (from.fold ?? to);
}

/** @type {(steps: Step[], table: Table, glides: boolean) => void} */
export function animate(steps, table, glides) {
  if (isStill()) return;
  /** @type {Map<unknown, Step[]>} */
  const blocks = new Map();
  for (const step of steps) {
    const { from, piece } = step;
    if (from && !from.faceUp && piece.place.faceUp)
      flip(piece.face, from.pile === "reserve" ? 0 : 90);
    if (!staysInPile(from, piece.place))
      blocks.set(blockKey(step), [...(blocks.get(blockKey(step)) ?? []), step]);
    else if (glides) {
      const transform = transformOf(step, table);
      if (transform) piece.face.animate({ transform }, { duration: paced(200), easing: GLIDE });
    }
  }
  for (const block of blocks.values()) fly(block, table);
}

/** @type {(step: Step, table: Table) => string[] | undefined} */
function transformOf({ from, piece: { place } }, table) {
  const [start, end] = [from?.box ?? table.reserve, place.box];
  const [x, y] = [start.x - end.x, start.y - end.y];
  if (Math.hypot(x, y) < SMALLEST_GLIDE) return undefined;
  return [`translate(${x}px, ${y}px) scale(${start.width / end.width})`, "none"];
}

/** @type {(block: Step[], table: Table) => void} */
function fly(block, table) {
  const [{ from, piece: lead }, transform] = [block[0], transformOf(block[0], table)];
  if (!transform) return;
  const flight = h("span", { class: "flight", "aria-hidden": "true" });
  flight.style.transformOrigin = `${lead.element.style.left} ${lead.element.style.top}`;
  for (const { piece } of block) {
    flight.append(h("span", {}, piece.face));
    dressStandIn(piece);
  }
  lead.element.parentElement?.append(flight);
  const [duration, delay] = timing(from, lead.place).map(paced);
  const journey = flight.animate(
    { transform },
    { duration, delay, easing: GLIDE, fill: "backwards" },
  );
  journey.onfinish = () => {
    for (const { piece } of block)
      if (flight.contains(piece.face)) piece.element.append(piece.face);
    flight.remove();
  };
  journey.oncancel = journey.onfinish;
}

/** Gives the stand-in of a card in flight the look of its strip. @param {Piece} piece */
export function dressStandIn({ element, face: { parentElement: standIn } }) {
  if (!standIn || standIn === element) return;
  standIn.className = element.className;
  standIn.style.cssText = element.style.cssText;
  setOrRemove(standIn, "data-fold", element.dataset.fold ?? false);
}

/** @param {HTMLElement} face */
export function shake(face) {
  if (isStill()) return;
  face.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, { duration: paced(260) });
}

/** A flight's duration and delay. @type {(from: Place | null, to: Place) => number[]} */
function timing(from, to) {
  if (!from) return [320, Math.min(to.row, 7) * 42 + to.index * 6];
  if (to.pile === "slot") return [420, 60 + to.row * 32];
  if (from.pile === "reserve") return [340, to.index * 50];
  return [250, 0];
}

/** @type {(face: HTMLElement, delay: number) => void} */
function flip(face, delay) {
  const back = face.appendChild(cardBack());
  /** @type {KeyframeAnimationOptions} */
  const options = { duration: paced(300), delay: paced(delay), easing: "ease-in-out" };
  face.animate({ scale: ["1 1", "0 1.04", "1 1"], translate: ["0 0", "50% 0", "0 0"] }, options);
  const hiding = back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, options);
  hiding.onfinish = () => back.remove();
  hiding.oncancel = hiding.onfinish;
}
