/** The guide's chapter on the method. */

import { alternated } from "../../engine/cards.js";
import { hidesCards, RULE_SETS } from "../../engine/rule-sets.js";
import { h } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/names.js";
import { t } from "../../ui/words.js";
import { inFacesOf, step } from "./rules.js";

const CHAIN = "8H|9S 7H!|4D 8S!|JC 3D!";

/** @param {import("../puzzles/index.js").Puzzles} puzzles @param {string} rules */
export function method(puzzles, rules) {
  const { habits, ladder, suits, reserve } = RULE_SETS[rules];
  const [random, method, best] = ladder;
  const chain = suits === "alternating" ? CHAIN.replace(/\w[CDHS]/g, alternated) : CHAIN;
  /** @param {string} habit */
  function item(habit) {
    const rule = t(`habit-${habit}.rule`, { hidden: hidesCards(rules) ? "yes" : "no" });
    const words = h("div", {}, h("h3", {}, t(`habit-${habit}`)), h("p", {}, rule));
    return h("li", {}, words, ...puzzles.buttonFor(t("guide-method.try"), rules, habit));
  }
  return [
    h("p", {}, t("guide-method", { reserve })),
    step(t("guide-chain"), t("guide-chain.text"), inFacesOf(rules, chain)),
    h("ol", { class: "habits" }, ...habits.map(item)),
    h("small", {}, t("guide-method.wins", { rules: rulesTitle(rules), random, method, best })),
  ];
}
