/** Can I still win? On request, or after every move. */

import { showKnot } from "./knot.js";

/** @typedef {{verdict: string, knot: import("../../coach/knots.js").Link[], unseen: boolean}} Answer */

const YES = "Yes, this game can still be won.";
const NO = "No, this game cannot be won.";
const UNDECIDED = "Not decided: the search ran out before it could tell.";

/**
 * @param {import("../../app.js").App} app
 * @param {import("../../board/index.js").Board} board
 * @param {import("./bar.js").CoachBar} bar
 * @param {import("./index.js").Advice} advice
 */
export function createVerdicts({ events, session, messages, coach, tools }, board, bar, advice) {
  const wayOut = () => ({
    ...(session.canRestart() ? advice.rewind : tools.newDeal),
    primary: true,
  });

  /** @param {Answer} answer */
  function explain({ knot, unseen }) {
    const run = () => showKnot({ events, board, bar }, NO, knot, [wayOut()]);
    if (!knot.length) bar.show(`${NO} Every way on has been tried.`, [wayOut(), advice.review]);
    else if (!unseen) run();
    else {
      const reveal = { label: "Reveal them", run };
      bar.show(`${NO} The reason involves cards you have not seen.`, [wayOut(), reveal]);
    }
  }

  return {
    async giveVerdict() {
      const answer = await bar.consult("verdict");
      if (answer?.verdict === "unwinnable") explain(answer);
      else if (answer?.verdict === "winnable") bar.show(YES, [advice.showMe]);
      else if (answer) bar.show(UNDECIDED);
    },

    async volunteerVerdict() {
      if (!coach.isHere() || session.state.status !== "playing") return;
      const signal = bar.nextQuestion();
      const answer = await coach.ask("verdict", signal);
      if (signal.aborted) return;
      if (answer.excuse) {
        coach.noteExcuseGiven();
        return messages.say(`No verdict: ${answer.excuse}.`);
      }
      session.noteAssist("verdict");
      const why = { label: "Why?", run: () => explain(answer) };
      if (answer.verdict === "unwinnable") bar.show(NO, [wayOut(), why]);
      else messages.say(answer.verdict === "winnable" ? YES : UNDECIDED);
    },
  };
}
