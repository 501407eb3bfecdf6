/** Why a move lost the win, in two sentences. The twin of coach/causes.py. */

import { message } from "../engine/message.js";
import { applyMove, canDeal, DEAL, targetOf } from "../engine/rules.js";
import { firstSnag, onTopOf } from "./replay.js";
import { after, cardOf, takesSpace } from "./shifts.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @typedef {{kind: string, why: import("../engine/message.js").Message[], cards: string[], atOnce: boolean, waiting: string[]}} Cause
 */

const CHANGED = "cause-changed-landing";
/** These claim that a card had to go before the move that was played. */
const FIRST = ["cause-move-first", "cause-needed-space"];

/** @type {Pick<Cause, "kind" | "why" | "cards">} */
export const NO_SHORT_CAUSE = { kind: "none", why: [message("cause-none")], cards: [] };

/**
 * @param {Position} before
 * @param {string} played
 * @param {string[][]} lines
 * @param {(position: Position) => Promise<boolean>} isLost
 * @returns {Promise<typeof NO_SHORT_CAUSE>}
 */
export async function findCause(before, played, lines, isLost) {
  /** @param {Cause} cause */
  async function isBorneOut({ why, waiting }) {
    let turn = before;
    for (const move of FIRST.includes(why[1].id) ? waiting : []) {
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
  return NO_SHORT_CAUSE;
}

/** @type {(before: Position, played: string, line: string[]) => Cause | null} */
function blame(before, played, line) {
  const snag = firstSnag(before, played, line);
  if (!snag) return null;
  const { step, card, position, needsSpace } = snag;
  const [moved, dealt] = [cardOf(played), played === DEAL];
  const target = (!needsSpace && targetOf(card)) || "";

  const overtaken = !line.slice(0, step + 1).some((move) => cardOf(move) === moved);
  const riders = onTopOf(position, card);
  const downToTarget = riders.slice(0, riders.indexOf(target) + 1);
  const topped =
    onTopOf(after(before, played), card).includes(target) &&
    !onTopOf(before, card).includes(target);
  const tops = topped ? "topped" : "topped-later";

  /** @type {(kind: string, atOnce: boolean, ids: string[], ...others: string[]) => Cause} */
  function cause(kind, atOnce, ids, ...others) {
    const [other, cover] = others;
    const why = ids.map((id) => message(id, { card, other, cover, played: "yes" }));
    return { kind, why, cards: [card, ...others], atOnce, waiting: line.slice(0, step) };
  }

  if (overtaken && takesSpace(played) && !target) {
    return cause("space", true, ["cause-gave-space", "cause-needed-space"], moved);
  }
  if (overtaken && downToTarget.includes(moved)) {
    return cause("target", topped, [`cause-${tops}`, "cause-move-first"], target);
  }
  if (canDeal(position) || !canDeal(before)) return null;
  const moral = overtaken ? "cause-move-first" : "cause-too-soon";
  if (!target) {
    return cause(
      "reserve",
      false,
      dealt ? ["cause-reserve-fills", moral] : [CHANGED, "cause-landing-fills"],
    );
  }
  if (downToTarget.length) {
    const ids = dealt ? [`cause-reserve-${tops}`, moral] : [CHANGED, "cause-landing-tops"];
    return cause("reserve", dealt && topped, ids, target);
  }
  const [cover] = onTopOf(position, target);
  if (!before.reserve.includes(cover)) return null;
  if (!dealt) return cause("reserve", false, [CHANGED, "cause-landing-covers"], target);
  return cause("reserve", true, ["cause-reserve-covered", moral], target, cover);
}
