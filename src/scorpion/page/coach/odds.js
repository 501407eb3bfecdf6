/** The judge's chances: of a game's moves, and of all the moves in a position. */

import { message } from "../engine/message.js";
import { cardArgument, moveArguments } from "../engine/phrases.js";
import { cardIn, gameOf, moveIn, NO_MOVE, NOTHING } from "./kernel.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @import {Ask, Known, Reader} from "./kernel.js"
 * @typedef {ReturnType<typeof readOdds>} Odds
 * @typedef {{move: string, chance: number}} MoveChance
 */

/** By the kernel's `Why`, and its `Habit`. */
const WHYS = [
  "why-none",
  "why-turns-up",
  "why-leads-to-turn-up",
  "why-empties",
  "why-leads-to-empty",
  "why-readies",
  "why-unburies",
  "why-frees",
  "why-shows-reserve",
  "why-takes-kings-space",
  "why-takes-last-space",
  "why-takes-space",
  "why-covers",
  "why-deals",
  "why-unreadies",
  "why-buries",
  "why-takes-target",
  "why-piles",
];
const HABITS = [
  "habit-keep-spaces",
  "habit-turn-up",
  "habit-time-reserve",
  "habit-ready-reserve",
  "habit-empty-column",
  "habit-keep-unburied",
  "habit-save-targets",
  "habit-uncover",
  "habit-keep-off-hidden",
];

/** @type {(before: Position, move: string, read: Reader) => import("../engine/message.js").Message} */
function readWhy(before, move, read) {
  const [why, ...names] = read.numbers(3);
  const [first, second] = names
    .filter((name) => name !== NOTHING)
    .map((name) => cardArgument(before, cardIn(before, name)));
  return message(WHYS[why], { ...moveArguments(move, before), first, second });
}

/** @type {(read: Reader) => string | null} */
export const readHabit = (read) => HABITS[read.number()]?.slice("habit-".length) ?? null;

/** @param {Position} before @param {string} move @param {Reader} read */
function readReason(before, move, read) {
  const name = read.number();
  if (name === NO_MOVE) return { better: null, habit: null, why: [] };
  const [better, habit] = [moveIn(before, name), readHabit(read)];
  const why = [better, move].map((each) => readWhy(before, each, read));
  if (why[0].id === WHYS[0]) why.reverse();
  return { better, habit, why: habit ? why : [message("why-no-reason")] };
}

/**
 * The fair player's chance before a move, and after it but before any card that it shows.
 * @param {Position} before @param {string} move @param {Reader} read
 */
export function readOdds(before, move, read) {
  const [[best, played, shows], reason] = [read.numbers(3), readReason(before, move, read)];
  return { move, best, played, shows: shows > 0, mistake: reason.better !== null, ...reason };
}

/**
 * Every legal move of the last position, the best first.
 * @type {(playthrough: import("../engine/game.js").Playthrough, ask: Ask, known: Known) => Promise<MoveChance[]>}
 */
export async function compare(playthrough, ask, { winnable }) {
  const read = await ask("rank", gameOf(playthrough), winnable ? 1 : 0);
  return read
    .rest(() => ({ move: moveIn(playthrough.position, read.number()), chance: read.number() }))
    .sort((a, b) => b.chance - a.chance);
}
