/** Stepping from a position: the moves that make progress, and the shifts that lead to one. */

import { applyMove, isShift, legalMoves } from "../core/rules.js";

/** @import {Position} from "../core/rules.js" */

/** For a move that is known to be legal. @type {(position: Position, move: string) => Position} */
export const after = (position, move) => /** @type {Position} */ (applyMove(position, move));

/** All but the sideways shifts, in the order of their text. @param {Position} position */
export const progressMoves = (position) =>
  legalMoves(position)
    .filter((move) => !isShift(position, move))
    .sort();

/**
 * The first of the fewest moves that end in a good one other than a shift.
 * @param {import("./kernel.js").Kernel} kernel
 * @param {Position} position
 * @param {(now: Position, move: string) => Promise<boolean>} isGood
 */
export async function firstStep(kernel, position, isGood) {
  for (const route of await kernel.shiftRoutes(position)) {
    const shifted = route.reduce(after, position);
    for (const move of progressMoves(shifted)) {
      if (await isGood(shifted, move)) return route[0] ?? move;
    }
  }
  return null;
}
