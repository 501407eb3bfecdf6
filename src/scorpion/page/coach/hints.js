/** The move to mark, and what it does. */

import { chain, message } from "../engine/message.js";
import { moveArguments } from "../engine/phrases.js";
import { faceOf, hasSeveralTargets } from "../engine/rule-sets.js";
import { DEAL, followerOf, isShift, legalMoves, locate, routeOf } from "../engine/rules.js";
import { after, countLifts, firstStep, keepsVerdict } from "./shifts.js";

/** @import {Position} from "../engine/rules.js" */

/**
 * A move that keeps the win if one is found, and else a plausible one.
 * @type {(position: Position, budget: import("./budget.js").Budget) => Promise<string>}
 */
export async function winningHint(position, { kernel, decide }) {
  const line = (await decide(position)).moves;
  const [first] = line;
  if (!first) return kernel.favourite(position);
  // With several targets, a line has the fewest slides and shifts before each other move.
  if (hasSeveralTargets(position.rules) || !isShift(position, first)) return first;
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

/** From nothing but what the player can see. @param {Position} position @param {string} move */
export function describe(position, move) {
  /** @param {string} id @param {import("../engine/message.js").Arguments} [more] */
  const hint = (id, more) => message(id, { ...moveArguments(move, position), ...more });
  if (move === DEAL) return hint("hint-move");
  if (isShift(position, move)) return hint("hint-shifts");
  if (keepsVerdict(position, move)) return hint("hint-slides");
  const { card } = routeOf(position, move);
  const { column = 0, row = 0 } = locate(position, card) ?? {};
  const next = after(position, move);
  const collected = next.runs.slice(position.runs.length).sort();
  if (collected.length) {
    if (hasSeveralTargets(position.rules)) return hint("hint-finishes-run");
    const suits = collected.map((suit) => message("suit-name", { suit }));
    return hint("hint-finishes", { suits: chain("both", suits) });
  }
  if (next.reserve.length < position.reserve.length) return hint("hint-uses-spare");
  if (row === 0) return hint("hint-empties", { source: column + 1 });
  if (row === position.faceDown[column]) return hint("hint-turns-up");
  const uncovered = faceOf(position.rules, position.columns[column][row - 1]);
  const follower = followerOf(uncovered);
  const frees = follower && follower !== card && legalMoves(next).includes(follower);
  return hint(frees ? "hint-frees" : "hint-uncovers", { uncovered, follower });
}
