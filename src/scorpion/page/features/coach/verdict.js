/** Can I still win? On request, or after every move. */

import { movesOf } from "../../core/game.js";
import { withPlainSuits } from "./asking.js";
import { namesUnseen, offerToReveal, tellCause } from "./cause.js";
import { showKnot } from "./knot.js";

/**
 * @import {Command} from "../../ui/dom.js"
 * @typedef {{verdict: string, knot: import("../../coach/knots.js").Link[], unseen: boolean}} Answer
 */

const YES = "Yes, this game can still be won.";
const NO = "No, this game cannot be won.";
const UNDECIDED = "Not decided: the search ran out before it could tell.";

/**
 * @param {import("../../app.js").App} app
 * @param {import("./advisor.js").Stage} stage
 * @param {import("./index.js").Advice} advice
 */
export function createVerdicts({ events, session, messages, coach, tools }, stage, advice) {
  const { bar } = stage;
  const { state } = session;
  const wayOut = () => ({
    ...(session.canRestart() ? advice.rewind : tools.newDeal),
    primary: true,
  });

  /** @type {(answer: Answer, lead: string, commands: Command[]) => void} */
  function explainKnot({ knot, unseen }, lead, commands) {
    const run = () => showKnot(stage, lead, knot, commands);
    if (!knot.length)
      bar.show(`${lead} There is no short reason: every way on was tried.`, commands);
    else if (unseen) offerToReveal(bar, lead, commands, run);
    else run();
  }

  /** By the move that lost it, if one did and its cause is short, and else by the knot. @param {Answer} answer */
  async function explain(answer) {
    const review = movesOf(state.game).length ? await bar.consult("review") : {};
    if (!review) return;
    const showTheKnot = () => explainKnot(answer, NO, [wayOut()]);
    if (!review.cause_cards?.length) return showTheKnot();
    const lead = `No. ${withPlainSuits(review.text)}`;
    const commands = [wayOut(), advice.review];
    const knot = answer.knot.length ? [{ label: "The knot", run: showTheKnot }] : [];
    const run = () => tellCause(stage, lead, review, [...commands, ...knot]);
    if (!namesUnseen(review, state.position)) run();
    else offerToReveal(bar, lead, commands, run);
  }

  return {
    explainKnot,

    async giveVerdict() {
      if (state.aside) return messages.say("Go back to your game to ask that.");
      if (state.status === "won") return messages.say("You have won.");
      const answer = await bar.consult("verdict");
      if (answer?.verdict === "winnable") bar.show(YES, [advice.showMe]);
      else if (answer?.verdict === "undecided") bar.show(UNDECIDED);
      else if (answer) {
        events.emit("setback", state.game);
        await explain(answer);
      }
    },

    async volunteerVerdict() {
      if (!coach.isHere() || state.status !== "playing") return;
      const signal = bar.nextQuestion();
      const answer = await coach.ask("verdict", signal);
      if (signal.aborted) return;
      if (answer.excuse) {
        coach.noteExcuseGiven();
        return messages.say(`No verdict: ${answer.excuse}.`);
      }
      session.noteAssist("verdict");
      if (answer.verdict !== "unwinnable") {
        return messages.say(answer.verdict === "winnable" ? YES : UNDECIDED);
      }
      events.emit("setback", state.game);
      bar.show(NO, [wayOut(), { label: "Why?", run: () => explain(answer) }]);
    },
  };
}
