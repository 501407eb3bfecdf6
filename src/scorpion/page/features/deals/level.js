/** The grade of deal that suits the player. */

import { LEVELS } from "../../engine/notes.js";
import { isBorrowed, isOpen, isWon } from "../../store/results.js";

/**
 * From easy, one step up for each unassisted win and one down for each loss of a winnable deal.
 * @param {import("../../store/results.js").Result[]} results Of one rule set, the oldest first.
 * @param {string | undefined} leaving The result of the game that the new deal will replace.
 */
export function gradeFor(results, leaving) {
  let level = 0;
  for (const result of results) {
    if (isBorrowed(result) || (isOpen(result) && result.id !== leaving)) continue;
    if (isWon(result)) level += result.assists.length ? 0 : 1;
    else if (result.winnable) level -= 1;
    level = Math.max(0, Math.min(level, LEVELS.length - 1));
  }
  return LEVELS[level];
}
