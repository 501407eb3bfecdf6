/** Going back: Rewind, the review's timeline, and a retry of the move that lost. */

import { on } from "../../core/events.js";
import { movesOf } from "../../core/game.js";
import { isShift } from "../../core/rules.js";
import { jumpTo, state } from "../../core/session.js";
import { moveLabel } from "../../core/words.js";
import { button, h, spoken } from "../../ui/dom.js";
import { say } from "../../ui/messages.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { TOOLS } from "../../ui/toolbar.js";
import { isAutoplaying } from "./autoplay.js";
import { closeBar, coachBar, consult } from "./bar.js";
import { withPlainSuits } from "./client.js";

/** @type {Record<string, string[]>} */
const SIGNS = {
  winnable: ["✓", "could be won"],
  unwinnable: ["✕", "lost"],
  undecided: ["?", "not decided"],
};

let retryRevision = Number.NaN;
export const isRetry = () => state.revision === retryRevision + 1;

/** @param {number} played Moves since the last Restart. */
function goTo(played) {
  closePanels();
  jumpTo(state.game.cursor - movesOf(state.game).length + played);
}

export async function rewind() {
  const answer = await consult("rewind", "verdict");
  if (!answer) return;
  const { start, played } = answer;
  if (start === "unwinnable") {
    coachBar("This game could not be won from the start. No move was at fault.", [TOOLS.newDeal]);
  } else if (played === null) {
    coachBar("The search could not find a position that can be won.");
  } else if (played === movesOf(state.game).length) {
    coachBar("No need: this game can still be won.");
  } else {
    goTo(played);
    say(`Back before move ${played + 1}, where the game can be won. Redo returns.`);
  }
}

/** @param {number} played */
function retry(played) {
  goTo(played);
  retryRevision = state.revision;
  coachBar("The game can be won from here. Find a move that keeps the win.");
}

on("change", async ({ kind, step, before }) => {
  if (kind !== "moved" || !isRetry() || isAutoplaying() || state.status === "won") return;
  if (step && isShift(before, step)) {
    // A sideways shift can be shifted back, so it settles nothing.
    retryRevision = state.revision;
    coachBar("The game can still be won. Now find a move that keeps the win.");
    return;
  }
  const verdict = (await consult("verdict", "verdict"))?.verdict;
  const run = () => retry(movesOf(state.game).length - 1);
  if (verdict === "winnable") coachBar("Yes, that keeps the win. Play on.");
  else if (verdict === "undecided") coachBar("The search could not decide that move.");
  else if (verdict) coachBar("That loses the win.", [{ label: "Try again", primary: true, run }]);
});

/** @type {(steps: {move: string, verdict: string}[], lostAt: number | null) => HTMLElement} */
function timeline(steps, lostAt) {
  const items = steps.map(({ move, verdict }, i) => {
    const [sign, meaning] = SIGNS[verdict];
    const fatal = i + 1 === lostAt;
    const step = button({ label: moveLabel(move, "Deal"), run: () => goTo(i + 1) });
    step.prepend(h("small", {}, `${i + 1} ${sign} `));
    step.append(h("span", { class: "visually-hidden" }, `, ${fatal ? "lost the win" : meaning}`));
    return h("li", { class: fatal ? "fatal" : verdict }, step);
  });
  return h("ol", { class: "timeline", "aria-label": "Moves" }, ...items);
}

export async function openReview() {
  const review = await consult("review", "verdict");
  if (!review) return;
  closeBar();
  const { lost_at: lostAt, would_keep: kept, timeline: steps } = review;
  /** @type {HTMLElement[]} */
  const content = [h("p", { class: "finding" }, ...spoken(withPlainSuits(review.text)))];
  if (kept.length) {
    const moves = kept.map((/** @type {string} */ move) =>
      h("b", {}, ...spoken(` ${moveLabel(move, "Deal")} `)),
    );
    content.push(h("p", { class: "kept" }, "Would have kept it:", ...moves));
  }
  const again = { label: `Retry move ${lostAt}`, primary: true, run: () => retry(lostAt - 1) };
  if (lostAt) content.push(button(again));
  const key = Object.values(SIGNS).map((words) => words.join("\u00a0"));
  const legend = h("small", {}, `${key.join(" · ")}. Choose a move to go there.`);
  if (steps.length) content.push(timeline(steps, lostAt), legend);
  openPanel("Review", ...content);
}
