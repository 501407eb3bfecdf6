/** Going back: Rewind, the review's timeline, and a retry of the move that lost. */

import { movesOf } from "../../core/game.js";
import { isShift } from "../../core/rules.js";
import { moveLabel } from "../../core/words.js";
import { button, h, spoken } from "../../ui/dom.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { withPlainSuits } from "./client.js";

/** @import {Change} from "../../core/events.js" */

/** @type {Record<string, string[]>} */
const SIGNS = {
  winnable: ["✓", "could be won"],
  unwinnable: ["✕", "lost"],
  undecided: ["?", "not decided"],
};

/**
 * @param {{move: string, verdict: string}[]} steps
 * @param {number | null} lostAt
 * @param {(played: number) => void} goTo
 */
function timeline(steps, lostAt, goTo) {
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

/** @param {import("../../app.js").App} app @param {import("./bar.js").CoachBar} bar */
export function createReview({ session, messages, tools }, bar) {
  const { state } = session;
  /** The position whose next move is to be judged. @type {Change["before"] | null} */
  let retrying = null;

  /** The coach counts moves from the last Restart, and the history from the start. @param {number} played */
  const cursorAt = (played) => state.game.cursor - movesOf(state.game).length + played;

  /** @param {number} played */
  function goTo(played) {
    closePanels();
    session.jumpTo(cursorAt(played));
  }

  /** @param {string} text */
  function awaitRetry(text) {
    retrying = state.position;
    bar.show(text);
  }

  /** @param {number} played */
  function retry(played) {
    goTo(played);
    awaitRetry("The game can be won from here. Find a move that keeps the win.");
  }

  return {
    /** @param {Change} change */
    isRetry: ({ kind, before }) => kind === "moved" && before === retrying,

    /** @param {Change} change */
    async judgeRetry({ step, before }) {
      retrying = null;
      if (state.status === "won") return;
      // A sideways shift can be shifted back, so it settles nothing.
      if (step && isShift(before, step)) {
        return awaitRetry("The game can still be won. Now find a move that keeps the win.");
      }
      const verdict = (await bar.consult("verdict"))?.verdict;
      const again = { label: "Try again", run: () => retry(movesOf(state.game).length - 1) };
      if (verdict === "winnable") bar.show("Yes, that keeps the win. Play on.");
      else if (verdict === "undecided") bar.show("The search could not decide that move.");
      else if (verdict) bar.show("That loses the win.", [{ ...again, primary: true }]);
    },

    async rewind() {
      const answer = await bar.consult("rewind");
      if (!answer) return;
      const { start, played } = answer;
      if (start === "unwinnable") {
        bar.show("This game could not be won from the start. No move was at fault.", [
          tools.newDeal,
        ]);
      } else if (played === null) {
        bar.show("The search could not find a position that can be won.");
      } else if (played === movesOf(state.game).length) {
        bar.show("No need: this game can still be won.");
      } else {
        closePanels();
        session.rewindTo(cursorAt(played));
        messages.say(`Back before move ${played + 1}, where the game can be won. Redo returns.`);
      }
    },

    async openReview() {
      const review = await bar.consult("review");
      if (!review) return;
      bar.close();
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
      if (steps.length) content.push(timeline(steps, lostAt, goTo), legend);
      openPanel("Review", ...content);
    },
  };
}
