/** Can I still win? On request, or after every move. */

import { Problem } from "../../engine/message.js";
import { asPast, namesUnseen, offerToReveal, tellCause } from "../../ui/cause.js";
import { sentences, t } from "../../ui/words.js";
import { showKnot } from "./knot.js";

/**
 * @import {Command} from "../../ui/buttons.js"
 * @typedef {import("../../coach/answers.js").Answer<"verdict">} Answer
 */

/**
 * @param {import("./index.js").Parts} app
 * @param {import("./bar.js").CoachBar} bar
 * @param {Record<"newDeal" | "rewind" | "review" | "showMe", Command>} commands
 */
export function createVerdicts({ events, session, messages, coach, threads }, bar, commands) {
  const { state } = session;
  const stage = { bar, threads, state };
  /** @param {string} start The verdict on the game's first position. */
  function wayOut(start) {
    const lostAsDealt = start === "unwinnable";
    if (lostAsDealt) session.note({ winnable: false });
    return { ...(lostAsDealt ? commands.newDeal : commands.rewind), primary: true };
  }

  /** @type {(answer: Answer, lead: string, buttons: Command[]) => void} */
  function explainKnot({ knot, unseen }, lead, buttons) {
    const run = () => showKnot(stage, lead, knot, buttons);
    if (!knot.length) bar.show(sentences(lead, t("cause-none")), buttons);
    else if (unseen) offerToReveal(bar, lead, buttons, run);
    else run();
  }

  /** By the move that lost it, if one did and its cause is short, and else by the knot. @param {Answer} answer */
  async function explain(answer) {
    const review = await bar.consult("review");
    if (!review) return;
    const no = t(review.start === "unwinnable" ? "verdict-never-winnable" : "verdict-unwinnable");
    const showTheKnot = () => explainKnot(answer, no, [wayOut(review.start)]);
    if (!review.cause_cards.length) return showTheKnot();
    const lead = t("verdict-lost-by", { finding: asPast(review.text) });
    const buttons = [wayOut(review.start), commands.review];
    const knot = answer.knot.length ? [{ label: t("knot"), run: showTheKnot }] : [];
    const run = () => tellCause(stage, lead, review, [...buttons, ...knot]);
    if (!namesUnseen(review, state.position)) run();
    else offerToReveal(bar, lead, buttons, run);
  }

  return {
    explainKnot,

    async giveVerdict() {
      if (state.aside) return messages.say(t("can-i-win.aside"));
      if (state.status === "won") return messages.say(t("game-is-won"));
      const answer = await bar.consult("verdict");
      if (answer?.verdict === "winnable") bar.show(t("verdict-winnable"), [commands.showMe]);
      else if (answer?.verdict === "undecided") bar.show(t("verdict-undecided"));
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
      if (answer instanceof Problem) {
        coach.noteExcuseGiven();
        return messages.say(t("no-answer", { excuse: answer }));
      }
      session.noteAssist("verdict");
      if (answer.verdict !== "unwinnable") return messages.say(t(`verdict-${answer.verdict}`));
      const back = await coach.ask("rewind", signal);
      if (signal.aborted) return;
      events.emit("setback", state.game);
      bar.show(t("verdict-unwinnable"), [
        wayOut("start" in back ? back.start : ""),
        { label: t("why"), run: () => explain(answer) },
      ]);
    },
  };
}
