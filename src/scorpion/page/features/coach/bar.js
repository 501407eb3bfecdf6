/** The coach's one bar, and questions that wait in it. */

import { panelIsOpen } from "../../ui/closing.js";
import { oneAtATime, SLOW_MS } from "./asking.js";

/** @typedef {ReturnType<typeof createCoachBar>} CoachBar */

const PANEL_POLL_MS = 100;

async function panelsClosed() {
  while (panelIsOpen()) {
    await new Promise((resume) => setTimeout(resume, PANEL_POLL_MS));
  }
}

/** @param {import("../../app.js").App} app */
export function createCoachBar({ session, messages, coach }) {
  const nextQuestion = oneAtATime(session);

  /**
   * @param {string} text
   * @param {import("../../ui/dom.js").Command[]} [commands]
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
     * @type {(question: import("../../coach/answers.js").Question) => Promise<any>}
     */
    async consult(question) {
      const signal = nextQuestion();
      messages.say();
      const timer = setTimeout(() => {
        if (!signal.aborted) show("Thinking…", [], { onDismiss: nextQuestion });
      }, SLOW_MS);
      const answer = await coach.ask(question, signal);
      clearTimeout(timer);
      // Only a verdict leaves the table alone; the rest would close a panel opened meanwhile.
      if (question !== "verdict") await panelsClosed();
      if (signal.aborted) return null;
      if (answer.excuse) {
        show(`No answer: ${answer.excuse}.`);
        coach.noteExcuseGiven();
        return null;
      }
      if (session.state.status !== "won") session.noteAssist("verdict");
      return answer;
    },
  };
}
