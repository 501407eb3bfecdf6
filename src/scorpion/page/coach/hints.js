/** The move to mark, and what it does. */

import {
  DEAL,
  followerOf,
  isShift,
  legalMoves,
  locate,
  readMove,
  targetOf,
} from "../core/rules.js";
import { cardSymbol, SUIT_NAMES } from "../core/words.js";
import { after, firstStep } from "./steps.js";

/** @import {Position} from "../core/rules.js" */

/**
 * A move that keeps the win if one is found, and else a plausible one.
 * @type {(position: Position, budget: import("./budget.js").Budget) => Promise<string>}
 */
export async function winningHint(position, { kernel, decide }) {
  const [first] = (await decide(position)).moves;
  if (!first) return kernel.favourite(position);
  if (!isShift(position, first)) return first;
  // The next search may want the columns in another order, and shift this one back.
  /** @type {(now: Position, move: string) => Promise<boolean>} */
  const wins = async (now, move) => (await decide(after(now, move))).verdict === "winnable";
  return (await firstStep(kernel, position, wins)) ?? first;
}

/** From nothing but what the player can see. @type {(position: Position, move: string) => string} */
export function describe(position, move) {
  if (move === DEAL) return "Deal the reserve";
  const { card, column } = readMove(move);
  const where =
    column === undefined ? `onto ${cardSymbol(targetOf(card))}` : `to column ${column + 1}`;
  return `${cardSymbol(card)} ${where} ${effect(position, move)}`;
}

/** @type {(position: Position, move: string) => string} */
function effect(position, move) {
  if (isShift(position, move)) return "changes where the reserve will land";
  const { column = 0, row = 0 } = locate(position, readMove(move).card) ?? {};
  const next = after(position, move);
  const collected = next.runs.slice(position.runs.length).sort();
  if (collected.length) {
    return `finishes the ${collected.map((suit) => SUIT_NAMES[suit]).join(" and ")}`;
  }
  if (row === 0) return `empties column ${column + 1}`;
  if (row === position.hidden[column]) return "turns up a card";
  const uncovered = position.columns[column][row - 1];
  const follower = followerOf(uncovered);
  return follower && legalMoves(next).includes(follower)
    ? `frees ${cardSymbol(uncovered)} for ${cardSymbol(follower)}`
    : `uncovers ${cardSymbol(uncovered)}`;
}
