/** Questions to the coach, and whether there is one. */

import { courseOf } from "../../core/game.js";

/**
 * @import {Question} from "../../coach/answers.js"
 * @import {Game} from "../../core/game.js"
 * @typedef {ReturnType<typeof createCoachClient>} CoachClient
 */

/** @param {Pick<import("../../app.js").App, "events" | "session" | "later">} app */
export function createCoachClient({ events, session, later }) {
  const nodes = Number(document.documentElement.dataset.coachNodes);
  /** Why there is no coach, if there is none. */
  let absence = nodes ? "" : "the coach is turned off here";
  let absenceTold = false;

  /** @param {string} cause */
  function onRefusal(cause) {
    absence = cause;
    events.emit("coach", null);
  }

  const loadCoach = later.part(async () => {
    if (absence) return null;
    const { createCoach } = await import("../../coach/index.js");
    return createCoach({ nodes, onRefusal });
  });

  return {
    isHere: () => !absence,

    /** The coach's absence is told once; an excuse that may pass is given each time. */
    excuseIsNews: () => !absenceTold,

    noteExcuseGiven() {
      absenceTold = Boolean(absence);
    },

    /**
     * An answer about a game, by default the one on the table, or an `excuse` that says why there is none.
     * @type {(question: Question, signal: AbortSignal, game?: Game) => Promise<any>}
     */
    async ask(question, signal, game = session.state.game) {
      const course = courseOf(game);
      try {
        const coach = await loadCoach();
        return coach && !absence ? await coach.ask(question, course, signal) : { excuse: absence };
      } catch (error) {
        return { excuse: /** @type {Error} */ (error).message };
      }
    },

    /**
     * An answer about any game, or null. The player is told nothing, and may move on.
     * @type {(question: Question, game: Game) => Promise<any>}
     */
    askQuietly(question, game) {
      const course = courseOf(game);
      return loadCoach()
        .then((coach) => coach?.askInBackground(question, course) ?? null)
        .catch(() => null);
    },
  };
}
