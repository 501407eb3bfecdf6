/** Whether each game's deal could be won, which decides if leaving it counts as a loss. */

import { createGame } from "../../engine/game.js";
import { isWon } from "../../store/results.js";

/**
 * Gives the function that asks the coach about every game for which that is not known.
 * @param {Pick<import("../../app.js").App, "events" | "results" | "coach">} app
 */
export function createVerdictLearner({ events, results, coach }) {
  /** Each is asked about once in a visit, even if it stays undecided. @type {Set<string>} */
  const asked = new Set();

  return async function learnVerdicts() {
    const unknown = results
      .all()
      .filter((one) => one.winnable === null && !isWon(one) && !asked.has(one.id));
    for (const { id } of unknown) asked.add(id);
    for (const { id, deal, rules } of unknown.reverse()) {
      const answer = deal && (await coach.askQuietly("verdict", createGame({ deal, rules })));
      if (answer && answer.verdict !== "undecided")
        results.amend(id, { winnable: answer.verdict === "winnable" });
    }
    if (unknown.length) events.emit("noted", null);
  };
}
