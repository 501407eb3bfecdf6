/**
 * The rules, as pure functions. Cards ("8H") and moves ("8H", "KS-3", "deal") are the strings
 * of a game record. Columns count from 0 here and from 1 in a move.
 */

import { RANKS, shuffledDeck } from "./deals.js";
import { RULE_SETS } from "./rule-sets.js";

/**
 * @typedef {object} Piles
 * @property {string[][]} columns Each from its deepest card to its exposed one.
 * @property {number[]} hidden How many cards of each column are face down.
 * @property {string[]} reserve
 * @property {string[]} runs The suits collected, in the order they left.
 *
 * @typedef {Piles & {rules: string}} Position
 * @typedef {import("./rule-sets.js").RuleSet} RuleSet
 *
 * @typedef {"unseen" | "placed" | "same-column" | "covered" | "target-unseen" | "target-spare"
 *   | "no-space" | "king-on-card" | "not-king" | "on-ace" | "wrong-suit" | "wrong-rank"} Obstacle
 */

export { RULE_SETS };
export const DEAL = "deal";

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

/** What full rows leave of the deck. @param {RuleSet} ruleSet */
export const reserveSize = ({ hidden }) => DECK.length % hidden.length;

/** Whether a face-down reserve has yet to be dealt. @param {Position} position */
export const canDeal = ({ rules, reserve }) =>
  reserve.length > 0 && RULE_SETS[rules].reserve === "dealt";

/** The cards of a face-up reserve, each of which moves by itself. @param {Position} position */
export const spareCards = (position) => (canDeal(position) ? [] : position.reserve);

/** @type {(position: Position, card: string) => boolean} */
export const entersSpace = ({ rules }, card) =>
  isKing(card) || RULE_SETS[rules].space === "any-card";

/** @type {(deal: string, rules: string) => Position} */
export function dealPosition(deal, rules) {
  const deck = shuffledDeck(deal);
  const reserve = deck.splice(-reserveSize(RULE_SETS[rules]));
  const hidden = [...RULE_SETS[rules].hidden];
  const columns = hidden.map((_, column) => deck.filter((_, i) => i % hidden.length === column));
  return { rules, columns, hidden, reserve, runs: [] };
}

/**
 * Whether stored or received data is a position: its rule set's piles, and every card once.
 * @param {any} data
 * @returns {data is Position}
 */
export function isPosition(data) {
  const { rules, columns, hidden, reserve, runs } = data ?? {};
  if (!Object.hasOwn(RULE_SETS, rules)) return false;
  if (![columns, hidden, reserve, runs].every(Array.isArray)) return false;
  const ruleSet = RULE_SETS[rules];
  if (![columns, hidden].every(({ length }) => length === ruleSet.hidden.length)) return false;
  if (!columns.every(Array.isArray)) return false;
  const full = reserveSize(ruleSet);
  /** @type {(count: number, column: number) => boolean} */
  const fits = (count, column) =>
    Number.isInteger(count) && count >= 0 && count < Math.max(1, columns[column].length);
  const cards = [...columns.flat(), ...reserve, ...runs.flatMap(runOf)];
  return (
    hidden.every(fits) &&
    (canDeal(data) ? reserve.length === full : reserve.length <= full) &&
    JSON.stringify(cards.sort()) === JSON.stringify([...DECK].sort())
  );
}

/**
 * Where a face-up card lies in the columns.
 * @type {(position: Position, card?: string) => {column: number, row: number} | null}
 */
export function locate({ columns, hidden }, card = "") {
  for (const [column, cards] of columns.entries()) {
    const row = cards.indexOf(card, hidden[column]);
    if (row >= 0) return { column, row };
  }
  return null;
}

/** In a column or in the reserve. @type {(position: Position, card?: string) => boolean} */
export const isFaceUp = (position, card = "") =>
  locate(position, card) !== null || spareCards(position).includes(card);

/** A face-up card and all that lie on it. @type {(position: Position, card: string) => string[]} */
export function blockOf(position, card) {
  const place = locate(position, card);
  if (place) return position.columns[place.column].slice(place.row);
  return isFaceUp(position, card) ? [card] : [];
}

/** Whether a card lies on its face-up target. @type {(position: Position, card: string) => boolean} */
export function isPlaced(position, card) {
  return blockOf(position, targetOf(card) ?? "")[1] === card;
}

/** The columns a card may move to. @type {(position: Position, card: string) => number[]} */
export function destinations(position, card) {
  if (!isFaceUp(position, card)) return [];
  const target = targetOf(card);
  return position.columns.flatMap((cards, column) => {
    const takes = cards.length ? cards.at(-1) === target : entersSpace(position, card);
    return takes && !cards.includes(card) ? [column] : [];
  });
}

/** The empty columns among them. @type {(position: Position, card: string) => number[]} */
export const spacesFor = (position, card) =>
  destinations(position, card).filter((column) => !position.columns[column].length);

/**
 * Whether these empty columns differ: only those that the reserve has yet to cover do.
 * @type {(position: Position, columns: number[]) => boolean}
 */
export function choiceMatters(position, columns) {
  const covered = columns.some((column) => column < position.reserve.length);
  return columns.length > 1 && covered && canDeal(position);
}

/**
 * Why a card cannot move to a column, or to any column if none is given. Null if it can.
 * @type {(position: Position, card: string, column?: number) => Obstacle | null}
 */
export function obstacle(position, card, column) {
  if (!isFaceUp(position, card)) return "unseen";
  const from = locate(position, card);
  const open = destinations(position, card);
  if (column === undefined ? open.length : open.includes(column)) return null;
  if (column === undefined) {
    if (isKing(card)) return "no-space";
    if (isPlaced(position, card)) return "placed";
    const target = locate(position, targetOf(card));
    if (!target) return isFaceUp(position, targetOf(card)) ? "target-spare" : "target-unseen";
    return target.column === from?.column ? "same-column" : "covered";
  }
  const exposed = position.columns[column].at(-1);
  if (!exposed) return "not-king";
  if (isKing(card)) return "king-on-card";
  if (column === from?.column) return "same-column";
  if (exposed[0] === "A") return "on-ace";
  return exposed[1] === card[1] ? "wrong-rank" : "wrong-suit";
}

/** @type {(card: string, column: number) => string} */
export const moveToSpace = (card, column) => `${card}-${column + 1}`;

/** @type {(position: Position, card: string, column: number) => string} */
export const moveTo = ({ columns }, card, column) =>
  columns[column].length ? card : moveToSpace(card, column);

/** The card that a move lifts and the column it names, if any. @param {string} move */
export function readMove(move) {
  const [card, column] = move.split("-");
  return { card, column: column ? Number(column) - 1 : undefined };
}

/** @param {Position} position */
export function legalMoves(position) {
  const faceUp = position.columns.flatMap((cards, column) => cards.slice(position.hidden[column]));
  const moves = [...faceUp, ...spareCards(position)].flatMap((card) =>
    destinations(position, card).map((column) => moveTo(position, card, column)),
  );
  return canDeal(position) ? [...moves, DEAL] : moves;
}

/** Whether a move only shifts a whole column sideways. @type {(position: Position, move: string) => boolean} */
export function isShift(position, move) {
  const { card, column } = readMove(move);
  return column !== undefined && locate(position, card)?.row === 0;
}

/** @param {Position} position */
export function statusOf(position) {
  if (position.runs.length === 4) return "won";
  if (canDeal(position)) return "playing";
  return legalMoves(position).every((move) => isShift(position, move)) ? "stuck" : "playing";
}

/**
 * The position after a move, with its flips and collected runs. Null if the move is illegal.
 * @type {(position: Position, move: string) => Position | null}
 */
export function applyMove(position, move) {
  const next = copyOf(position);
  if (move === DEAL) {
    if (!canDeal(position)) return null;
    for (const [column, card] of next.reserve.splice(0).entries()) next.columns[column].push(card);
  } else {
    const { card } = readMove(move);
    const from = locate(position, card);
    const to = destinations(position, card).find((at) => moveTo(position, card, at) === move);
    if (to === undefined) return null;
    next.columns[to].push(...blockOf(position, card));
    if (from) next.columns[from.column].length = from.row;
    else next.reserve = next.reserve.filter((other) => other !== card);
  }
  for (const column of next.columns.keys()) settle(next, column);
  return next;
}

/** @type {(position: Position) => Position} */
const copyOf = ({ rules, columns, hidden, reserve, runs }) => ({
  rules,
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
