/** The coach's answers on the table, put together. */

import { createCoachBar } from "./bar.js";
import { startReview } from "./review.js";
import { rewind } from "./rewind.js";
import { createShowMe } from "./show-me.js";
import { createThreads } from "./threads.js";
import { createVerdicts } from "./verdict.js";

/**
 * @typedef {object} Stage Where the coach speaks and draws.
 * @property {import("../../board/index.js").Board} board
 * @property {import("./bar.js").CoachBar} bar
 * @property {import("./threads.js").Threads} threads
 */

const JUDGED = ["moved", "undone", "redone", "restarted", "returned"];

/**
 * @param {import("../../app.js").App} app
 * @param {import("../../board/index.js").Board} board
 * @param {import("./index.js").Advice} advice
 * @param {() => boolean} verdictsWanted
 */
export function createAdvisor(app, board, advice, verdictsWanted) {
  const { events, session } = app;
  const bar = createCoachBar(app);
  const stage = { board, bar, threads: createThreads(events, board) };
  const { giveVerdict, volunteerVerdict, explainKnot } = createVerdicts(app, stage, advice);

  async function showKnot() {
    const answer = await bar.consult("verdict");
    if (answer?.verdict === "unwinnable") explainKnot(answer, "It was lost as dealt.", []);
  }

  async function openReview() {
    session.comeBack();
    const review = await bar.consult("review");
    if (!review) return;
    if (review.lost_at) events.emit("setback", session.state.game);
    startReview(app, stage, review, showKnot);
  }

  events.on("change", ({ kind, automatic }) => {
    if (!JUDGED.includes(kind) || automatic || session.state.aside) return;
    if (verdictsWanted()) volunteerVerdict();
  });

  const showMe = createShowMe(app, board, bar);
  return { giveVerdict, openReview, showMe, rewind: () => rewind(app, bar) };
}
