/** A line that won before a losing move, played after it. The twin of coach/replay.py. */

import { isPark } from "../engine/reversible.js";
import { applyMove, canDeal, DEAL, isPlaced, legalMoves, targetOf } from "../engine/rules.js";
import { after, cardOf, isLift, takesSpace } from "./shifts.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @typedef {{step: number, card: string, position: Position, needsSpace: boolean}} Snag Where the line breaks down.
 */

/** Face-down cards too. @type {(position: Position, card?: string) => string[]} */
export function onTopOf({ columns }, card = "") {
  const cards = columns.find((column) => column.includes(card)) ?? [];
  return cards.slice(cards.indexOf(card) + 1);
}

/**
 * Whether its card is collected, on its target, or at the foot of a column if it was to take a space.
 * @type {(position: Position, move: string) => boolean}
 */
function hasArrived(position, move) {
  const card = cardOf(move);
  const cards = position.columns.find((column) => column.includes(card));
  if (!cards) return !position.reserve.includes(card);
  return isPlaced(position, card) || (takesSpace(move) && cards[0] === card);
}

/**
 * A card may take another space, and a reserve card that is in the way may leave first.
 * @type {(position: Position, move: string, reserve: string[]) => Position | null}
 */
function made(position, move, reserve) {
  const legal = legalMoves(position).sort();
  if (legal.includes(move)) return after(position, move);
  if (takesSpace(move)) {
    const way = legal.find((other) => cardOf(other) === cardOf(move) && takesSpace(other));
    return way ? after(position, way) : null;
  }
  const [cover] = onTopOf(position, targetOf(cardOf(move)));
  const clearing =
    reserve.includes(cover) &&
    legal.find((other) => cardOf(other) === cover && !isPark(position, other));
  return clearing ? made(after(position, clearing), move, reserve) : null;
}

/** @type {(before: Position, played: string, line: string[]) => Snag | null} */
export function firstSnag(before, played, line) {
  let position = after(before, played);
  for (const [step, move] of line.entries()) {
    if (isLift(position, move)) continue;
    const optional = move === DEAL || hasArrived(position, move);
    const next = optional
      ? (applyMove(position, move) ?? position)
      : made(position, move, canDeal(before) ? before.reserve : []);
    if (!next) return { step, card: cardOf(move), position, needsSpace: takesSpace(move) };
    position = next;
  }
  return null;
}
