/**
 * The rules, as pure functions. Moves ("8H", "KS-3", "3H7.2-3", "deal") are the strings of a game
 * record. A card ("8H") is one of the 52 of the shuffle, and may show another face. Columns count
 * from 0 here and from 1 in a move.
 */

import { DECK, RANKS, runOf, suitsOf } from "./cards.js";
import { shuffledDeck } from "./deals.js";
import { faceOf, fits, hasLookalikes, hasSeveralTargets, RULE_SETS } from "./rule-sets.js";

/**
 * @typedef {object} Piles
 * @property {string[][]} columns Each from its deepest card to its exposed one.
 * @property {number[]} faceDown How many cards of each column are face down.
 * @property {string[]} reserve
 * @property {string[]} runs Those collected, in the order they left, as `runOf` takes them.
 *
 * @typedef {Piles & {rules: string}} Position
 * @typedef {import("./rule-sets.js").RuleSet} RuleSet
 *
 * @typedef {"unseen" | "placed" | "same-column" | "covered" | "target-unseen" | "target-spare"
 *   | "no-space" | "king-on-card" | "not-king" | "on-ace" | "wrong-suit" | "wrong-rank"
 *   | "no-target" | "no-other-target" | "no-fit" | "own-column"} Obstacle
 */

export const DEAL = "deal";

/** @param {string} card */
export const isKing = (card) => card[0] === "K";

/** @type {(card: string, by: number) => string | undefined} */
function neighbour(card, by) {
  const rank = RANKS[RANKS.indexOf(card[0]) + by];
  return rank && rank + card[1];
}

/** The one card this card may land on, unless it has several targets. @param {string} card */
export const targetOf = (card) => neighbour(card, 1);

/** The one card that may land on this card, unless cards have several targets. @param {string} card */
export const followerOf = (card) => neighbour(card, -1);

/** What full rows leave of the deck. @param {RuleSet} ruleSet */
export const reserveSize = ({ faceDown }) => DECK.length % faceDown.length;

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
  const faceDown = [...RULE_SETS[rules].faceDown];
  const columns = faceDown.map((_, column) =>
    deck.filter((_, i) => i % faceDown.length === column),
  );
  return { rules, columns, faceDown, reserve, runs: [] };
}

/**
 * Whether stored or received data is a position: its rule set's piles, and every card once.
 * @param {any} data
 * @returns {data is Position}
 */
export function isPosition(data) {
  const { rules, columns, faceDown, reserve, runs } = data ?? {};
  if (!Object.hasOwn(RULE_SETS, rules)) return false;
  if (![columns, faceDown, reserve, runs].every(Array.isArray)) return false;
  const ruleSet = RULE_SETS[rules];
  if (![columns, faceDown].every(({ length }) => length === ruleSet.faceDown.length)) return false;
  if (!columns.every(Array.isArray)) return false;
  if (!runs.every((/** @type {unknown} */ run) => typeof run === "string")) return false;
  const full = reserveSize(ruleSet);
  /** @type {(count: number, column: number) => boolean} */
  const isPossible = (count, column) =>
    Number.isInteger(count) && count >= 0 && count < Math.max(1, columns[column].length);
  const cards = [...columns.flat(), ...reserve, ...runs.flatMap(runOf)];
  return (
    faceDown.every(isPossible) &&
    runs.every((/** @type {string} */ run) => isRun(rules, runOf(run))) &&
    (canDeal(data) ? reserve.length === full : reserve.length <= full) &&
    JSON.stringify(cards.sort()) === JSON.stringify([...DECK].sort())
  );
}

/**
 * Where a face-up card lies in the columns.
 * @type {(position: Position, card?: string) => {column: number, row: number} | null}
 */
export function locate({ columns, faceDown }, card = "") {
  for (const [column, cards] of columns.entries()) {
    const row = cards.indexOf(card, faceDown[column]);
    if (row >= 0) return { column, row };
  }
  return null;
}

/** In a column or in the reserve. @type {(position: Position, card?: string) => boolean} */
export const isFaceUp = (position, card = "") =>
  locate(position, card) !== null || spareCards(position).includes(card);

/** Whether a card has left with its run. @type {(position: Position, card: string) => boolean} */
export const isCollected = ({ runs }, card) => runs.some((run) => runOf(run).includes(card));

/** A face-up card and all that lie on it. @type {(position: Position, card: string) => string[]} */
export function blockOf(position, card) {
  const place = locate(position, card);
  if (place) return position.columns[place.column].slice(place.row);
  return isFaceUp(position, card) ? [card] : [];
}

/** Whether a card lies on a face-up target. @type {(position: Position, card: string) => boolean} */
export function isPlaced(position, card) {
  const { column = 0, row = 0 } = locate(position, card) ?? {};
  const { rules, columns, faceDown } = position;
  return row > faceDown[column] && fits(rules, card, columns[column][row - 1]);
}

/** The columns a card may move to. @type {(position: Position, card: string) => number[]} */
export function destinations(position, card) {
  if (!isFaceUp(position, card)) return [];
  return position.columns.flatMap((cards, column) => {
    const takes = cards.length
      ? fits(position.rules, card, cards.at(-1))
      : entersSpace(position, card);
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
  const several = hasSeveralTargets(position.rules);
  if (column === undefined) {
    if (isKing(card)) return "no-space";
    if (several) return isPlaced(position, card) ? "no-other-target" : "no-target";
    if (isPlaced(position, card)) return "placed";
    const target = locate(position, targetOf(card));
    if (!target) return isFaceUp(position, targetOf(card)) ? "target-spare" : "target-unseen";
    return target.column === from?.column ? "same-column" : "covered";
  }
  const exposed = position.columns[column].at(-1);
  if (!exposed) return "not-king";
  if (isKing(card)) return "king-on-card";
  if (column === from?.column) return several ? "own-column" : "same-column";
  if (exposed[0] === "A") return "on-ace";
  if (several) return "no-fit";
  return exposed[1] === card[1] ? "wrong-rank" : "wrong-suit";
}

/** The face-up cards of a column that show a face, from the deepest. @type {(position: Position, column: number, face: string) => string[]} */
export const showing = ({ rules, columns, faceDown }, column, face) =>
  (columns[column] ?? []).slice(faceDown[column]).filter((card) => faceOf(rules, card) === face);

/** From the first column on, and then any in the reserve. @param {Position} position */
export const faceUpCards = (position) => [
  ...position.columns.flatMap((cards, column) => cards.slice(position.faceDown[column])),
  ...spareCards(position),
];

/** The face-up cards that show a face. @type {(position: Position, face: string) => string[]} */
export const cardsShowing = (position, face) =>
  faceUpCards(position).filter((card) => faceOf(position.rules, card) === face);

/** The move that takes a face-up card to a column. @type {(position: Position, card: string, column: number) => string} */
export function moveTo(position, card, column) {
  const { rules, columns } = position;
  if (!hasSeveralTargets(rules) && columns[column].length) return card;
  if (!hasLookalikes(rules)) return `${card}-${column + 1}`;
  const [face, source] = [faceOf(rules, card), locate(position, card)?.column ?? 0];
  const nth = showing(position, source, face).indexOf(card) + 1;
  return `${face}${source + 1}${nth > 1 ? `.${nth}` : ""}-${column + 1}`;
}

/** What the text of a move says. Its `card` is a face: `routeOf` tells which card is meant. @param {string} move */
export function readMove(move) {
  const [name, column] = move.split("-");
  const [, card = name, source, nth = 1] = /^(..)(\d)(?:\.(\d))?$/.exec(name) ?? [];
  const indexOf = (/** @type {string} */ number) => (number ? Number(number) - 1 : undefined);
  return { card, column: indexOf(column), source: indexOf(source), nth: Number(nth) };
}

/**
 * The card that a legal move lifts, and the column that it goes to. Dealing has "deal" and -1.
 * @type {(position: Position, move: string) => {card: string, column: number}}
 */
export function routeOf(position, move) {
  const { card, column, source, nth } = readMove(move);
  return {
    card: source === undefined ? card : (showing(position, source, card)[nth - 1] ?? ""),
    column:
      column ?? position.columns.findIndex((cards) => fits(position.rules, card, cards.at(-1))),
  };
}

/** @param {Position} position */
export function legalMoves(position) {
  const moves = faceUpCards(position).flatMap((card) =>
    destinations(position, card).map((column) => moveTo(position, card, column)),
  );
  return canDeal(position) ? [...moves, DEAL] : moves;
}

/** Whether a move only shifts a whole column sideways. @type {(position: Position, move: string) => boolean} */
export function isShift(position, move) {
  const { card, column } = routeOf(position, move);
  return position.columns[column]?.length === 0 && locate(position, card)?.row === 0;
}

/** Whether any move is left but a shift. @param {Position} position */
export const hasMoves = (position) => legalMoves(position).some((move) => !isShift(position, move));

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
    const { card } = routeOf(position, move);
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
const copyOf = ({ rules, columns, faceDown, reserve, runs }) => ({
  rules,
  columns: columns.map((cards) => [...cards]),
  faceDown: [...faceDown],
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
function settle({ rules, columns, faceDown, runs }, column) {
  const cards = columns[column];
  for (;;) {
    faceDown[column] = Math.min(faceDown[column], Math.max(0, cards.length - 1));
    const start = cards.length - RANKS.length;
    if (start < faceDown[column]) return;
    if (!isRun(rules, cards.slice(start))) return;
    runs.push(suitsOf(cards.splice(start)));
  }
}

/** Whether each card is on a target, down from a King. @type {(rules: string, cards: string[]) => boolean} */
const isRun = (rules, cards) =>
  cards.every((card, i) => (i ? fits(rules, card, cards[i - 1]) : isKing(card)));

/**
 * What a step revealed and removed: face-down column cards that now show, and runs that left.
 * @type {(before: Position, after: Position) => {flipped: string[], collected: string[]}}
 */
export function effects(before, after) {
  return {
    flipped: before.columns.flatMap((cards, column) =>
      cards.slice(0, before.faceDown[column]).filter((card) => locate(after, card)),
    ),
    collected: after.runs.slice(before.runs.length),
  };
}

/** @param {Position} position */
export const hasUnseen = (position) => canDeal(position) || position.faceDown.some(Boolean);
