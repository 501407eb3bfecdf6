/** The questions about a game. Tests hold the answers equal to those of coach/answers.py. */

import { isFaceUp, statusOf } from "../core/rules.js";
import { describe, winningHint } from "./hints.js";
import { explainLoss } from "./lines.js";
import { review, verdicts } from "./review.js";

/**
 * @import {Position} from "../core/rules.js"
 * @typedef {(course: import("../core/game.js").Course, budget: import("./budget.js").Budget) => Promise<any>} Answerer
 * @typedef {keyof typeof QUESTIONS} Question
 */

/** @type {(position: Position, pick: () => Promise<string>) => Promise<import("../core/events.js").Hint>} */
async function hint(position, pick) {
  if (statusOf(position) !== "playing") return { move: null, text: "" };
  const move = await pick();
  return { move, text: describe(position, move) };
}

/** @satisfies {Record<string, Answerer>} */
export const QUESTIONS = {
  hint: ({ position }, budget) => hint(position, () => winningHint(position, budget)),

  "fair-hint": ({ position }, { kernel }) => hint(position, () => kernel.choose(position)),

  async verdict({ position }, { decide }) {
    const { verdict, knot } = await decide(position);
    const unseen = knot.some(({ cards }) => cards.some((card) => !isFaceUp(position, card)));
    return { verdict, knot, unseen };
  },

  async line({ position }, { decide }) {
    const { verdict, moves } = await decide(position);
    return { verdict, moves };
  },

  async rewind(course, budget) {
    const known = await verdicts(course, budget);
    const winnable = known.filter((verdict) => verdict === "winnable").length;
    return { start: known[0], played: winnable ? winnable - 1 : null };
  },

  review,

  /** The page's own: a review that does not ask whether the loss was luck, and so is quick. */
  async judge(course, budget) {
    const known = await verdicts(course, budget);
    const [verdict, lostAt] = [known.at(-1), known.indexOf("unwinnable")];
    if (known[lostAt - 1] !== "winnable") return { verdict };
    const [before, played] = [course.positions[lostAt - 1], course.moves[lostAt - 1]];
    return { verdict, lost_at: lostAt, ...(await explainLoss(before, played, budget)) };
  },
};
