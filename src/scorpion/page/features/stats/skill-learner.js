/** Stores the skill of each game that came to an end with no help. */

import { positionOf } from "../../engine/game.js";
import { statusOf } from "../../engine/status.js";
import { isBorrowed } from "../../store/results.js";

/** @param {Pick<import("../../app.js").App, "events" | "results" | "saves" | "games" | "gameOdds">} app */
export function createSkillLearner({ events, results, saves, games, gameOdds }) {
  /** Each is tried once in a visit, even if the coach fails. @type {Set<string>} */
  const tried = new Set();
  let queue = Promise.resolve();

  /** @param {import("../../engine/game.js").Game} game It has come to an end. */
  async function recordSkill(game) {
    const id = game.notes.result;
    if (!id || game.assists.length || results.find(id)?.skill !== undefined) return;
    results.amend(id, { skill: await gameOdds.skillIn(game) });
    events.emit("stored", null);
  }

  /** The saved game may have been taken back since it was won. @param {import("../../store/results.js").Result} result */
  async function recordLate({ id, moves, assists, status }) {
    const game = games.forResult(id);
    const ended = game?.positions[moves] && { ...game, cursor: moves, assists };
    if (ended && statusOf(positionOf(ended)) === status) await recordSkill(ended);
  }

  /** Works out those that were missed, one at a time and the latest first. */
  function learnSkills() {
    const missed = results
      .all()
      .filter((one) => one.status !== "playing" && one.skill === undefined && !tried.has(one.id))
      .filter((one) => !one.assists.length && !isBorrowed(one));
    if (!missed.length) return;
    const saved = new Set(saves.all().map(({ notes }) => notes.result));
    for (const result of missed.reverse()) {
      tried.add(result.id);
      if (saved.has(result.id)) queue = queue.then(() => recordLate(result));
    }
  }

  return { recordSkill, learnSkills };
}
