/** The coach's one bar, and questions that wait in it. */

import { Problem } from "../../engine/message.js";
import { oneAtATime } from "../../store/session.js";
import { panelIsOpen } from "../../ui/panel.js";
import { t } from "../../ui/words.js";

/**
 * @import {Answer, Question} from "../../coach/answers.js"
 * @typedef {ReturnType<typeof createCoachBar>} CoachBar
 */

/** A question that takes longer gets a "Thinking…". */
export const SLOW_MS = 500;
const PANEL_POLL_MS = 100;

async function panelsClosed() {
  while (panelIsOpen()) {
    await new Promise((resume) => setTimeout(resume, PANEL_POLL_MS));
  }
}

/** @param {import("./index.js").Parts} app */
export function createCoachBar({ session, messages, coach }) {
  const nextQuestion = oneAtATime(session);

  /**
   * @param {string} text
   * @param {import("../../ui/buttons.js").Command[]} [commands]
   * @param {import("../../ui/messages.js").BarOptions} [options]
   */
  const show = (text, commands, options) =>
    messages.showBar(text, commands, { ...options, id: "coach" });

  return {
    show,
    nextQuestion,
    close: () => messages.closeBar("coach"),

    /**
     * Asks about the game on the table. Null if there is no answer, or the player has moved on.
     * `asked` is the answer to wait for, if the question has been put already.
     * @type {<Asked extends Question>(question: Asked, asked?: Promise<Answer<Asked> | Problem>) => Promise<Answer<Asked> | null>}
     */
    async consult(question, asked) {
      const signal = nextQuestion();
      messages.say();
      const timer = setTimeout(() => {
        if (!signal.aborted) show(t("thinking"), [], { onDismiss: nextQuestion });
      }, SLOW_MS);
      const answer = await (asked ?? coach.ask(question, signal));
      clearTimeout(timer);
      // Only a verdict leaves the table alone; the rest would close a panel opened meanwhile.
      if (question !== "verdict") await panelsClosed();
      if (signal.aborted) return null;
      if (answer instanceof Problem) {
        show(t("no-answer", { excuse: answer }));
        coach.noteExcuseGiven();
        return null;
      }
      if (session.state.status !== "won") session.noteAssist("verdict");
      return answer;
    },
  };
}
