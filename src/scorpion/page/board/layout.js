/** Where everything lies, in pixels from the board's corner. Pure: no DOM. */

import { RULE_SETS, reserveSize, runOf, spareCards, targetOf } from "../core/rules.js";

/**
 * @import {Position, RuleSet} from "../core/rules.js"
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Table
 * @property {number} width
 * @property {boolean} upright
 * @property {boolean} cramped Whether a rank and its suit need all of a card's width.
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} gap
 * @property {number} print The font size of a rank that has all the room it wants.
 * @property {number} foldPrint The largest font size of a fold's label, in card widths.
 * @property {Box} reserve
 * @property {Box[]} spread Where the reserve's cards lie when they are shown.
 * @property {Box[]} slots
 * @property {Box[]} columns
 *
 * @typedef {object} Strip One step down a column.
 * @property {string[]} cards Several if they are folded.
 * @property {boolean} faceUp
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
 * @property {string[]} [fold] The cards that share this card's strip.
 */

const ASPECT = 1.4;
const SMALLEST_PRINT = 18;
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
const TALL_STRIPS = [48, 39];

/**
 * Lays the table out with the reserve and slots above the columns on an upright screen, and
 * beside them where there is width to spare, as height is what tall columns lack.
 * @param {{width: number, height: number, covered: number, ruleSet: RuleSet, printScale: number, mirrored: boolean}} space
 *   `covered` is the height that bars take at the bottom.
 * @returns {Table}
 */
export function layTable({ width, height, covered, ruleSet, printScale, mirrored }) {
  const columnCount = ruleSet.hidden.length;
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
  const cardHeight = Math.round(cardWidth * ASPECT);
  const pitch = cardWidth + gap;
  const left = Math.round((width - aisle - pilesAcross * pitch + gap) / 2);
  const top = Math.max(4, gap);
  /** @type {(x: number, y: number, across?: number, down?: number) => Box} */
  const box = (x, y, across = cardWidth, down = Math.round(across * ASPECT)) => ({
    x: mirrored ? width - x - across : x,
    y,
    width: across,
    height: down,
  });

  const rows = Array.from({ length: reserveSize(ruleSet) }, (_, row) => row);
  const spare = ruleSet.reserve === "face-up";
  const strip = spare ? cardHeight : cardHeight / rows.length;
  const spread = rows.map((row) =>
    upright
      ? box(left + (mirrored ? rows.length - 1 - row : row) * pitch, top)
      : box(left, top + row * (spare ? strip + gap : strip), cardWidth, strip),
  );
  const further = spare ? rows.length - 1 : 0;
  const reserve = upright
    ? box(left, top, cardWidth + further * pitch, cardHeight)
    : box(left, top, cardWidth, cardHeight + further * (cardHeight + gap));
  const underReserve = top + reserve.height + Math.max(10, gap * 1.5);
  const slotPitch = Math.min(cardHeight + gap, (height - underReserve - top / 2) / 4);
  const slotWidth = Math.floor((slotPitch - Math.max(3, gap * 0.7)) / ASPECT);
  const slots = [0, 1, 2, 3].map((i) =>
    upright
      ? box(left + (columnCount - 4 + i) * pitch, top)
      : box(left + (cardWidth - slotWidth) / 2, underReserve + i * slotPitch, slotWidth),
  );
  const columnTop = upright ? underReserve : top;
  const columnHeight = Math.max(cardHeight, height - covered - columnTop - top);
  const columns = Array.from({ length: columnCount }, (_, i) =>
    box(left + aisle + (pilesAcross - columnCount + i) * pitch, columnTop, cardWidth, columnHeight),
  );
  if (mirrored) columns.reverse();
  const wanted = Math.max(SMALLEST_PRINT, Math.min(cardWidth * 0.42, 13 + cardWidth * 0.14));
  const print = Math.min(wanted * printScale, cardWidth * 0.6);
  const cramped = printScale > 1 || print > cardWidth * 0.52;
  const foldPrint = cramped ? 0.35 : 0.3;
  const sizes = { width, cardWidth, cardHeight, gap, print, foldPrint, cramped };
  return { ...sizes, upright, reserve, spread, slots, columns };
}

/**
 * Covered cards that lie on their targets may share a strip.
 * @type {(cards: string[], hidden: number, folds: boolean) => Strip[]}
 */
function stripsOf(cards, hidden, folds) {
  /** @type {Strip[]} */
  const strips = [];
  let folding = false;
  for (const [row, card] of cards.entries()) {
    const fixed = row > hidden && row < cards.length - 1 && cards[row - 1] === targetOf(card);
    if (fixed && folding) strips[strips.length - 1].cards.push(card);
    else strips.push({ cards: [card], faceUp: row >= hidden });
    folding = fixed && folds;
  }
  return strips;
}

/** @param {Strip} strip */
const shareOf = (strip) => (strip.faceUp ? 1 : FACE_DOWN_SHARE);

/**
 * Tightens the strips until they fit. Before they get thin, the exposed card gives up its picture.
 * @type {(table: Table, strips: Strip[], height: number) => {step: number, last: number, thin: boolean}}
 */
function tighten({ print, cardHeight, upright }, strips, height) {
  const shares = strips.slice(0, -1).reduce((sum, strip) => sum + shareOf(strip), 0);
  const roomy = Math.max(print * 1.2, Math.min(print * 1.6, height / 17));
  const snug = Math.max(SNUG_STRIP, print * 0.85);
  if (!shares) return { step: roomy, last: cardHeight, thin: false };
  const most = (height - cardHeight) / shares;
  const tallSizes = TALL_STRIPS.map((size) => Math.min(size, cardHeight * 0.7));
  const tall = upright && tallSizes.find((size) => size <= most);
  let step = Math.max(tall || 0, Math.min(roomy, most));
  if (step < snug) step = Math.min(snug, roomy, (height - print * 1.2) / shares);
  const last = Math.min(cardHeight, height - step * shares);
  return { step, last, thin: step < Math.min(THIN_STRIP, roomy) };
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
 * No card in a fold can move. Where a space would let it, folds open while there is one, and so
 * they are made only for want of room.
 * @type {(table: Table, position: Position, column: number) => Strip[]}
 */
function foldedStrips(table, { rules, columns, hidden }, column) {
  const strips = (/** @type {boolean} */ folds) => stripsOf(columns[column], hidden[column], folds);
  if (RULE_SETS[rules].space === "king") return strips(true);
  const { thin } = tighten(table, strips(false), table.columns[column].height);
  return strips(thin && columns.every(({ length }) => length));
}

/**
 * A place for each of the 52 cards, and which columns are thin.
 * @param {Table} table
 * @param {Position} position
 * @param {Fan | null} fan
 */
export function layCards(table, position, fan, reserveShown = false) {
  /** @type {Map<string, Place>} */
  const places = new Map();
  const thin = position.columns.map((_, index) => {
    const column = table.columns[index];
    const all = foldedStrips(table, position, index);
    const stacks =
      index === fan?.column ? fanStacks(table, all, fan) : [{ strips: all, box: column }];
    let row = 0;
    for (const { strips, box } of stacks) {
      const room = tighten(table, strips, box.height);
      let y = box.y;
      for (const strip of strips) {
        const exposed = strip === strips.at(-1);
        const height = exposed ? room.last : room.step * shareOf(strip);
        const slice = height / strip.cards.length;
        for (const [i, card] of strip.cards.entries()) {
          places.set(card, {
            pile: "column",
            index,
            row: row++,
            faceUp: strip.faceUp,
            box: { x: box.x, y: y + i * slice, width: box.width, height: slice },
            faceHeight: Math.min(table.cardHeight, box.y + box.height - y - i * slice),
            print: Math.min(table.print, height * 1.03),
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
  const stacked = (pile, index, row, box) => {
    const print = (table.print * box.width) / table.cardWidth;
    const faceUp = pile === "slot";
    const covered = row < (faceUp ? 12 : position.reserve.length - 1);
    return { pile, index, row, faceUp, box, faceHeight: box.height, print, covered };
  };
  for (const [row, card] of position.reserve.entries()) {
    const shift = (row - 1) * Math.min(3, table.cardWidth / 30);
    const { x, y } = table.reserve;
    const place = stacked("reserve", 0, row, { ...table.reserve, x: x + shift, y: y + shift });
    const box = table.spread[row];
    const print = Math.min(table.print, box.height);
    const shown = { faceUp: true, box, print, faceHeight: box.height, covered: !table.upright };
    places.set(card, reserveShown ? { ...place, ...shown } : place);
  }
  for (const [row, card] of spareCards(position).entries()) {
    places.set(card, {
      ...stacked("spare", 0, row, table.spread[row]),
      faceUp: true,
      covered: false,
    });
  }
  for (const [index, suit] of position.runs.entries()) {
    for (const [row, card] of runOf(suit).entries()) {
      places.set(card, stacked("slot", index, row, table.slots[index]));
    }
  }
  return { places, thin };
}
