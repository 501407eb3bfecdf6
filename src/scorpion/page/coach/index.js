/** The coach, with no interface of its own. The kernel does its thinking, in workers. */

import { QUESTIONS } from "./answers.js";
import { createBudget } from "./budget.js";
import { createKernel } from "./kernel.js";
import { createLauncher, Refusal } from "./launcher.js";
import { createThread } from "./thread.js";

/**
 * @import {Course} from "../core/game.js"
 * @import {Question} from "./answers.js"
 * @import {Thread} from "./thread.js"
 */

/**
 * Starts a coach. A question that gets no answer rejects with an Error that names the cause.
 * @param {object} options
 * @param {number} options.nodes The budget for one question.
 * @param {(cause: string) => void} [options.onRefusal] Hears that this browser can have no coach.
 */
export function createCoach({ nodes, onRefusal }) {
  const launchWorker = createLauncher();
  const launch = () =>
    launchWorker().catch((error) => {
      if (error instanceof Refusal) onRefusal?.(error.message);
      throw error;
    });
  const foreground = createThread(launch);
  /** @type {Promise<unknown>} */
  let backlog = Promise.resolve();

  /** @type {(thread: Thread, question: Question, course: Course, signal?: AbortSignal) => Promise<any>} */
  const answer = (thread, question, course, signal) =>
    QUESTIONS[question](course, createBudget(createKernel(thread, signal), nodes));

  // If this fails, the first question tries again.
  foreground.start().catch(() => {});

  return {
    /** @type {(question: Question, course: Course, signal?: AbortSignal) => Promise<any>} */
    ask: (question, course, signal) => answer(foreground, question, course, signal),

    /**
     * Asks in a worker of its own, which neither holds up `ask` nor ends with a dropped question.
     * @type {(question: Question, course: Course) => Promise<any>}
     */
    askInBackground(question, course) {
      const thread = createThread(launch);
      const answered = backlog.then(() => answer(thread, question, course));
      backlog = answered.then(thread.stop, thread.stop);
      return answered;
    },
  };
}
