/** The judge's chances: of a game's moves, and of all the moves in a position. */

import { message } from "../engine/message.js";
import { cardArgument, moveArguments } from "../engine/phrases.js";
import { HABITS } from "../engine/rule-sets.js";
import { cardIn, gameOf, layoutOf, moveIn, NO_MOVE, NOTHING, nameOf } from "./kernel.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @import {Ask, Known, Reader} from "./kernel.js"
 * @typedef {ReturnType<typeof readOdds>} Odds
 * @typedef {{move: string, chance: number}} MoveChance
 */

const SEED = 0;

/** By the kernel's `Why`. */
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
  "why-wastes-space",
  "why-takes-kings-space",
  "why-takes-last-space",
  "why-takes-space",
  "why-covers",
  "why-deals",
  "why-unreadies",
  "why-buries",
  "why-takes-target",
  "why-piles",
  "why-turns-up-in",
  "why-chain",
];

/** @type {(before: Position, move: string, read: Reader) => import("../engine/message.js").Message} */
function readWhy(before, move, read) {
  const [why, moves, ...names] = read.numbers(4);
  const [first, second] = names
    .filter((name) => name !== NOTHING)
    .map((name) => cardArgument(before, cardIn(before, name)));
  return message(WHYS[why], { ...moveArguments(move, before), moves, first, second });
}

/** @type {(read: Reader) => string | null} */
export const readHabit = (read) => HABITS[read.number()] ?? null;

/** The habit that the worse move broke, and a sentence about each. @param {Position} before @param {string[]} moves The better first. @param {Reader} read */
function readReason(before, moves, read) {
  const [habit, why] = [readHabit(read), moves.map((move) => readWhy(before, move, read))];
  if (why[0].id === WHYS[0]) why.reverse();
  return { habit, why: why[0].id === WHYS[0] ? [message("why-no-reason")] : why };
}

/**
 * The fair player's chance before a move, and after it but before any card that it shows.
 * @param {Position} before @param {string} move @param {Reader} read
 */
export function readOdds(before, move, read) {
  const [best, played, shows, name] = read.numbers(4);
  const better = name === NO_MOVE ? null : moveIn(before, name);
  const reason = better ? readReason(before, [better, move], read) : { habit: null, why: [] };
  return { move, best, played, shows: shows > 0, mistake: better !== null, better, ...reason };
}

/** Why the first of two moves is the better. @param {{position: Position}} playthrough @param {Ask} ask @param {{moves?: string[]}} options */
export async function contrast({ position }, ask, { moves = [] }) {
  const names = moves.map((move) => nameOf(position, move));
  return readReason(position, moves, await ask("contrast", layoutOf(position), ...names));
}

/**
 * Every legal move of the last position, the best first.
 * @type {(playthrough: import("../engine/game.js").Playthrough, ask: Ask, known: Known, haste?: number) => Promise<MoveChance[]>}
 */
export async function compare(playthrough, ask, { winnable }, haste = 1) {
  const read = await ask("rank", gameOf(playthrough), winnable ? 1 : 0, SEED, haste);
  return read
    .rest(() => ({ move: moveIn(playthrough.position, read.number()), chance: read.number() }))
    .sort((a, b) => b.chance - a.chance);
}
