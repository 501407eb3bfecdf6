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
import { after, countLifts, firstStep } from "./steps.js";

/** @import {Position} from "../core/rules.js" */

/**
 * A move that keeps the win if one is found, and else a plausible one.
 * @type {(position: Position, budget: import("./budget.js").Budget) => Promise<string>}
 */
export async function winningHint(position, { kernel, decide }) {
  const line = (await decide(position)).moves;
  const [first] = line;
  if (!first) return kernel.favourite(position);
  if (!isShift(position, first)) return first;
  const lifts = countLifts(position, line);
  /** @type {(now: Position, move: string) => Promise<boolean>} */
  async function isGood(now, move) {
    const { verdict, moves } = await decide(after(now, move));
    // A move that undid a needed lift would keep the win, and lead back here.
    return verdict === "winnable" && countLifts(now, [move, ...moves]) <= lifts;
  }
  // The next search may want the columns in another order, and shift this one back.
  return (await firstStep(kernel, position, isGood)) ?? first;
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
  if (next.reserve.length < position.reserve.length) return "uses a spare card";
  if (row === 0) return `empties column ${column + 1}`;
  if (row === position.hidden[column]) return "turns up a card";
  const uncovered = position.columns[column][row - 1];
  const follower = followerOf(uncovered);
  return follower && follower !== readMove(move).card && legalMoves(next).includes(follower)
    ? `frees ${cardSymbol(uncovered)} for ${cardSymbol(follower)}`
    : `uncovers ${cardSymbol(uncovered)}`;
}
