/** Where a game's win was lost, and whether the player could have known. */

import { canDeal, DEAL, isShift, readMove, statusOf } from "../core/rules.js";
import { cardSymbol, counted } from "../core/words.js";
import { explainLoss, SHARE, trapsPassed } from "./lines.js";

/**
 * @import {Course} from "../core/game.js"
 * @import {Position} from "../core/rules.js"
 * @import {Budget} from "./budget.js"
 * @import {Verdict} from "./kernel.js"
 * @typedef {{finding: string, text: string, lost_at?: number, traps?: unknown[]}} Finding
 */

/** Sampled scores are noisy, so a move this close to the best counts as just as good. */
const AS_GOOD = 0.93;

/** @param {Course} course @param {Budget} budget */
export async function review(course, budget) {
  const known = await verdicts(course, budget);
  return {
    verdict: known.at(-1),
    lost_at: null,
    would_keep: [],
    why: [],
    cause: null,
    cause_cards: [],
    traps: [],
    ...(await find(course, known, budget)),
    start: known[0],
    timeline: course.moves.map((move, i) => ({ move, verdict: known[i + 1] })),
  };
}

/** @type {(course: Course, known: Verdict[], budget: Budget) => Promise<Finding>} */
async function find(course, known, budget) {
  const { position, positions, moves } = course;
  if (statusOf(position) === "won") {
    const traps = await trapsPassed(course, budget);
    const passed = traps.length ? ` You passed ${counted(traps.length, "trap")}.` : "";
    return { finding: "won", text: `Won: every move kept the win.${passed}`, traps };
  }
  if (known.at(-1) === "winnable") {
    return { finding: "still winnable", text: "This game can still be won." };
  }
  if (known[0] === "unwinnable") {
    const text = "This game could not be won from the start. No move was at fault.";
    return { finding: "never winnable", text, lost_at: 0 };
  }
  if (known.at(-1) === "undecided") {
    const text = "The search could not decide whether this game can still be won.";
    return { finding: "undecided", text };
  }
  const lostAt = known.indexOf("unwinnable");
  if (known[lostAt - 1] === "undecided") {
    const text = "This game can no longer be won, but the search could not tell since when.";
    return { finding: "undecided", text };
  }

  const [before, played] = [positions[lostAt - 1], moves[lostAt - 1]];
  const unlucky = await wasBadLuck(before, played, budget);
  const excuse = " That was bad luck: from what could be seen, it was as good as any.";
  return {
    finding: unlucky ? "bad luck" : "mistake",
    text: `Move ${lostAt}, ${nameOf(played)}, lost the win.${unlucky ? excuse : ""}`,
    lost_at: lostAt,
    ...(await explainLoss(before, played, budget)),
  };
}

/**
 * For each position. All before a winnable one are winnable, and all after a lost one lost.
 * @type {(course: Course, budget: Budget) => Promise<Verdict[]>}
 */
export async function verdicts({ position, positions, moves }, { decide }) {
  if (statusOf(position) === "won") return positions.map(() => "winnable");
  /** @type {Verdict[]} */
  const known = positions.map(() => "undecided");
  // A shift can be shifted back, so it keeps the verdict.
  const changed = moves.flatMap((move, i) => (isShift(positions[i], move) ? [] : [i + 1]));
  for (const index of [0, ...changed.toReversed()]) {
    const { verdict } = await decide(positions[index], SHARE);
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

/** @type {(position: Position, played: string, budget: Budget) => Promise<boolean>} */
async function wasBadLuck(position, played, { kernel }) {
  if (!canDeal(position) && !position.hidden.some(Boolean)) return false;
  const scores = await kernel.rank(position);
  return Number(scores.get(played)) >= AS_GOOD * Math.max(...scores.values());
}

/** @param {string} move */
function nameOf(move) {
  if (move === DEAL) return "dealing the reserve";
  const { card, column } = readMove(move);
  return cardSymbol(card) + (column === undefined ? "" : ` to column ${column + 1}`);
}
