/** Whether a game's deal could be won, which decides if leaving it counts as a loss. */

import { createGame } from "../../core/game.js";
import { isWon } from "./results.js";

/**
 * Asks the coach, and says whether the deal proved unwinnable.
 * @param {import("../coach/client.js").CoachClient} coach
 * @param {import("./results.js").Results} results
 * @param {import("./results.js").Result} result
 */
export async function learnVerdict(coach, results, result) {
  const { id, deal, rules } = result;
  if (!deal || isWon(result) || result.winnable !== null || !coach.isHere()) return false;
  const answer = await coach.askQuietly("verdict", createGame({ deal, rules }));
  if (!answer || answer.verdict === "undecided") return false;
  const winnable = answer.verdict === "winnable";
  const latest = results.find(id);
  if (latest) results.record({ ...latest, winnable });
  return !winnable;
}
