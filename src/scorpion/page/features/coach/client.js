/** Questions to the coach, and whether there is one. */

import { createCoach } from "../../coach/index.js";
import { playthroughOf } from "../../engine/game.js";
import { causeOf, Problem } from "../../engine/message.js";
import { knownOf } from "../../engine/notes.js";

/**
 * @import {Answer, Options, Question} from "../../coach/answers.js"
 * @import {Game} from "../../engine/game.js"
 * @typedef {ReturnType<typeof createCoachClient>} CoachClient
 */

/** @param {Pick<import("../../app.js").App, "events" | "session">} app */
export function createCoachClient({ events, session }) {
  const nodes = Number(document.documentElement.dataset.coachNodes);
  /** Why there is no coach, if there is none. */
  let absence = nodes ? null : new Problem("excuse-turned-off");
  let absenceTold = false;
  const coach = createCoach({
    nodes,
    onRefusal(cause) {
      absence = cause;
      events.emit("coach", null);
    },
  });
  events.on("ready", () => absence ?? coach.warmUp());

  /**
   * An answer about any game, or the excuse. The player may move on meanwhile.
   * @type {<Asked extends Question>(question: Asked, game: Game) => Promise<Answer<Asked> | Problem>}
   */
  const askInBackground = (question, game) =>
    absence
      ? Promise.resolve(absence)
      : coach.askInBackground(question, playthroughOf(game), knownOf(game)).catch(causeOf);

  return {
    isHere: () => !absence,

    /** The coach's absence is told once; an excuse that may pass is given each time. */
    excuseIsUntold: () => !absenceTold,

    noteExcuseGiven() {
      absenceTold = Boolean(absence);
    },

    /**
     * An answer about a game, by default the one on the table, or the excuse for there being none.
     * @type {<Asked extends Question>(question: Asked, signal: AbortSignal, game?: Game, options?: Options) => Promise<Answer<Asked> | Problem>}
     */
    ask: (question, signal, game = session.state.game, options = {}) =>
      absence
        ? Promise.resolve(absence)
        : coach
            .ask(question, playthroughOf(game), signal, { ...knownOf(game), ...options })
            .catch(causeOf),

    askInBackground,

    /**
     * The same, or null. The player is told nothing.
     * @type {<Asked extends Question>(question: Asked, game: Game) => Promise<Answer<Asked> | null>}
     */
    async askQuietly(question, game) {
      const answer = await askInBackground(question, game);
      return answer instanceof Problem ? null : answer;
    },
  };
}
