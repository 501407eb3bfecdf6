/** A line that won before a losing move, played after it. The twin of coach/replay.py. */

import { applyMove, DEAL, isKing, legalMoves, readMove, targetOf } from "../core/rules.js";
import { after } from "./steps.js";

/**
 * @import {Position} from "../core/rules.js"
 * @typedef {{step: number, card: string, position: Position}} Snag Where the line breaks down.
 */

/** @param {string} move */
export const cardOf = (move) => readMove(move).card;

/** Face-down cards too. @type {(position: Position, card?: string) => string[]} */
export function onTopOf({ columns }, card = "") {
  const cards = columns.find((column) => column.includes(card)) ?? [];
  return cards.slice(cards.indexOf(card) + 1);
}

/** Collected, on its target, or a King at the foot of a column. @type {(position: Position, card: string) => boolean} */
function isHome(position, card) {
  const cards = position.columns.find((column) => column.includes(card));
  return !cards || card === (isKing(card) ? cards[0] : onTopOf(position, targetOf(card))[0]);
}

/**
 * A King may take another space, and a reserve card that is in the way may leave first.
 * @type {(position: Position, move: string, reserve: string[]) => Position | null}
 */
function made(position, move, reserve) {
  const legal = legalMoves(position).sort();
  const way = legal.includes(move) ? move : legal.find((other) => cardOf(other) === cardOf(move));
  if (way) return after(position, way);
  const [cover] = onTopOf(position, targetOf(cardOf(move)));
  const clearing = reserve.includes(cover) && legal.find((other) => cardOf(other) === cover);
  return clearing ? made(after(position, clearing), move, reserve) : null;
}

/** @type {(before: Position, played: string, line: string[]) => Snag | null} */
export function firstSnag(before, played, line) {
  let position = after(before, played);
  for (const [step, move] of line.entries()) {
    const optional = move === DEAL || isHome(position, cardOf(move));
    const next = optional
      ? (applyMove(position, move) ?? position)
      : made(position, move, before.reserve);
    if (!next) return { step, card: cardOf(move), position };
    position = next;
  }
  return null;
}
