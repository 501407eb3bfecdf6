/** Moves that lead nowhere. */

import { isKing, isPlaced, isShift, readMove } from "./rules.js";

/** @import {Position} from "./rules.js" */

/**
 * Whether a move can simply be played back: a shift, or a card leaving its target for a space.
 * A game without such moves always ends, and one that is not stuck always has another kind.
 * @type {(position: Position, move: string) => boolean}
 */
export const isIdle = (position, move) =>
  isShift(position, move) || isPlaced(position, readMove(move).card);

/** Whether a card below King takes a space. @param {string} move */
export const isPark = (move) => readMove(move).column !== undefined && !isKing(move);

/**
 * The moves of a course that are not idle, and do not just put back a card that an idle one lifted.
 * @param {Pick<import("./game.js").Course, "positions" | "moves">} course
 */
export const realMoves = ({ positions, moves }) =>
  moves.filter((move, i) => !isIdle(positions[i], move) && !isPlaced(positions[0], move));
