/** The moves that make progress, and the shifts that lead to one. The twin of coach/shifts.py. */

import { isPark, isReversible } from "../engine/reversible.js";
import { hasSeveralTargets } from "../engine/rule-sets.js";
import { applyMove, canDeal, isPlaced, isShift, legalMoves, readMove } from "../engine/rules.js";

/** @import {Position} from "../engine/rules.js" */

/** For a move that is known to be legal. @type {(position: Position, move: string) => Position} */
export const after = (position, move) => /** @type {Position} */ (applyMove(position, move));

/** @param {string} move */
export const cardOf = (move) => readMove(move).card;

/** @param {string} move */
export const takesSpace = (move) => readMove(move).column !== undefined;

/** Whether a card leaves its target. @type {(position: Position, move: string) => boolean} */
export const isLift = (position, move) =>
  isPark(position, move) && isPlaced(position, cardOf(move));

/** A shift, or a slide that finishes no run. @type {(position: Position, move: string) => boolean} */
export const keepsVerdict = (position, move) =>
  hasSeveralTargets(position.rules) ? isReversible(position, move) : isShift(position, move);

/** @type {(position: Position, line: string[]) => number} */
export function countLifts(position, line) {
  let [now, lifts] = [position, 0];
  for (const move of line) [now, lifts] = [after(now, move), lifts + +isLift(now, move)];
  return lifts;
}

/** All but shifts. Of the spaces that await no reserve card, a park takes only the last. @param {Position} position */
function choices(position) {
  const last = position.columns.map(({ length }) => length).lastIndexOf(0);
  const awaiting = canDeal(position) ? position.reserve.length : 0;
  /** @param {{column?: number}} move */
  const isAlike = ({ column = last }) => column >= awaiting && column < last;
  return legalMoves(position)
    .filter(
      (move) => !isShift(position, move) && !(isPark(position, move) && isAlike(readMove(move))),
    )
    .sort();
}

/** All but shifts, lifts and slides, in the order of their text. @param {Position} position */
export const progressMoves = (position) =>
  choices(position).filter((move) => !isReversible(position, move));

/**
 * The first of the fewest moves that end in a good one other than a shift: a park only if nothing
 * else is good, and a lift only if no other park is.
 * @param {import("./kernel.js").Kernel} kernel
 * @param {Position} position
 * @param {(now: Position, move: string) => Promise<boolean>} isGood
 */
export async function firstStep(kernel, position, isGood) {
  const routes = await kernel.shiftRoutes(position);
  for (const reluctance of [0, 1, 2]) {
    for (const route of routes) {
      const shifted = route.reduce(after, position);
      for (const move of choices(shifted)) {
        if (+isPark(shifted, move) + +isLift(shifted, move) !== reluctance) continue;
        if (await isGood(shifted, move)) return route[0] ?? move;
      }
    }
  }
  return null;
}
