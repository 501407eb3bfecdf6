/** Card faces and backs. Court cards and the scorpion are drawn in sprite.svg. */

import { DECK, RANKS, rankLabel } from "../engine/cards.js";
import { h, picture } from "../ui/dom.js";

/**
 * Outlines 20 units high around the origin. They use only relative lines and curves, so that
 * scaling one is multiplying its numbers.
 * @type {Record<string, string>}
 */
const PIPS = {
  C: "m-.9 2.2c-2 5.2-9.3 4.6-9.3-.5c0-4.2 5-5.6 8.4-2.2c-4.4-3.3-3.2-9.7 1.8-9.7c5 0 6.2 6.4 1.8 9.7c3.4-3.4 8.4-2 8.4 2.2c0 5.1-7.3 5.7-9.3.5c0 4 .9 6.3 3.1 7.8l-8 0c2.2-1.5 3.1-3.8 3.1-7.8z",
  D: "m0-10.5c2.4 4 5 7.4 8.4 10.5c-3.4 3.1-6 6.5-8.4 10.5c-2.4-4-5-7.4-8.4-10.5c3.4-3.1 6-6.5 8.4-10.5z",
  H: "m0 10c-2.5-5-9.6-8.6-9.6-14.2c0-6.2 8-7.4 9.6-.8c1.6-6.6 9.6-5.4 9.6.8c0 5.6-7.1 9.2-9.6 14.2z",
  S: "m0-10.5c2.6 5 9 7.8 9 12.8c0 4.6-6 5.6-8.2 1.4c.2 3 1.2 5 3.2 6.3l-8 0c2-1.3 3-3.3 3.2-6.3c-2.2 4.2-8.2 3.2-8.2-1.4c0-5 6.4-7.8 9-12.8z",
};

/** For ranks 2 to 10: the heights (0 to 1) of the side pairs of pips, then of the middle ones. */
const ARRANGEMENTS = [
  [[], [0.08, 0.92]],
  [[], [0, 0.5, 1]],
  [[0.08, 0.92], []],
  [[0.08, 0.92], [0.5]],
  [[0, 0.5, 1], []],
  [[0, 0.5, 1], [0.25]],
  [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  [[0, 1 / 3, 2 / 3, 1], [0.5]],
  [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
];
const ART_BOX = "0 2 100 96";

/** A negative scale turns the pip over. @type {(suit: string, x: number, y: number, scale: number) => string} */
function pip(suit, x, y, scale) {
  const scaled = (/** @type {string} */ number) => ` ${(Number(number) * scale).toFixed(2)}`;
  return `M${x} ${y}${PIPS[suit].replace(/-?\d*\.?\d+/g, scaled)}`;
}

/** @type {(back: SVGElement, front: SVGElement) => SVGElement} */
function layered(back, front) {
  back.append(...front.children);
  return back;
}

/** The picture under a card's rank. All its pips are one path. @param {string} card */
function artOf([rank, suit]) {
  const art = (/** @type {string} */ shape) => picture("art", ART_BOX, shape);
  if ("JQK".includes(rank)) return layered(art(`#court-${rank}`), art(pip(suit, 50, 87, 0.55)));
  if (rank === "A") return layered(art("#wreath"), art(pip(suit, 50, 48, 2.2)));
  const [sides, middle] = ARRANGEMENTS[RANKS.indexOf(rank) - 1];
  const size = sides.length === 4 ? 0.95 : 1.1;
  /** @type {(x: number, level: number) => string} */
  const at = (x, level) => pip(suit, x, 15 + 68 * level, level > 0.5 ? -size : size);
  const pips = [...sides.flatMap((y) => [at(26, y), at(74, y)]), ...middle.map((y) => at(50, y))];
  const both = layered(art(pips.join("")), art(pip(suit, 50, 48, 3.1)));
  both.children[0].classList.add("pips");
  both.children[1].classList.add("lone-pip");
  return both;
}

/** A face with only its rank and suit, which is all that a covered card shows. The styles add the suit. @param {string} card */
export const cornerFront = (card) =>
  h("span", { class: `face front suit-${card[1]}`, translate: "no" }, rankLabel(card));

/** A face-up card, as wide as the `--card-width` it inherits. @param {string} card */
export function cardFront(card) {
  const face = cornerFront(card);
  face.append(artOf(card));
  return face;
}

export const cardBack = () =>
  h("span", { class: "face back" }, picture("", "0 0 100 140", "#back"));

/** The board's pictures, drawn once so that no tap waits for one. */
export function createPictures() {
  const pictures = new Map(DECK.map((card) => [card, { shows: card, art: artOf(card) }]));
  return {
    /** @type {(card: string, shows: string, face: HTMLElement) => void} */
    paint(card, shows, face) {
      if (pictures.get(card)?.shows !== shows) pictures.set(card, { shows, art: artOf(shows) });
      const art = pictures.get(card)?.art;
      if (art && art.parentNode !== face) face.append(art);
    },

    /** @param {string} card */
    unpaint: (card) => pictures.get(card)?.art.remove(),
  };
}
