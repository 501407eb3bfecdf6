/** Animates the difference between two places of a card. */

import { cardBack } from "./faces.js";

/** @import {Place, Table} from "./layout.js" */

const GLIDE = "cubic-bezier(.2, .8, .2, 1)";
/** Pixels. A column that tightens by less just does so. */
const SMALLEST_GLIDE = 12;

export function createMotion() {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** The latest journey of each face, and to each pile. @type {WeakMap<HTMLElement, Animation>} */
  const flights = new WeakMap();

  /**
   * @param {HTMLElement} face
   * @param {Place | null} from Null for a card that is being dealt.
   * @param {Place} to
   * @param {Table} table
   * @returns {Animation | undefined} Its flight, if it changes piles.
   */
  function animateCard(face, from, to, table) {
    if (stillness.matches) return;
    if (from && !from.faceUp && to.faceUp) flip(face, from.pile === "reserve" ? 0 : 90);

    const start = from?.box ?? table.reserve;
    const [x, y] = [start.x - to.box.x, start.y - to.box.y];
    if (Math.hypot(x, y) < SMALLEST_GLIDE) return;
    const transform = [`translate(${x}px, ${y}px) scale(${start.width / to.box.width})`, "none"];
    if (from?.pile === to.pile && from.index === to.index) {
      // A card in flight already ends at its new place, and a second animation would make it jump.
      if (flights.get(face)?.playState === "running") return;
      face.animate({ transform }, { duration: 200, easing: GLIDE });
      return;
    }

    const [duration, delay] = timing(from, to);
    const flight = face.animate(
      { transform },
      { duration, delay, easing: GLIDE, fill: "backwards" },
    );
    flights.set(face, flight);
    return flight;
  }

  /** Keeps a pile above the others until this card has landed on it. @type {(pile: HTMLElement, flight: Animation) => void} */
  function raise(pile, flight) {
    flights.set(pile, flight);
    pile.classList.add("raised");
    flight.onfinish = () => {
      if (flights.get(pile) === flight) pile.classList.remove("raised");
    };
    flight.oncancel = flight.onfinish;
  }

  /** @param {HTMLElement} face */
  function shake(face) {
    if (stillness.matches) return;
    face.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, { duration: 260 });
  }

  return { animateCard, raise, shake, stillness };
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
  const options = { duration: 300, delay, easing: "ease-in-out" };
  face.animate({ scale: ["1 1", "0 1.04", "1 1"], translate: ["0 0", "50% 0", "0 0"] }, options);
  const hiding = back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, options);
  hiding.onfinish = () => back.remove();
  hiding.oncancel = hiding.onfinish;
}
