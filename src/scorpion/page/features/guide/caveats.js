/** Advice that has no meaning under some rule sets, as in players/names.py. */

import { RULE_SETS } from "../../core/rules.js";
import { h } from "../../ui/dom.js";

/** @typedef {{isMet: (ruleSet: import("../../core/rules.js").RuleSet) => boolean, lack: string}} Need */

/** @satisfies {Record<string, Need>} */
export const NEEDS = {
  faceDown: {
    isMet: ({ hidden }) => hidden.some(Boolean),
    lack: "no card in a column is face down",
  },
  deal: { isMet: ({ reserve }) => reserve === "dealt", lack: "the reserve is never dealt" },
  kings: { isMet: ({ space }) => space === "king", lack: "a space is not kept for a King" },
};

/** A line that says so, or nothing if the advice applies. @type {(need: Need | undefined, rules: string) => HTMLElement[]} */
export function caveat(need, rules) {
  const ruleSet = RULE_SETS[rules];
  if (!need || need.isMet(ruleSet)) return [];
  return [h("small", { class: "caveat" }, `Does not apply to ${ruleSet.title}: ${need.lack}.`)];
}
