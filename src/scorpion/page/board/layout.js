/** Where everything lies, in pixels from the board's corner. Pure: no DOM. */

import { runOf } from "../engine/cards.js";

/**
 * @import {Scene, Shape} from "./index.js"
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Table
 * @property {number} width
 * @property {boolean} upright
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} gap
 * @property {number} print The font size of a rank that has all the room it wants.
 * @property {number} stackedPrint The size of a rank with its suit below it, or 0 if cards are wide enough.
 * @property {Box} reserve
 * @property {Box[]} spread Where the reserve's cards lie when they are shown.
 * @property {Box[]} slots
 * @property {Box[]} columns
 *
 * @typedef {object} Strip One step down a column.
 * @property {string[]} cards Several if they are folded.
 * @property {boolean} faceUp
 * @property {boolean} featured Whether it must stay readable, however thin the rest become.
 *
 * @typedef {object} Fan
 * @property {number} column
 * @property {boolean[]} spared For each column, whether the fan should leave it in sight.
 *
 * @typedef {object} Place
 * @property {"column" | "reserve" | "spare" | "slot"} pile
 * @property {number} index Which column or slot.
 * @property {number} row
 * @property {boolean} faceUp
 * @property {Box} box The part that shows, which is what a pointer hits.
 * @property {number} faceHeight
 * @property {number} print
 * @property {boolean} covered
 * @property {boolean} [stacked] Whether its suit stands below its rank.
 * @property {string[]} [fold] The cards that share this card's strip.
 */

const ASPECT = 1.4;
const SMALLEST_PRINT = 18;
/** Below this, a rank on an upright screen takes the card's whole width. */
const GOOD_PRINT = 23;
const STACKED_STRIP = 1.9;
const NUMBER_ROW = 15;
const SLIM_ROW = 26;
const FEATURED_STRIP = 19;
/** Cards narrower than this cannot spare the width of a pile for the reserve. */
const NARROW_CARD = 30;
/** Of a column's share of the width. */
const GAP_SHARE = 7 / 60;
const FACE_DOWN_SHARE = 0.4;
const SNUG_STRIP = 20;
/** A strip tightened below this is hard to hit, so its column can be fanned out. */
const THIN_STRIP = 24;
const FANNED_STRIP = 28;
/** For short columns on an upright screen. With only two sizes, few moves change a column's. */
const TALL_STRIPS = [44, 36];

/**
 * Lays the table out with the reserve and slots above the columns on an upright screen, and
 * beside them where there is width to spare, as height is what tall columns lack.
 * @param {{width: number, height: number, covered: number, shape: Shape, printScale: number, mirrored: boolean}} space
 *   `covered` is the height that bars take at the bottom.
 * @returns {Table}
 */
export function layTable({ width, height, covered, shape, printScale, mirrored }) {
  const columnCount = shape.columns;
  const upright = height > width * 1.1 || width / (columnCount + 1) < NARROW_CARD + 3;
  const gap = Math.max(
    2,
    Math.round(Math.min((width * GAP_SHARE) / columnCount - 3, height / 42, 24)),
  );
  const pilesAcross = upright ? columnCount : columnCount + 1;
  const aisle = upright ? 0 : gap;
  const widest = (width - aisle - (pilesAcross + 1) * gap) / pilesAcross;
  const tallest = upright ? height / 7 : Math.max(height / 5.8, Math.min(80, height / 5));
  const cardWidth = Math.max(16, Math.floor(Math.min(widest, tallest)));
  const wanted = Math.max(SMALLEST_PRINT, Math.min(cardWidth * 0.56, 17 + cardWidth * 0.24));
  const print = Math.min(wanted * printScale, cardWidth * (printScale > 1 ? 0.72 : 0.6));
  const stacks = upright && wanted < GOOD_PRINT && height > cardWidth * 12;
  const stackedPrint = stacks ? Math.min(cardWidth * 0.9 * printScale, cardWidth) : 0;
  const aspect = upright && height > cardWidth * 9 ? 1.52 : ASPECT;
  const cardHeight = Math.round(Math.max(cardWidth * aspect, stackedPrint * 2.2));
  // When a bar takes room, the reserve and the slots give way before the columns do.
  const rowHeight = upright && height - covered < cardWidth * 9 ? SLIM_ROW : cardHeight;
  const pitch = cardWidth + gap;
  const left = Math.round((width - aisle - pilesAcross * pitch + gap) / 2);
  const top = Math.max(4, gap);
  /** @type {(x: number, y: number, across?: number, down?: number) => Box} */
  const box = (x, y, across = cardWidth, down = rowHeight) => ({
    x: mirrored ? width - x - across : x,
    y,
    width: across,
    height: down,
  });

  const rows = Array.from({ length: shape.reserveSize }, (_, row) => row);
  const spare = shape.spares;
  const strip = spare ? cardHeight : cardHeight / rows.length;
  const spread = rows.map((row) =>
    upright
      ? box(left + (mirrored ? rows.length - 1 - row : row) * pitch, top)
      : box(left, top + row * (spare ? strip + gap : strip), cardWidth, strip),
  );
  const further = spare ? rows.length - 1 : 0;
  const reserve = upright
    ? box(left, top, cardWidth + further * pitch)
    : box(left, top, cardWidth, cardHeight + further * (cardHeight + gap));
  const underReserve = top + reserve.height + Math.max(10, gap * 1.5);
  const slotPitch = Math.min(cardHeight + gap, (height - underReserve - top / 2) / 4);
  const slotWidth = Math.floor((slotPitch - Math.max(3, gap * 0.7)) / ASPECT);
  const slots = [0, 1, 2, 3].map((i) =>
    upright
      ? box(left + (columnCount - 4 + i) * pitch, top)
      : box(
          left + (cardWidth - slotWidth) / 2,
          underReserve + i * slotPitch,
          slotWidth,
          slotWidth * ASPECT,
        ),
  );
  const columnTop = (upright ? top + rowHeight + gap : top / 2) + NUMBER_ROW * printScale + 2;
  const columnHeight = Math.max(print * 2, height - covered - columnTop - top);
  const columns = Array.from({ length: columnCount }, (_, i) =>
    box(left + aisle + (pilesAcross - columnCount + i) * pitch, columnTop, cardWidth, columnHeight),
  );
  if (mirrored) columns.reverse();
  const sizes = { width, cardWidth, cardHeight, gap, print, stackedPrint };
  return { ...sizes, upright, reserve, spread, slots, columns };
}

/**
 * Covered cards that lie on their targets, and cannot move, share a strip, if there are at least `fewest` in a row.
 * @type {(scene: Scene, column: number, fewest: number) => Strip[]}
 */
function stripsOf({ columns, faceDown, fits, destinations, featured = [] }, column, fewest) {
  const cards = columns[column];
  const isFixed = (/** @type {number} */ row) =>
    row > faceDown[column] &&
    row < cards.length - 1 &&
    fits(cards[row], cards[row - 1]) &&
    !destinations.get(cards[row])?.length;
  /** @type {Strip[]} */
  const strips = [];
  for (let row = 0; row < cards.length; ) {
    let fixed = 0;
    while (isFixed(row + fixed)) fixed++;
    const own = cards.slice(row, row + (fixed < fewest ? 1 : fixed));
    const faceUp = row >= faceDown[column];
    strips.push({ cards: own, faceUp, featured: own.some((card) => featured.includes(card)) });
    row += own.length;
  }
  return strips;
}

/** @param {Strip} strip */
const shareOf = (strip) => (strip.faceUp ? 1 : FACE_DOWN_SHARE);

/**
 * Tightens the strips until they fit. Before they get thin, the exposed card gives up its picture.
 * @type {(table: Table, strips: Strip[], height: number) => {heights: number[], stacked: boolean, thin: boolean}}
 */
function tighten({ print, stackedPrint, cardHeight, upright }, strips, height) {
  const covered = strips.slice(0, -1);
  const sharesOf = (/** @type {Strip[]} */ some) =>
    some.reduce((sum, strip) => sum + shareOf(strip), 0);
  const shares = sharesOf(covered);
  const roomy = Math.max(print * 1.05, Math.min(print * 1.35, height / 16));
  const snug = Math.max(SNUG_STRIP, print * 0.85);
  const most = shares ? (height - cardHeight) / shares : Infinity;
  const stacked = stackedPrint > 0 && most >= stackedPrint * STACKED_STRIP;
  const tall =
    upright &&
    TALL_STRIPS.map((size) => Math.min(size, cardHeight * 0.7)).find((size) => size <= most);
  let step = stacked ? stackedPrint * STACKED_STRIP : Math.max(tall || 0, Math.min(roomy, most));
  const room = height - Math.min(print * 1.1, height / 4);
  if (step < snug) step = Math.min(snug, roomy, room / shares);
  const thin = step < Math.min(THIN_STRIP, roomy);

  const named = step < FEATURED_STRIP ? covered.filter(({ featured }) => featured) : [];
  const readable = Math.max(step, Math.min(FEATURED_STRIP, (room * 0.7) / named.length));
  if (named.length && named.length < covered.length) {
    step = Math.min(step, (room - named.length * readable) / (shares - sharesOf(named)));
  }
  const heights = covered.map((strip) =>
    named.includes(strip) && named.length < covered.length ? readable : step * shareOf(strip),
  );
  const used = heights.reduce((sum, one) => sum + one, 0);
  return { heights: [...heights, Math.min(cardHeight, height - used)], stacked, thin };
}

/**
 * Cuts a column into stacks that stand side by side, over the nearest columns that need not show.
 * @type {(table: Table, strips: Strip[], fan: Fan) => {strips: Strip[], box: Box}[]}
 */
function fanStacks({ columns }, strips, { column, spared }) {
  const fitting = Math.max(1, Math.floor(columns[column].height / FANNED_STRIP));
  const count = Math.min(columns.length, Math.max(2, Math.ceil(strips.length / fitting)));
  const length = Math.ceil(strips.length / count);
  const cost = (/** @type {number} */ other) =>
    Math.abs(other - column) + (spared[other] && other !== column ? columns.length : 0);
  const taken = [...columns.keys()].sort((a, b) => cost(a) - cost(b)).slice(0, count);
  return columns
    .filter((_, other) => taken.includes(other))
    .map((box, i) => ({ strips: strips.slice(i * length, (i + 1) * length), box }));
}

/**
 * No card in a fold can move. Folds that would have to open again are made only for want of room,
 * and so is a fold of two, whose label is no gain.
 * @type {(table: Table, scene: Scene, column: number) => Strip[]}
 */
function foldedStrips(table, scene, column) {
  const loose = stripsOf(scene, column, scene.shape.placedStay ? 3 : Infinity);
  return tighten(table, loose, table.columns[column].height).thin
    ? stripsOf(scene, column, 2)
    : loose;
}

/**
 * A place for each of the 52 cards, and which columns are thin.
 * @param {Table} table
 * @param {Scene} scene
 * @param {Fan | null} fan
 */
export function layCards(table, scene, fan) {
  /** @type {Map<string, Place>} */
  const places = new Map();
  const thin = scene.columns.map((_, index) => {
    const column = table.columns[index];
    const all = foldedStrips(table, scene, index);
    const stacks =
      index === fan?.column ? fanStacks(table, all, fan) : [{ strips: all, box: column }];
    let row = 0;
    for (const { strips, box } of stacks) {
      const { heights, stacked } = tighten(table, strips, box.height);
      let y = box.y;
      for (const [at, strip] of strips.entries()) {
        const [exposed, height] = [strip === strips.at(-1), heights[at]];
        const slice = height / strip.cards.length;
        for (const [i, card] of strip.cards.entries()) {
          places.set(card, {
            pile: "column",
            index,
            row: row++,
            faceUp: strip.faceUp,
            box: { x: box.x, y: y + i * slice, width: box.width, height: slice },
            faceHeight: Math.min(table.cardHeight, box.y + box.height - y - i * slice),
            print: stacked ? table.stackedPrint : Math.min(table.print, height * 1.12),
            stacked,
            covered: !exposed,
            fold: strip.cards.length > 1 ? strip.cards : undefined,
          });
        }
        y += height;
      }
    }
    return tighten(table, all, column.height).thin;
  });

  /** @type {(pile: Place["pile"], index: number, row: number, box: Box) => Place} */
  const piled = (pile, index, row, box) => {
    const print = Math.min((table.print * box.width) / table.cardWidth, box.height);
    const faceUp = pile === "slot";
    const covered = row < (faceUp ? 12 : scene.reserve.length - 1);
    return { pile, index, row, faceUp, box, faceHeight: box.height, print, covered };
  };
  for (const [row, card] of scene.reserve.entries()) {
    const shift = (row - 1) * Math.min(3, table.cardWidth / 30);
    const { x, y } = table.reserve;
    const place = piled("reserve", 0, row, { ...table.reserve, x: x + shift, y: y + shift });
    const box = table.spread[row];
    const print = Math.min(table.print, box.height);
    const shown = { faceUp: true, box, print, faceHeight: box.height, covered: !table.upright };
    places.set(card, scene.reserveShown ? { ...place, ...shown } : place);
  }
  for (const [row, card] of (scene.shape.spares ? scene.reserve : []).entries()) {
    places.set(card, {
      ...piled("spare", 0, row, table.spread[row]),
      faceUp: true,
      covered: false,
    });
  }
  for (const [index, suit] of scene.runs.entries()) {
    for (const [row, card] of runOf(suit).entries()) {
      places.set(card, piled("slot", index, row, table.slots[index]));
    }
  }
  return { places, thin };
}
