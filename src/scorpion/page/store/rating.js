/** A rule set's rating, from its results. docs/coach.md has the method. */

import { LEVELS } from "../engine/notes.js";
import { RULE_SETS } from "../engine/rule-sets.js";
import { isBorrowed, isWon } from "./results.js";

/** @import {Result} from "./results.js" */

export const [START, BEST] = [1000, 2000];
const LOWEST = 500;
/** As stakes, of which a usual game has 100: what the start counts for, and how soon the past fades. */
const [PRIOR, MEMORY, HABIT_MEMORY] = [100, 2000, 500];
/** The ratings for medium, hard and expert. A grade is lost only well below where it was gained. */
const [BOUNDS, SLACK] = [[1100, 1300, 1600], 100];
/** After so many wins in a row with so little at stake, the deals are too easy to judge by. */
const [IDLE_WINS, IDLE_STAKE, IDLE_SLACK] = [2, 25, 250];
/** Of a game that the coach never judged. Random moves have a skill of about a half. */
const [GUESSED_STAKE, RANDOM_SKILL] = [50, 50];

/** Such a game is from an earlier release, or from a page with no coach. @param {Result} result */
function guessed(result) {
  const { skill, assists, lost, winnable, moves } = result;
  const isTold = !assists.length && (isWon(result) || (lost && winnable));
  if (skill === undefined && !isTold) return {};
  const stake = Math.min(GUESSED_STAKE, moves);
  return { stake, cost: (stake * (100 - (skill ?? 100 * +isWon(result)))) / (100 - RANDOM_SKILL) };
}

/**
 * The rating after each game that counts, the grade that it has earned, and the costliest habit.
 * @param {Result[]} results Of one rule set, the oldest first.
 */
export function ratingOf(results) {
  let [staked, kept, level, idle] = [PRIOR, 0, 0, 0];
  /** The rating below which each grade is lost. */
  const floors = [0];
  /** @type {Map<string, number>} */
  const costs = new Map();
  const ratings = [];
  for (const result of results.filter((one) => !isBorrowed(one))) {
    const { stake, cost = 0 } = result.rated === undefined ? guessed(result) : result;
    if (stake === undefined) continue;
    const fading = Math.exp(-stake / MEMORY);
    staked = staked * fading + stake;
    kept = Math.max(kept * fading + stake - cost, (staked * (LOWEST - START)) / (BEST - START));
    const rating = Math.round(START + ((BEST - START) * kept) / staked);
    ratings.push(rating);

    const isIdle = isWon(result) && !result.assists.length && stake < IDLE_STAKE && !cost;
    idle = isIdle && level < BOUNDS.length ? idle + 1 : 0;
    if (rating >= BOUNDS[level] || idle === IDLE_WINS) {
      floors[level + 1] = rating >= BOUNDS[level] ? BOUNDS[level] - SLACK : rating - IDLE_SLACK;
      [level, idle] = [level + 1, 0];
    } else if (rating < floors[level]) level--;

    for (const [habit, old] of costs) costs.set(habit, old * Math.exp(-stake / HABIT_MEMORY));
    for (const [habit, lost] of result.habits ?? [])
      costs.set(habit, (costs.get(habit) ?? 0) + lost);
  }
  const known = [...costs.keys()].filter((id) => RULE_SETS[results[0].rules].habits.includes(id));
  const [habit] = known.sort((a, b) => Number(costs.get(b)) - Number(costs.get(a)));
  return { ratings, grade: LEVELS[level], habit };
}
