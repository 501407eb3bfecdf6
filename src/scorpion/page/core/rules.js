/**
 * The rules, as pure functions. Cards ("8H") and moves ("8H", "KS-3", "deal") are the strings
 * of a game record. Columns count from 0 here and from 1 in a move.
 */

import { RANKS, shuffledDeck } from "./deals.js";

/**
 * @typedef {object} Position
 * @property {string[][]} columns Each from its deepest card to its exposed one.
 * @property {number[]} hidden How many cards of each column are face down.
 * @property {string[]} reserve
 * @property {string[]} runs The suits collected, in the order they left.
 *
 * @typedef {object} RuleSet
 * @property {string} title
 * @property {string} summary How it differs, in a line.
 * @property {number[]} hidden For each column, how many cards are dealt face down.
 *
 * @typedef {"unseen" | "placed" | "same-column" | "covered" | "target-unseen" | "no-space"
 *   | "king-on-card" | "not-king" | "on-ace" | "wrong-suit" | "wrong-rank"} Obstacle
 */

/** @type {Record<string, RuleSet>} */
export const RULE_SETS = {
  open: {
    title: "Open",
    summary: "Every card in the columns is face up, so you can plan it all.",
    hidden: [0, 0, 0, 0, 0, 0, 0],
  },
  classic: {
    title: "Classic",
    summary: "Twelve cards start face down. It is harder, and takes some luck.",
    hidden: [3, 3, 3, 3, 0, 0, 0],
  },
};
export const DEAL = "deal";
const RESERVE_SIZE = 3;

/** @param {string} card */
export const isKing = (card) => card[0] === "K";

/** @type {(card: string, by: number) => string | undefined} */
function neighbour(card, by) {
  const rank = RANKS[RANKS.indexOf(card[0]) + by];
  return rank && rank + card[1];
}

/** The one card this card may land on. @param {string} card */
export const targetOf = (card) => neighbour(card, 1);

/** The one card that may land on this card. @param {string} card */
export const followerOf = (card) => neighbour(card, -1);

/** A suit's cards from King to Ace. @param {string} suit */
export const runOf = (suit) => [...RANKS].reverse().map((rank) => rank + suit);

export const DECK = [..."CDHS"].flatMap(runOf);

/** @type {(deal: string, rules: string) => Position} */
export function dealPosition(deal, rules) {
  const deck = shuffledDeck(deal);
  const reserve = deck.splice(-RESERVE_SIZE);
  const hidden = [...RULE_SETS[rules].hidden];
  const columns = hidden.map((_, column) => deck.filter((_, i) => i % hidden.length === column));
  return { columns, hidden, reserve, runs: [] };
}

/**
 * Whether stored or received data is a position: seven columns, and every card once.
 * @param {any} data
 * @returns {data is Position}
 */
export function isPosition(data) {
  const { columns, hidden, reserve, runs } = data ?? {};
  if (![columns, hidden, reserve, runs].every(Array.isArray)) return false;
  if (columns.length !== 7 || hidden.length !== 7 || !columns.every(Array.isArray)) return false;
  /** @type {(count: number, column: number) => boolean} */
  const fits = (count, column) =>
    Number.isInteger(count) && count >= 0 && count < Math.max(1, columns[column].length);
  const cards = [...columns.flat(), ...reserve, ...runs.flatMap(runOf)];
  return (
    hidden.every(fits) &&
    [0, RESERVE_SIZE].includes(reserve.length) &&
    JSON.stringify(cards.sort()) === JSON.stringify([...DECK].sort())
  );
}

/**
 * Where a face-up card lies.
 * @type {(position: Position, card?: string) => {column: number, row: number} | null}
 */
export function locate({ columns, hidden }, card = "") {
  for (const [column, cards] of columns.entries()) {
    const row = cards.indexOf(card, hidden[column]);
    if (row >= 0) return { column, row };
  }
  return null;
}

/** A face-up card and all that lie on it. @type {(position: Position, card: string) => string[]} */
export function blockOf(position, card) {
  const place = locate(position, card);
  return place ? position.columns[place.column].slice(place.row) : [];
}

/** Whether a card lies on its face-up target. @type {(position: Position, card: string) => boolean} */
export function isPlaced(position, card) {
  return blockOf(position, targetOf(card) ?? "")[1] === card;
}

/** The columns a card may move to. @type {(position: Position, card: string) => number[]} */
export function destinations(position, card) {
  const from = locate(position, card);
  if (!from) return [];
  const target = targetOf(card);
  return position.columns.flatMap((cards, column) =>
    column !== from.column && cards.at(-1) === target ? [column] : [],
  );
}

/**
 * Whether these empty columns differ: only those that the reserve has yet to cover do.
 * @type {(position: Position, columns: number[]) => boolean}
 */
export function choiceMatters({ reserve }, columns) {
  return columns.length > 1 && columns.some((column) => column < reserve.length);
}

/**
 * Why a card cannot move to a column, or to any column if none is given. Null if it can.
 * @type {(position: Position, card: string, column?: number) => Obstacle | null}
 */
export function obstacle(position, card, column) {
  const from = locate(position, card);
  if (!from) return "unseen";
  const open = destinations(position, card);
  if (column === undefined ? open.length : open.includes(column)) return null;
  if (column === undefined) {
    if (isKing(card)) return "no-space";
    if (isPlaced(position, card)) return "placed";
    const target = locate(position, targetOf(card));
    if (!target) return "target-unseen";
    return target.column === from.column ? "same-column" : "covered";
  }
  const exposed = position.columns[column].at(-1);
  if (!exposed) return "not-king";
  if (isKing(card)) return "king-on-card";
  if (column === from.column) return "same-column";
  if (exposed[0] === "A") return "on-ace";
  return exposed[1] === card[1] ? "wrong-rank" : "wrong-suit";
}

/** @type {(card: string, column: number) => string} */
export const moveTo = (card, column) => (isKing(card) ? `${card}-${column + 1}` : card);

/** The card that a move lifts and the column it names, if any. @param {string} move */
export function readMove(move) {
  const [card, column] = move.split("-");
  return { card, column: column ? Number(column) - 1 : undefined };
}

/** @param {Position} position */
export function legalMoves({ columns, hidden, reserve }) {
  const exposed = columns.map((cards) => cards.at(-1));
  const moves = [];
  for (const [column, cards] of columns.entries()) {
    for (const card of cards.slice(hidden[column])) {
      // A King's target is undefined, as is the exposed card of an empty column.
      const target = targetOf(card);
      for (let to = exposed.indexOf(target); to >= 0; to = exposed.indexOf(target, to + 1)) {
        if (to !== column) moves.push(moveTo(card, to));
      }
    }
  }
  return reserve.length ? [...moves, DEAL] : moves;
}

/** Whether a move only shifts a whole column sideways. @type {(position: Position, move: string) => boolean} */
export function isShift(position, move) {
  return isKing(move) && locate(position, readMove(move).card)?.row === 0;
}

/** @param {Position} position */
export function statusOf(position) {
  if (position.runs.length === 4) return "won";
  if (position.reserve.length) return "playing";
  return legalMoves(position).every((move) => isShift(position, move)) ? "stuck" : "playing";
}

/**
 * The position after a move, with its flips and collected runs. Null if the move is illegal.
 * @type {(position: Position, move: string) => Position | null}
 */
export function applyMove(position, move) {
  const next = copyOf(position);
  if (move === DEAL) {
    if (!next.reserve.length) return null;
    for (const [column, card] of next.reserve.splice(0).entries()) next.columns[column].push(card);
  } else {
    const { card } = readMove(move);
    const from = locate(position, card);
    const to = destinations(position, card).find((column) => moveTo(card, column) === move);
    if (!from || to === undefined) return null;
    next.columns[to].push(...next.columns[from.column].splice(from.row));
  }
  for (const column of next.columns.keys()) settle(next, column);
  return next;
}

/** @type {(position: Position) => Position} */
const copyOf = ({ columns, hidden, reserve, runs }) => ({
  columns: columns.map((cards) => [...cards]),
  hidden: [...hidden],
  reserve: [...reserve],
  runs: [...runs],
});

/** A position as laid out, once its exposed cards have turned up and its runs have left. @param {Position} position */
export function settled(position) {
  const next = copyOf(position);
  for (const column of next.columns.keys()) settle(next, column);
  return next;
}

/** @type {(position: Position, column: number) => void} */
function settle({ columns, hidden, runs }, column) {
  const cards = columns[column];
  for (;;) {
    hidden[column] = Math.min(hidden[column], Math.max(0, cards.length - 1));
    const start = cards.length - RANKS.length;
    if (start < hidden[column]) return;
    const suit = cards[start][1];
    if (!isKing(cards[start]) || !runOf(suit).every((card, i) => cards[start + i] === card)) return;
    cards.length = start;
    runs.push(suit);
  }
}

/**
 * What a step revealed and removed: face-down column cards that now show, and suits that left.
 * @type {(before: Position, after: Position) => {flipped: string[], collected: string[]}}
 */
export function effects(before, after) {
  return {
    flipped: before.columns.flatMap((cards, column) =>
      cards.slice(0, before.hidden[column]).filter((card) => locate(after, card)),
    ),
    collected: after.runs.slice(before.runs.length),
  };
}
