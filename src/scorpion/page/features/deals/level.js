/** The grade of deal that suits the player. */

import { GRADES } from "../../core/notes.js";
import { isBorrowed, isWon } from "../stats/results.js";

/**
 * From easy, one step up for each unassisted win and one down for each loss.
 * @param {import("../stats/results.js").Result[]} results Of one rule set, the oldest first.
 * @param {string | undefined} leaving The result of the game that the new deal will replace.
 */
export function gradeFor(results, leaving) {
  let level = 0;
  for (const result of results) {
    const inPlay =
      result === results.at(-1) && result.status === "playing" && result.id !== leaving;
    if (isBorrowed(result) || inPlay) continue;
    if (isWon(result)) level += result.assists.length ? 0 : 1;
    else if (result.winnable !== false) level -= 1;
    level = Math.max(0, Math.min(level, GRADES.length - 1));
  }
  return GRADES[level];
}
