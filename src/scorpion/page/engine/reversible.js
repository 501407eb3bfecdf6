/** Moves that lead nowhere. */

import { hasSeveralTargets } from "./rule-sets.js";
import { applyMove, isKing, isPlaced, isShift, routeOf } from "./rules.js";

/** @import {Position} from "./rules.js" */

/** @type {(position: Position, move: string) => boolean} */
export const finishesRun = (position, move) =>
  Number(applyMove(position, move)?.runs.length) > position.runs.length;

/**
 * Whether a move can simply be played back: a shift, or a card leaving its target with no run made.
 * A game without such moves always ends.
 * @type {(position: Position, move: string) => boolean}
 */
export const isReversible = (position, move) =>
  isShift(position, move) ||
  (isPlaced(position, routeOf(position, move).card) && !finishesRun(position, move));

/** Whether a card below King takes a space. @type {(position: Position, move: string) => boolean} */
export const isPark = (position, move) =>
  !isKing(move) && position.columns[routeOf(position, move).column]?.length === 0;

/**
 * The moves of a playthrough that are not reversible, and do not just put back a card that a reversible one lifted.
 * @param {Pick<import("./game.js").Playthrough, "positions" | "moves">} playthrough
 */
export const lastingMoves = ({ positions, moves }) =>
  moves.filter((move, i) => {
    const putsBack = !hasSeveralTargets(positions[0].rules) && isPlaced(positions[0], move);
    return !isReversible(positions[i], move) && !putsBack;
  });
