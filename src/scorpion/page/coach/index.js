/** The coach, with no interface of its own. The kernel does its thinking, in workers. */

import { QUESTIONS } from "./answers.js";
import { createKernel } from "./kernel.js";
import { createLauncher, Refusal } from "./launcher.js";
import { createQueue } from "./queue.js";

/**
 * @import {Playthrough} from "../engine/game.js"
 * @import {Answer, Options, Question} from "./answers.js"
 * @import {Queue} from "./queue.js"
 */

/**
 * A question that gets no answer rejects with a Problem.
 * @param {object} options
 * @param {number} options.nodes The budget for one question.
 * @param {(cause: Refusal) => void} [options.onRefusal] Hears that this browser can have no coach.
 */
export function createCoach({ nodes, onRefusal }) {
  const launchWorker = createLauncher();
  const launch = () =>
    launchWorker().catch((error) => {
      if (error instanceof Refusal) onRefusal?.(error);
      throw error;
    });
  const foreground = createQueue(launch);
  const background = createQueue(launch);
  let waiting = 0;

  /** @type {<Asked extends Question>(queue: Queue, question: Asked, playthrough: Playthrough, signal?: AbortSignal, options?: Options) => Promise<Answer<Asked>>} */
  const answer = (queue, question, playthrough, signal, options = {}) =>
    /** @type {Promise<Answer<typeof question>>} */ (
      QUESTIONS[question](playthrough, createKernel(queue, nodes, signal), options)
    );

  return {
    /** Starts the worker ahead of the first question, which tries again if this fails. */
    warmUp: () => foreground.start().catch(() => {}),

    /** @type {<Asked extends Question>(question: Asked, playthrough: Playthrough, signal?: AbortSignal, options?: Options) => Promise<Answer<Asked>>} */
    ask: (question, playthrough, signal, options) =>
      answer(foreground, question, playthrough, signal, options),

    /**
     * Asks in a worker of its own, so that it never holds up `ask`.
     * @type {<Asked extends Question>(question: Asked, playthrough: Playthrough, options?: Options) => Promise<Answer<Asked>>}
     */
    askInBackground(question, playthrough, options) {
      waiting++;
      return answer(background, question, playthrough, undefined, options).finally(() => {
        // Not at once, since the answer may lead to the next question.
        setTimeout(() => --waiting || background.stop());
      });
    },
  };
}
