/** The questions about a game. Tests hold the answers equal to those of coach/answers.py. */

import { isFaceUp } from "../engine/rules.js";
import { wayForward } from "../engine/status.js";
import { describe, winningHint } from "./hints.js";
import { chanceIn, oddsOf } from "./odds.js";
import { explainLoss, review, verdicts } from "./review.js";
import { vet } from "./vetting.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @typedef {(playthrough: import("../engine/game.js").Playthrough, budget: import("./budget.js").Budget, options: Options) => Promise<unknown>} Answerer
 * @typedef {{at?: number, winnable?: boolean, expert?: boolean}} Options
 * @typedef {keyof typeof QUESTIONS} Question
 */

/** @template {Question} Asked @typedef {Awaited<ReturnType<(typeof QUESTIONS)[Asked]>>} Answer */

/** @param {Position} position @param {() => Promise<string>} pick */
async function hint(position, pick) {
  const move = wayForward(position) ? await pick() : null;
  return { move, text: move ? describe(position, move) : "" };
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

  async rewind(playthrough, budget) {
    const known = await verdicts(playthrough, budget);
    const winnable = known.filter((verdict) => verdict === "winnable").length;
    return { start: known[0], played: winnable ? winnable - 1 : null };
  },

  review,

  odds: oddsOf,

  chance: chanceIn,

  vet,

  /** The page's own: a review that does not ask whether the loss was luck, and so is quick. */
  async judge(playthrough, budget) {
    const known = await verdicts(playthrough, budget);
    const [verdict, lostAt] = [known[known.length - 1], known.indexOf("unwinnable")];
    if (known[lostAt - 1] !== "winnable") return { verdict, loss: null };
    const [before, played] = [playthrough.positions[lostAt - 1], playthrough.moves[lostAt - 1]];
    return { verdict, loss: { lost_at: lostAt, ...(await explainLoss(before, played, budget)) } };
  },
};
