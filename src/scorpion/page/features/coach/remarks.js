/** What Review says of a move's odds. */

import { percentOf } from "../../engine/chance.js";
import { moveArguments } from "../../engine/phrases.js";
import { t } from "../../ui/words.js";

/** @import {Odds} from "../../coach/odds.js" */

/** A smaller swing may be noise. */
const NOTABLE = 0.05;

/** @type {(id: string, before: number, after: number) => string} */
const tellChange = (id, before, after) =>
  t(id, { before: percentOf(before), after: percentOf(after) });

/**
 * Nothing, where the solver's verdict says it all.
 * @param {Odds | undefined} odds Of the move that led to a position.
 * @param {number | undefined} chance In that position.
 */
export function tellOdds(odds, chance) {
  if (odds?.mistake) return tellChange("odds.mistake", odds.best, odds.played);
  if (chance === undefined) return "";
  if (odds?.shows && Math.abs(chance - odds.played) >= NOTABLE)
    return tellChange("odds.swing", odds.played, chance);
  return chance % 1 ? t("odds", { percent: percentOf(chance) }) : "";
}

/** @type {(id: string, odds: Odds | undefined, before: import("../../engine/rules.js").Position) => string} */
export const tellBetter = (id, odds, before) =>
  odds?.better
    ? t(id, { ...moveArguments(odds.better, before), percent: percentOf(odds.best) })
    : "";
