/** Where a game's win was lost, and whether the player could have known. */

import { message } from "../engine/message.js";
import { moveArguments } from "../engine/phrases.js";
import { isPark } from "../engine/reversible.js";
import { faceOf, hasSeveralTargets } from "../engine/rule-sets.js";
import { canDeal, DEAL } from "../engine/rules.js";
import { statusOf } from "../engine/status.js";
import { findCause } from "./causes.js";
import { oddsOf } from "./odds.js";
import { after, cardOf, firstStep, keepsVerdict, progressMoves } from "./shifts.js";
import { findTurningPoint } from "./turning.js";

/**
 * @import {Playthrough} from "../engine/game.js"
 * @import {Position} from "../engine/rules.js"
 * @import {Budget} from "./budget.js"
 * @import {Verdict} from "./kernel.js"
 * @typedef {Partial<Awaited<ReturnType<typeof explainLoss>>> & {finding: string, text: import("../engine/message.js").Message,
 *   lost_at?: number, traps?: {at: number, move: string}[]}} Finding
 */

/**
 * No one position may take more than this part of the nodes that are left. With several targets, a
 * loss that is hard to prove is often followed by a dozen more.
 * @param {Position} position
 */
const shareOf = ({ rules }) => (hasSeveralTargets(rules) ? 32 : 2);

/** @param {Playthrough} playthrough @param {Budget} budget @param {{winnable?: boolean}} options */
export async function review(playthrough, budget, { winnable }) {
  const known = await verdicts(playthrough, budget);
  return {
    verdict: known[known.length - 1],
    lost_at: null,
    would_keep: [],
    why: [],
    cause: null,
    cause_cards: [],
    cause_tells: false,
    traps: [],
    ...(await find(playthrough, known, budget, winnable)),
    start: known[0],
    timeline: playthrough.moves.map((move, i) => ({ move, verdict: known[i + 1] })),
  };
}

/** @type {(playthrough: Playthrough, known: Verdict[], budget: Budget, winnable?: boolean) => Promise<Finding>} */
async function find(playthrough, known, budget, winnable) {
  const { position, positions, moves } = playthrough;
  if (statusOf(position) === "won") {
    const traps = await trapsPassed(playthrough, budget);
    return { finding: "won", text: message("finding-won", { traps: traps.length }), traps };
  }
  if (known.at(-1) === "winnable") {
    return { finding: "still winnable", text: message("finding-still-winnable") };
  }
  if (known[0] === "unwinnable") {
    return { finding: "never winnable", text: message("finding-never-winnable"), lost_at: 0 };
  }
  if (known.at(-1) === "undecided") {
    return { finding: "undecided", text: message("finding-undecided") };
  }
  const lostAt = known.indexOf("unwinnable");
  if (known[lostAt - 1] === "undecided") {
    return { finding: "undecided", text: message("finding-lost-sometime") };
  }

  const [before, played] = [positions[lostAt - 1], moves[lostAt - 1]];
  const isAllSeen = !canDeal(before) && !before.faceDown.some(Boolean);
  const unlucky =
    !isAllSeen && !(await oddsOf(playthrough, budget, { at: lostAt - 1, winnable })).mistake;
  const named = { number: lostAt, ...moveArguments(played, before) };
  return {
    finding: unlucky ? "bad luck" : "mistake",
    text: message(unlucky ? "finding-bad-luck" : "finding-mistake", named),
    lost_at: lostAt,
    ...(await explainLoss(before, played, budget)),
  };
}

/**
 * For each position. All before a winnable one are winnable, and all after a lost one lost.
 * @type {(playthrough: Playthrough, budget: Budget) => Promise<Verdict[]>}
 */
export async function verdicts({ position, positions, moves }, { decide }) {
  if (statusOf(position) === "won") return positions.map(() => "winnable");
  /** @type {Verdict[]} */
  const known = positions.map(() => "undecided");
  // A shift or a slide can be taken back, so it keeps the verdict.
  const changed = moves.flatMap((move, i) => (keepsVerdict(positions[i], move) ? [] : [i + 1]));
  for (const index of [0, ...[...changed].reverse()]) {
    const { verdict } = await decide(positions[index], shareOf(position));
    if (verdict === "unwinnable") {
      known.fill(verdict, index);
      if (index === 0) break;
    } else if (verdict === "winnable") {
      const end = changed.find((later) => later > index) ?? known.length;
      known.fill(verdict, 0, end);
      if (index > 0) break;
    }
  }
  return known;
}

/**
 * Any shift or slide keeps a win, so one starts a line only if nothing else does and it leads the way.
 * @type {(position: Position, budget: Budget) => Promise<string[][]>}
 */
async function winningLines(position, { kernel, decide }) {
  /** @type {(now: Position, move: string) => Promise<string[][]>} */
  async function lineFrom(now, move) {
    const { verdict, moves } = await decide(after(now, move), shareOf(now));
    return verdict === "winnable" ? [[move, ...moves]] : [];
  }
  const lines = [];
  for (const move of progressMoves(position)) lines.push(...(await lineFrom(position, move)));
  if (lines.length) return lines;
  if (hasSeveralTargets(position.rules)) {
    const { moves } = await decide(position, shareOf(position));
    return moves.length ? [moves] : [];
  }
  /** @type {(now: Position, move: string) => Promise<boolean>} */
  const wins = async (now, move) => (await lineFrom(now, move)).length > 0;
  const shift = await firstStep(kernel, position, wins);
  return shift ? lineFrom(position, shift) : [];
}

/** @type {(position: Position, budget: Budget) => Promise<boolean>} */
const isLost = async (position, { decide }) =>
  (await decide(position, shareOf(position))).verdict === "unwinnable";

/** For a move that is known to lose the win. @param {Position} before @param {string} played @param {Budget} budget */
export async function explainLoss(before, played, budget) {
  const lines = await winningLines(before, budget);
  const explain = hasSeveralTargets(before.rules) ? findTurningPoint : findCause;
  const { kind, why, cards } = await explain(before, played, lines, (position) =>
    isLost(position, budget),
  );
  const keeping = lines.map(([first]) => first);
  const named = cards.map((card) => faceOf(before.rules, card));
  if (why.some(({ id }) => id === "cause-deal-first")) named.push(DEAL);
  const tells = keeping.some((move) => named.includes(cardOf(move)));
  return { would_keep: keeping, why, cause: kind, cause_cards: cards, cause_tells: tells };
}

/** Each card counts once, and parks not at all. @param {Playthrough} playthrough @param {Budget} budget */
async function trapsPassed({ positions, moves }, budget) {
  /** @type {{at: number, move: string}[]} */
  const traps = [];
  for (const [i, played] of moves.entries()) {
    for (const move of progressMoves(positions[i])) {
      if (move === played || traps.some((trap) => cardOf(trap.move) === cardOf(move))) continue;
      if (isPark(positions[i], move)) continue;
      if (await isLost(after(positions[i], move), budget)) traps.push({ at: i + 1, move });
    }
  }
  return traps;
}
