/** Can I still win? On request, or after every move. */

import { on } from "../../core/events.js";
import { canRestart, noteAssist, state } from "../../core/session.js";
import { say } from "../../ui/messages.js";
import { TOOLS } from "../../ui/toolbar.js";
import { isAutoplaying } from "./autoplay.js";
import { coachBar, consult, nextQuestion } from "./bar.js";
import { ask, coachIsHere, noteExcuseGiven } from "./client.js";
import { COACH } from "./commands.js";
import { verdictsWanted } from "./index.js";
import { showKnot } from "./knot.js";
import { isRetry } from "./review.js";

/** @typedef {{verdict: string, knot: import("../../coach/knots.js").Link[], unseen: boolean}} Answer */

const YES = "Yes, this game can still be won.";
const NO = "No, this game cannot be won.";
const UNDECIDED = "Not decided: the search ran out before it could tell.";
const wayOut = () => ({ ...(canRestart() ? COACH.rewind : TOOLS.newDeal), primary: true });

/** @param {Answer} answer */
function explain({ knot, unseen }) {
  const run = () => showKnot(NO, knot, [wayOut()]);
  if (!knot.length) coachBar(`${NO} Every way on has been tried.`, [wayOut(), COACH.review]);
  else if (!unseen) run();
  else {
    const reveal = { label: "Reveal them", run };
    coachBar(`${NO} The reason involves cards you have not seen.`, [wayOut(), reveal]);
  }
}

export async function giveVerdict() {
  const answer = await consult("verdict", "verdict");
  if (answer?.verdict === "unwinnable") explain(answer);
  else if (answer?.verdict === "winnable") coachBar(YES, [COACH.showMe]);
  else if (answer) coachBar(UNDECIDED);
}

on("change", async ({ kind }) => {
  if (!verdictsWanted() || !coachIsHere() || state.status !== "playing") return;
  if (kind === "new" || kind === "jumped" || isRetry() || isAutoplaying()) return;
  const signal = nextQuestion();
  const answer = await ask("verdict", state.game, signal);
  if (signal.aborted) return;
  if (answer.excuse) {
    noteExcuseGiven();
    return say(`No verdict: ${answer.excuse}.`);
  }
  noteAssist("verdict");
  const why = { label: "Why?", run: () => explain(answer) };
  if (answer.verdict === "unwinnable") coachBar(NO, [wayOut(), why]);
  else say(answer.verdict === "winnable" ? YES : UNDECIDED);
});
