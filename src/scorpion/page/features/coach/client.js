/** Questions to the coach, and whether there is one. */

import { courseOf } from "../../core/game.js";

/**
 * @import {Question} from "../../coach/answers.js"
 * @import {Game} from "../../core/game.js"
 * @typedef {ReturnType<typeof createCoachClient>} CoachClient
 */

/** A question that takes longer gets a "Thinking…". */
export const SLOW_MS = 500;

/** Keeps phones from drawing the coach's suit signs as emoji. @param {string} text */
export const withPlainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");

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
     * An answer about the game on the table, or an `excuse` that says why there is none.
     * @type {(question: Question, signal: AbortSignal) => Promise<any>}
     */
    async ask(question, signal) {
      const course = courseOf(session.state.game);
      try {
        const coach = await loadCoach();
        return coach && !absence ? await coach.ask(question, course, signal) : { excuse: absence };
      } catch (error) {
        return { excuse: /** @type {Error} */ (error).message };
      }
    },

    /**
     * Whether a game can be won, or null if unknown. The player is told nothing, and may move on.
     * @type {(game: Game) => Promise<boolean | null>}
     */
    async quietVerdict(game) {
      const course = courseOf(game);
      const answer = await loadCoach()
        .then((coach) => coach?.askInBackground("verdict", course))
        .catch(() => null);
      return answer && answer.verdict !== "undecided" ? answer.verdict === "winnable" : null;
    },

    /** Gives signals for one question at a time: the next, or a change of the game, aborts each. */
    oneAtATime() {
      let controller = new AbortController();
      return () => {
        controller.abort();
        const next = new AbortController();
        session.signal().addEventListener("abort", () => next.abort(), { signal: next.signal });
        controller = next;
        return next.signal;
      };
    },
  };
}
