/** Questions to the coach, and whether there is one. */

import { emit, on } from "../../core/events.js";
import { courseOf } from "../../core/game.js";
import { loadLater } from "../../ui/later.js";

/**
 * @import {Question} from "../../coach/answers.js"
 * @import {Game} from "../../core/game.js"
 */

/** A question that takes longer gets a "Thinking…". */
export const SLOW_MS = 500;

const nodes = Number(document.documentElement.dataset.coachNodes);

/** Why there is no coach, if there is none. */
let absence = nodes ? "" : "the coach is turned off here";
let absenceTold = false;

export const coachIsHere = () => !absence;

/** @param {string} cause */
function onRefusal(cause) {
  absence = cause;
  emit("coach", null);
}

const loadCoach = loadLater(async () => {
  if (absence) return null;
  const { createCoach } = await import("../../coach/index.js");
  return createCoach({ nodes, onRefusal });
});

/** The coach's absence is told once; an excuse that may pass is given each time. */
export const excuseIsNews = () => !absenceTold;

export function noteExcuseGiven() {
  absenceTold = Boolean(absence);
}

/**
 * An answer, or an `excuse` that says why there is none.
 * @type {(question: Question, game: Game, signal: AbortSignal) => Promise<any>}
 */
export async function ask(question, game, signal) {
  const course = courseOf(game);
  try {
    const coach = await loadCoach();
    return coach && !absence ? await coach.ask(question, course, signal) : { excuse: absence };
  } catch (error) {
    return { excuse: /** @type {Error} */ (error).message };
  }
}

/**
 * Whether a game can be won, or null if unknown. The player is told nothing, and may move on.
 * @type {(game: Game) => Promise<boolean | null>}
 */
export async function quietVerdict(game) {
  const course = courseOf(game);
  const answer = await loadCoach()
    .then((coach) => coach?.askInBackground("verdict", course))
    .catch(() => null);
  return answer && answer.verdict !== "undecided" ? answer.verdict === "winnable" : null;
}

/** Gives signals for one question at a time: the next, or a change of the game, aborts each. */
export function oneAtATime() {
  let controller = new AbortController();
  const next = () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
  on("change", next);
  return next;
}

/** Keeps phones from drawing the coach's suit signs as emoji. @param {string} text */
export const withPlainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");
