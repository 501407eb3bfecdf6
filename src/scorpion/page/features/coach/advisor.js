/** The coach's answers on the table, put together. */

import { opensGame } from "../../core/events.js";
import { createCoachBar } from "./bar.js";
import { createReview } from "./review.js";
import { createShowMe } from "./show-me.js";
import { createVerdicts } from "./verdict.js";

/**
 * @param {import("../../app.js").App} app
 * @param {import("../../board/index.js").Board} board
 * @param {import("./index.js").Advice} advice
 * @param {() => boolean} verdictsWanted
 */
export function createAdvisor(app, board, advice, verdictsWanted) {
  const bar = createCoachBar(app);
  const { giveVerdict, volunteerVerdict } = createVerdicts(app, board, bar, advice);
  const { rewind, openReview, isRetry, judgeRetry } = createReview(app, bar);

  app.events.on("change", (change) => {
    const elsewhere = opensGame(change) || ["jumped", "caught-up"].includes(change.kind);
    if (elsewhere || change.automatic) return;
    if (isRetry(change)) judgeRetry(change);
    else if (verdictsWanted()) volunteerVerdict();
  });

  return { giveVerdict, rewind, openReview, showMe: createShowMe(app, board, bar) };
}
