/** What was at stake in a game's decisions, and what they cost. docs/coach.md has the method. */

import { percentOf } from "../engine/chance.js";
import { isReversible } from "../engine/reversible.js";
import { DEAL } from "../engine/rules.js";
import { compare } from "./odds.js";
import { story } from "./review.js";

/** What is at stake is only a yardstick, so a part of the judge's samples will do. */
const HASTE = 4;

/** The root lets small slips count beside the rare blunder. @type {(best: number, chance: number) => number} */
const lossOf = (best, chance) => (best ? Math.sqrt(Math.max(0, 1 - chance / best)) : 0);

/** What `random`, which deals last, would lose on average. @type {(chances: import("./odds.js").MoveChance[], position: import("../engine/rules.js").Position) => number} */
function stakeOf(chances, position) {
  const lasting = chances.filter(({ move }) => !isReversible(position, move));
  const options = lasting.filter(({ move }) => move !== DEAL || lasting.length === 1);
  const losses = options.map(({ chance }) => lossOf(chances[0].chance, chance));
  return losses.reduce((sum, loss) => sum + loss / losses.length, 0);
}

/**
 * In hundredths, with the cost of each habit's mistakes, and the game's skill.
 * @param {import("../engine/game.js").Playthrough} playthrough
 * @param {import("./kernel.js").Ask} ask
 * @param {import("./kernel.js").Known} known
 */
export async function decisions(playthrough, ask, known) {
  const { positions, moves } = playthrough;
  const { odds, skill } = await story(playthrough, ask, known);
  let [stake, cost] = [0, 0];
  /** @type {Map<string, number>} */
  const habits = new Map();
  /** A position that recurs is no new decision. */
  const met = new Set();
  for (const [at, { move, best, played, habit }] of odds.entries()) {
    const [position, weight] = [positions[at], 100 * Math.sqrt(best)];
    if (!best || isReversible(position, move) || met.has(position.columns.join("|"))) continue;
    met.add(position.columns.join("|"));
    const before = { positions, moves: moves.slice(0, at), position };
    stake += weight * stakeOf(await compare(before, ask, known, HASTE), position);
    const lost = weight * lossOf(best, played);
    cost += lost;
    if (habit) habits.set(habit, (habits.get(habit) ?? 0) + Math.round(lost));
  }
  return {
    rated: moves.length,
    stake: Math.round(stake),
    cost: Math.round(cost),
    habits: [...habits],
    skill: percentOf(skill),
  };
}
