/** The packing of the kernel's requests and replies. kernel/protocol.py has their form. */

import { RANKS } from "../engine/cards.js";
import { Problem } from "../engine/message.js";
import { wasHinted } from "../engine/notes.js";
import { hasSeveralTargets, RULE_SETS } from "../engine/rule-sets.js";
import { applyMove, DEAL, moveTo, readMove, routeOf } from "../engine/rules.js";
import { statusOf } from "../engine/status.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @typedef {ReturnType<typeof createKernel>} Ask
 * @typedef {ReturnType<typeof readerOf>} Reader
 * @typedef {{winnable?: boolean, hinted?: string[]}} Known Whether the player knew that the start could be won, and the game's note of hints.
 */

export const CARDS = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const SUITS_RULES = ["four", "one", "two", "alternating"];
/** Ends a pile, and as a move deals the reserve. */
export const NOTHING = 63;
export const NO_MOVE = -1;
const [CARD_BITS, COLUMN_BITS] = [6, 4];
const [BODY, MOST_PLAYED, HINTED] = [3, 2 ** 15, 2 ** 16];
/** As many as the worker makes room for. */
const ENTRIES = 2 ** 20;

/** @param {Position} position */
export function layoutOf({ rules, columns, faceDown, reserve }) {
  const piles = [...columns, reserve].flatMap((cards) => [
    ...cards.map((card) => CARDS.indexOf(card)),
    NOTHING,
  ]);
  const { space, suits } = RULE_SETS[rules];
  const faceUp = RULE_SETS[rules].reserve === "face-up";
  const header = [columns.length, +faceUp, +(space === "any-card"), SUITS_RULES.indexOf(suits)];
  return [...header, ...faceDown, ...piles];
}

/** @type {(position: Position, move: string) => number} */
export function nameOf(position, move) {
  if (move === DEAL) return NOTHING;
  if (!hasSeveralTargets(position.rules)) {
    const { card, column = -1 } = readMove(move);
    return CARDS.indexOf(card) + ((column + 1) << CARD_BITS);
  }
  const { card, column } = routeOf(position, move);
  const source = position.columns.findIndex((cards) => cards.includes(card));
  return position.columns[source].indexOf(card) + ((source + (column << COLUMN_BITS)) << CARD_BITS);
}

/** The start's layout, and the moves. @type {(game: {positions: Position[], moves: string[]}, known?: Known) => number[]} */
export function gameOf({ positions, moves }, known = {}) {
  if (moves.length > MOST_PLAYED) throw new Problem("excuse-too-long");
  const names = moves.map(
    (move, at) => nameOf(positions[at], move) + HINTED * +wasHinted(known, at, move),
  );
  return [...layoutOf(positions[0]), ...names];
}

/** @type {(position: Position, name: number) => string} */
export function cardIn({ rules, columns, reserve }, name) {
  if (!hasSeveralTargets(rules)) return CARDS[name & NOTHING];
  return [...columns, reserve][(name >> CARD_BITS) % 2 ** COLUMN_BITS][name & NOTHING];
}

/** @type {(position: Position, name: number) => string} */
export function moveIn(position, name) {
  if (name === NOTHING) return DEAL;
  const [card, columns] = [cardIn(position, name), name >> CARD_BITS];
  if (hasSeveralTargets(position.rules)) return moveTo(position, card, columns >> COLUMN_BITS);
  return columns ? `${card}-${columns}` : card;
}

/** A line that the kernel says wins. Throws a Problem unless it does. @type {(start: Position, names: number[]) => string[]} */
export function replayed(start, names) {
  /** @type {Position | null} */
  let now = start;
  const line = names.map((name) => {
    const move = now ? moveIn(now, name) : "";
    now &&= applyMove(now, move);
    return move;
  });
  if (!now || statusOf(now) !== "won") throw new Problem("excuse-wrong-line");
  return line;
}

/** @param {number[]} reply */
function readerOf(reply) {
  let at = BODY;
  /** @param {number} count */
  const numbers = (count) => Array.from({ length: count }, () => reply[at++]);
  return {
    nodes: reply[0],
    numbers,
    number: () => reply[at++],
    list: () => numbers(reply[at++]),
    /** Items, to the end of the reply. @type {<Item>(item: () => Item) => Item[]} */
    rest(item) {
      const items = [];
      while (at < reply.length) items.push(item());
      return items;
    },
  };
}

/**
 * Gives the function that puts requests to the kernel, which all draw on one budget of nodes.
 * @param {Pick<import("./queue.js").Queue, "call">} queue
 * @param {number} nodes
 * @param {AbortSignal} [signal] Drops the call in hand, and refuses all later ones.
 */
export function createKernel(queue, nodes, signal) {
  /** @param {string} name @param {number[]} subject @param {number[]} args */
  return async (name, subject, ...args) => {
    const body = [...[...args, 0, 0, 0].slice(0, 3), ...subject];
    const request = [nodes, ENTRIES, BODY + body.length, ...body];
    const read = readerOf([...(await queue.call(name, request, signal))]);
    nodes -= read.nodes;
    return read;
  };
}
