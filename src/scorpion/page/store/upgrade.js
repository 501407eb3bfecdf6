/** Writes out what earlier releases left to be worked out, so that their figures stay as they were. */

import { RULE_SETS } from "../engine/rule-sets.js";
import { resetOf } from "./resets.js";

/** @import {Result} from "./results.js" */

/**
 * They had in play each device's latest game of a rule set, but a stuck one only while it was on the table.
 * @type {(results: Result[], mayBeOnTable: (result: Result) => boolean) => Result[]}
 */
export function upgradedResults(results, mayBeOnTable) {
  const latest = new Map();
  for (const result of [...results].sort((a, b) => a.at - b.at))
    latest.set(result.rules, result).set(`${result.rules} ${result.device}`, result);
  return results.map((result) => {
    const { rules, device, status, lost } = result;
    if (status === "won" || lost !== undefined) return result;
    const isLatest = result === latest.get(device ? `${rules} ${device}` : rules);
    return { ...result, lost: !isLatest || (status === "stuck" && !mayBeOnTable(result)) };
  });
}

/** Theirs were times, and cleared all that came before in every rule set. @type {(times: unknown, results: Result[]) => import("./resets.js").Reset[]} */
export const upgradedResets = (times, results) =>
  [times].flat().flatMap((at) =>
    Object.keys(RULE_SETS).flatMap((rules, i) => {
      const cleared = results.filter((result) => result.rules === rules && result.at < Number(at));
      return cleared.length ? resetOf(rules, cleared, `${at}_${i}`, Number(at)) : [];
    }),
  );
