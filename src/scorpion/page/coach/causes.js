/** Why a move lost the win, in two sentences. The twin of coach/causes.py. */

import { applyMove, canDeal, DEAL, targetOf } from "../core/rules.js";
import { cardSymbol } from "../core/words.js";
import { firstSnag, onTopOf } from "./replay.js";
import { after, cardOf, takesSpace } from "./steps.js";

/**
 * @import {Position} from "../core/rules.js"
 * @typedef {{kind: string, why: string[], cards: string[], atOnce: boolean, waiting: string[]}} Cause
 */

const CHANGED = "That changed where the reserve will land.";
const NO_SHORT_CAUSE = "There is no short reason: every way on was tried.";

/**
 * @param {Position} before
 * @param {string} played
 * @param {string[][]} lines
 * @param {(position: Position) => Promise<boolean>} isLost
 * @returns {Promise<Pick<Cause, "kind" | "why" | "cards">>}
 */
export async function findCause(before, played, lines, isLost) {
  /** @param {Cause} cause */
  async function isBorneOut({ why, waiting }) {
    let turn = before;
    for (const move of why[1].endsWith("first.") ? waiting : []) {
      turn = after(turn, move);
      const early = applyMove(turn, played);
      if (early && !(await isLost(early))) return false;
    }
    return true;
  }
  const causes = lines
    .flatMap((line) => blame(before, played, line) ?? [])
    .sort((a, b) => +b.atOnce - +a.atOnce || a.waiting.length - b.waiting.length);
  for (const cause of causes) if (await isBorneOut(cause)) return cause;
  return { kind: "none", why: [NO_SHORT_CAUSE], cards: [] };
}

/** @type {(before: Position, played: string, line: string[]) => Cause | null} */
function blame(before, played, line) {
  const snag = firstSnag(before, played, line);
  if (!snag) return null;
  const { step, card, position, needsSpace } = snag;
  const [moved, dealt] = [cardOf(played), played === DEAL];
  const target = (!needsSpace && targetOf(card)) || "";
  const [name, needed] = [card, target || card].map(cardSymbol);
  const overtaken = !line.slice(0, step + 1).some((move) => cardOf(move) === moved);
  const riders = onTopOf(position, card);
  const downToTarget = riders.slice(0, riders.indexOf(target) + 1);
  const topped =
    onTopOf(after(before, played), card).includes(target) &&
    !onTopOf(before, card).includes(target);
  const onTop = `${needed} on top of ${name}, which needs it.`;
  const tops = `${topped ? "put" : "would later bring"} ${onTop}`;
  const first = `${name} had to move first.`;

  /** @type {(kind: string, atOnce: boolean, why: string[], ...others: string[]) => Cause} */
  const cause = (kind, atOnce, why, ...others) => {
    return { kind, why, cards: [card, ...others], atOnce, waiting: line.slice(0, step) };
  };

  if (overtaken && takesSpace(played) && !target) {
    const why = [`That gave the space to ${cardSymbol(moved)}.`, `${name} needed it first.`];
    return cause("space", true, why, moved);
  }
  if (overtaken && downToTarget.includes(moved)) {
    return cause("target", topped, [`That ${tops}`, first], target);
  }
  if (canDeal(position) || !canDeal(before)) return null;
  const moral = overtaken ? first : "It was too soon to deal.";
  if (!target) {
    const harm = `would leave no space for ${name}.`;
    const why = dealt ? [`The reserve ${harm}`, moral] : [CHANGED, `It ${harm}`];
    return cause("reserve", false, why);
  }
  if (downToTarget.length) {
    const why = dealt ? [`The reserve ${tops}`, moral] : [CHANGED, `It would bring ${onTop}`];
    return cause("reserve", dealt && topped, why, target);
  }
  const [cover] = onTopOf(position, target);
  if (!before.reserve.includes(cover)) return null;
  const wanted = `${needed}, which ${name} needs.`;
  if (!dealt) return cause("reserve", false, [CHANGED, `It would cover ${wanted}`], target);
  const why = [`The reserve put ${cardSymbol(cover)} on ${wanted}`, moral];
  return cause("reserve", true, why, target, cover);
}
