/** Whether a game's deal could be won, which decides if leaving it breaks the streak. */

import { createGame } from "../../core/game.js";
import { coachIsHere, quietVerdict } from "../coach/client.js";
import { isWon, record, resultOf } from "./results.js";

/**
 * Asks the coach, and says whether the deal proved unwinnable.
 * @param {import("./results.js").Result} result
 */
export async function learnVerdict(result) {
  const { id, deal, rules } = result;
  if (!deal || isWon(result) || result.winnable !== null || !coachIsHere()) return false;
  const winnable = await quietVerdict(createGame({ deal, rules }));
  const latest = resultOf(id);
  if (latest && winnable !== null) record({ ...latest, winnable });
  return winnable === false;
}
