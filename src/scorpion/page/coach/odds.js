/** What the player did and what the cards did. The twin of coach/story.py. */

import { message } from "../engine/message.js";
import { DEAL } from "../engine/rules.js";
import { statusOf } from "../engine/status.js";

/**
 * @import {Playthrough} from "../engine/game.js"
 * @import {Budget} from "./budget.js"
 * @typedef {Awaited<ReturnType<typeof oddsOf>>} Odds
 */

/** @type {Record<string, string>} */
const SENTENCES = {
  won: "story-won",
  "never winnable": "story-never-winnable",
  "bad luck": "story-bad-luck",
  mistake: "story-mistake",
};

/**
 * The fair player's chance before a move, and after it but before any card that it shows.
 * @param {Playthrough} playthrough
 * @param {Budget} budget
 * @param {{at?: number, winnable?: boolean}} options The move, from 0, and whether the player knew that the start could be won.
 */
export async function oddsOf({ positions, moves }, { kernel }, { at = 0, winnable }) {
  const [before, move] = [positions[at], moves[at]];
  const weighed = await kernel.weigh(before, move, winnable ? positions[0] : null);
  const shows = move === DEAL || `${positions[at + 1].faceDown}` !== `${before.faceDown}`;
  return { move, ...weighed, mistake: weighed.better !== null, shows };
}

/** @param {Playthrough} playthrough @param {Budget} budget @param {{winnable?: boolean}} options */
export async function chanceIn({ positions, position }, { kernel }, { winnable }) {
  if (statusOf(position) !== "playing") return Number(statusOf(position) === "won");
  return (await kernel.weigh(position, null, winnable ? positions[0] : null)).best;
}

/** The share of the chances that were kept. @param {Odds[]} odds */
export const skillOf = (odds) =>
  odds.reduce((kept, { best, played, mistake }) => (mistake ? kept * (played / best) : kept), 1);

/**
 * `swings` has what each move's cards did to the chance. `worst` is a move's number, from 1.
 * @param {Odds[]} odds
 * @param {{chance: number, finding: string}} end The chance after the last move, and the review's finding.
 */
export function storyOf(odds, { chance, finding }) {
  const swings = odds.map(({ played, shows }, i) =>
    shows ? (odds[i + 1]?.best ?? chance) - played : 0,
  );
  const costs = odds.map(({ best, played, mistake }) => (mistake ? best - played : 0));
  const worst = odds.some(({ mistake }) => mistake) ? costs.indexOf(Math.max(...costs)) + 1 : null;
  return {
    skill: skillOf(odds),
    luck: swings.reduce((sum, swing) => sum + swing, 0),
    swings,
    worst,
    text: message(SENTENCES[finding] ?? "story-so-far", { worst: worst ?? 0 }),
  };
}
