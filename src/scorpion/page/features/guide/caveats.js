/** Advice that has no meaning under some rule sets, as in players/names.py. */

import { RULE_SETS } from "../../engine/rule-sets.js";
import { h } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/names.js";
import { t } from "../../ui/words.js";

/** @typedef {keyof typeof NEEDS} Need */

/** @satisfies {Record<string, (ruleSet: import("../../engine/rules.js").RuleSet) => boolean>} */
const NEEDS = {
  "face-down": ({ faceDown }) => faceDown.some(Boolean),
  deal: ({ reserve }) => reserve === "dealt",
  kings: ({ space }) => space === "king",
};

/** A line that says so, or nothing if the advice applies. @type {(need: Need | undefined, rules: string) => HTMLElement[]} */
export function caveat(need, rules) {
  if (!need || NEEDS[need](RULE_SETS[rules])) return [];
  return [h("small", { class: "caveat" }, t(`caveat-${need}`, { rules: rulesTitle(rules) }))];
}
