/** The questions about a game. Those that the HTTP API has get the same answers there. */

import { decisions } from "./decisions.js";
import { hint } from "./hints.js";
import { layoutOf, replayed } from "./kernel.js";
import { compare, contrast } from "./odds.js";
import { readKnot } from "./reasons.js";
import { loss, review, story, trial, verdicts } from "./review.js";

/**
 * @import {Ask} from "./kernel.js"
 * @typedef {(playthrough: import("../engine/game.js").Playthrough, ask: Ask, options: Options) => Promise<unknown>} Answerer
 * @typedef {import("./kernel.js").Known & {moves?: string[]}} Options
 * @typedef {keyof typeof QUESTIONS} Question
 */

/** @template {Question} Asked @typedef {Awaited<ReturnType<(typeof QUESTIONS)[Asked]>>} Answer */

/** By the search's state. The last is a win that failed its replay there, as it will here. @type {import("./review.js").Verdict[]} */
const VERDICTS = ["undecided", "winnable", "unwinnable", "winnable"];

/** @param {import("../engine/rules.js").Position} position @param {Ask} ask */
async function solve(position, ask) {
  const read = await ask("solve", layoutOf(position));
  const verdict = VERDICTS[read.number()];
  const moves = verdict === "winnable" ? replayed(position, read.list()) : [];
  return { verdict, moves, unseen: read.number() > 0, knot: readKnot(position, read) };
}

/** @satisfies {Record<string, Answerer>} */
export const QUESTIONS = {
  hint: ({ position }, ask) => hint(position, ask, true),

  "fair-hint": ({ position }, ask) => hint(position, ask, false),

  async verdict({ position }, ask) {
    const { verdict, knot, unseen } = await solve(position, ask);
    return { verdict, knot, unseen };
  },

  async line({ position }, ask) {
    const { verdict, moves } = await solve(position, ask);
    return { verdict, moves };
  },

  async rewind(playthrough, ask) {
    const known = await verdicts(playthrough, ask);
    const winnable = known.filter((verdict) => verdict === "winnable").length;
    return { start: known[0], played: winnable ? winnable - 1 : null };
  },

  review,

  loss,

  story,

  trial,

  compare,

  contrast,

  decisions,
};
