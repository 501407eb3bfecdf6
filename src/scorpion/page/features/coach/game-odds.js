/** A game's review with its odds. It takes seconds, so the win screen and Review share it. */

import { percentOf } from "../../engine/chance.js";
import { movesOf } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { knownOf } from "../../engine/notes.js";
import { rootOf } from "../../store/games.js";

/**
 * @import {Game} from "../../engine/game.js"
 * @typedef {import("../../coach/answers.js").Answer<"story">} Story
 * @typedef {ReturnType<typeof createGameOdds>} GameOdds
 */

const MOST_KEPT = 4;

/** @param {import("./client.js").CoachClient} coach */
export function createGameOdds(coach) {
  /** @type {Map<string, Promise<Story | Problem>>} */
  const kept = new Map();

  /** @param {Game} game */
  async function storyOf(game) {
    const key = JSON.stringify([rootOf(game), knownOf(game), movesOf(game)]);
    if (!kept.has(key)) kept.set(key, coach.askInBackground("story", game));
    const story = /** @type {Story | Problem} */ (await kept.get(key));
    if (story instanceof Problem) kept.delete(key);
    if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
    return story;
  }

  return {
    storyOf,

    /** In percent. @param {Game} game */
    async skillIn(game) {
      const story = await storyOf(game);
      return story instanceof Problem ? undefined : percentOf(story.skill);
    },
  };
}
