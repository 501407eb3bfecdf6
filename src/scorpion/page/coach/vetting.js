/** Whether a deal rewards thought. The twin of coach/vetting.py. */

import { statusOf, wayForward } from "../engine/status.js";
import { after } from "./shifts.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @import {Kernel} from "./kernel.js"
 */

const GRADING_GAMES = 200;
const [EXPERT_RANDOM_WINS, EXPERT_SEEDS] = [4, 5];
const MOST_STEPS = 500;

/** A move at a time, so that other questions get their turn. @type {(kernel: Kernel, start: Position, seed: number) => Promise<boolean>} */
async function fairWins(kernel, start, seed) {
  let now = start;
  for (let step = 0; step < MOST_STEPS && wayForward(now); step++) {
    now = after(now, await kernel.choose(now, seed));
  }
  return statusOf(now) === "won";
}

/**
 * Whether the fair player wins the start, whether random play can lose it, and, if that is asked,
 * whether it is an expert deal.
 * @param {import("../engine/game.js").Playthrough} playthrough
 * @param {import("./budget.js").Budget} budget
 * @param {{expert?: boolean}} options
 */
export async function vet({ positions: [start] }, { kernel }, options) {
  const wins = await kernel.randomWins(start, GRADING_GAMES);
  const losable = wins < GRADING_GAMES;
  if (options.expert && wins > EXPERT_RANDOM_WINS) return { fair: null, losable, expert: false };
  const fair = await fairWins(kernel, start, 0);
  let expert = fair && Boolean(options.expert);
  for (let seed = 1; expert && seed < EXPERT_SEEDS; seed++) {
    expert = await fairWins(kernel, start, seed);
  }
  return { fair, losable, expert };
}
