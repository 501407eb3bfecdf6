/** What the player did and what the cards did. coach/odds.py does the same. */

import { message } from "../engine/message.js";
import { DEAL } from "../engine/rules.js";
import { statusOf } from "../engine/status.js";
import { layoutOf, moveIn, NO_MOVE, nameOf } from "./kernel.js";

/**
 * @import {Playthrough} from "../engine/game.js"
 * @import {Position} from "../engine/rules.js"
 * @import {Ask} from "./kernel.js"
 * @typedef {Awaited<ReturnType<typeof oddsOf>>} Odds
 */

/** @type {Record<string, string>} */
const SENTENCES = {
  won: "story-won",
  "never winnable": "story-never-winnable",
  "bad luck": "story-bad-luck",
  mistake: "story-mistake",
};

/** `start` is where the game began, if that is known to be winnable. @param {Ask} ask @param {Position} position @param {string | null} move @param {Position | null} start */
async function weigh(ask, position, move, start) {
  const layouts = [position, start ?? []].flat().flatMap((each) => layoutOf(each, position));
  const read = await ask("weigh", layouts, move ? nameOf(position, move) : NO_MOVE);
  const [best, played, better] = read.numbers(3);
  return { best, played, better: better === NO_MOVE ? null : moveIn(position, better) };
}

/**
 * The fair player's chance before a move, and after it but before any card that it shows.
 * @param {Playthrough} playthrough
 * @param {Ask} ask
 * @param {{at?: number, winnable?: boolean}} options The move, from 0, and whether the player knew that the start could be won.
 */
export async function oddsOf({ positions, moves }, ask, { at = 0, winnable }) {
  const [before, move] = [positions[at], moves[at]];
  const weighed = await weigh(ask, before, move, winnable ? positions[0] : null);
  const shows = move === DEAL || `${positions[at + 1].faceDown}` !== `${before.faceDown}`;
  return { move, ...weighed, mistake: weighed.better !== null, shows };
}

/** @param {Playthrough} playthrough @param {Ask} ask @param {{winnable?: boolean}} options */
export async function chanceIn({ positions, position }, ask, { winnable }) {
  if (statusOf(position) !== "playing") return Number(statusOf(position) === "won");
  return (await weigh(ask, position, null, winnable ? positions[0] : null)).best;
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
