/** The moves that keep a win, and those that would have lost one. */

import { isPark } from "../core/idle.js";
import { findCause } from "./causes.js";
import { after, cardOf, firstStep, progressMoves } from "./steps.js";

/**
 * @import {Position} from "../core/rules.js"
 * @import {Budget} from "./budget.js"
 */

/** No one position may take more than this part of the nodes that are left. */
export const SHARE = 2;

/**
 * Any shift keeps a win, so one starts a line only if nothing else does and it leads the way.
 * @type {(position: Position, budget: Budget) => Promise<string[][]>}
 */
async function winningLines(position, { kernel, decide }) {
  /** @type {(now: Position, move: string) => Promise<string[][]>} */
  async function lineFrom(now, move) {
    const { verdict, moves } = await decide(after(now, move), SHARE);
    return verdict === "winnable" ? [[move, ...moves]] : [];
  }
  const lines = [];
  for (const move of progressMoves(position)) lines.push(...(await lineFrom(position, move)));
  if (lines.length) return lines;
  /** @type {(now: Position, move: string) => Promise<boolean>} */
  const wins = async (now, move) => (await lineFrom(now, move)).length > 0;
  const shift = await firstStep(kernel, position, wins);
  return shift ? lineFrom(position, shift) : [];
}

/** @type {(position: Position, budget: Budget) => Promise<boolean>} */
const isLost = async (position, { decide }) =>
  (await decide(position, SHARE)).verdict === "unwinnable";

/** For a move that is known to lose the win. @param {Position} before @param {string} played @param {Budget} budget */
export async function explainLoss(before, played, budget) {
  const lines = await winningLines(before, budget);
  const { kind, why, cards } = await findCause(before, played, lines, (position) =>
    isLost(position, budget),
  );
  return { would_keep: lines.map(([first]) => first), why, cause: kind, cause_cards: cards };
}

/** Each card counts once, and parks not at all. @param {import("../core/game.js").Course} course @param {Budget} budget */
export async function trapsPassed({ positions, moves }, budget) {
  /** @type {{at: number, move: string}[]} */
  const traps = [];
  for (const [i, played] of moves.entries()) {
    for (const move of progressMoves(positions[i])) {
      if (move === played || traps.some((trap) => cardOf(trap.move) === cardOf(move))) continue;
      if (isPark(move)) continue;
      if (await isLost(after(positions[i], move), budget)) traps.push({ at: i + 1, move });
    }
  }
  return traps;
}
