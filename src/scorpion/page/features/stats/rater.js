/** Has the coach judge each game's decisions, once the game is over and that can spoil nothing. */

import { attempt } from "../../engine/attempt.js";
import { createGame, movesOf, positionOf } from "../../engine/game.js";
import { statusOf } from "../../engine/status.js";
import { isBorrowed, isOpen } from "../../store/results.js";

/** Of each rule set. An older game would hardly move the rating. */
const MOST_JUDGED = 20;

/** @param {import("../../engine/game.js").GameData} game */
const unaidedMoves = (game) => (game.assists.length ? (game.notes.unaided ?? []) : movesOf(game));

/**
 * Gives the function that catches up with the results, one game at a time and the latest first.
 * @param {Pick<import("../../app.js").App, "events" | "results" | "saves" | "coach">} app
 */
export function createRater({ events, results, saves, coach }) {
  /** Each state of a game is tried once in a visit, even if the coach fails. @type {Set<string>} */
  const tried = new Set();
  let queue = Promise.resolve();

  /** @type {(id: string, saved: import("../../engine/game.js").GameData, steps: string[]) => Promise<void>} */
  async function rate(id, saved, steps) {
    const game = attempt(() => createGame({ ...saved, steps, cursor: steps.length }));
    const answer = game && (await coach.askQuietly("decisions", game));
    if (!answer) return;
    const hasEnded = statusOf(positionOf(game)) !== "playing";
    results.amend(id, { ...answer, skill: hasEnded ? answer.skill : undefined });
    events.emit("stored", null);
  }

  function waiting() {
    /** @type {Record<string, number>} */
    const counted = {};
    const over = results.all().filter((one) => !isOpen(one) || one.status === "stuck");
    return over.reverse().filter((result) => {
      const { id, rules, moves, rated } = result;
      counted[rules] = (counted[rules] ?? 0) + 1;
      const isDone = rated === moves || tried.has(`${id} ${moves}`);
      return counted[rules] <= MOST_JUDGED && !isBorrowed(result) && !isDone;
    });
  }

  return function rateGames() {
    const missed = coach.isHere() ? waiting() : [];
    const games = missed.length ? saves.all() : [];
    for (const { id, moves, rated = 0 } of missed) {
      tried.add(`${id} ${moves}`);
      const game = games.find(({ notes }) => notes.result === id);
      const steps = game ? unaidedMoves(game) : [];
      if (game && steps.length > rated) queue = queue.then(() => rate(id, game, steps));
    }
  };
}
