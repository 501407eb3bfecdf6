/** The guide. */

import { RULE_SETS } from "../../engine/rule-sets.js";
import { button } from "../../ui/buttons.js";
import { chapters, table } from "../../ui/chapters.js";
import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { method } from "./method.js";
import { ruleSetStep, rules } from "./rules.js";

/** @param {string} name Of the rule set that has the first chapter. */
const relatives = (name) => [
  ...Object.keys(RULE_SETS)
    .filter((other) => other !== name)
    .map(ruleSetStep),
  h("h3", {}, t("guide-cousins")),
  h("p", {}, t("guide-cousins.text")),
  table(
    ...["game", "decks", "columns", "builds", "moves", "won"].map((row) =>
      ["", ".scorpion", ".spider", ".yukon"].map((cell) => t(`cousins-${row}${cell}`)),
    ),
  ),
  h("p", {}, t("guide-cousins.rates")),
];

/**
 * @param {import("../puzzles/index.js").Puzzles} puzzles
 * @param {string} name Of the rule set in play.
 * @param {import("../../ui/buttons.js").Command[]} otherHelp
 */
export function showGuide(puzzles, name, otherHelp) {
  const { parts } = chapters([
    [
      t("guide.rules"),
      () => [h("div", { class: "menu-entries" }, ...otherHelp.map(button)), ...rules(name)],
    ],
    [t("guide.method"), () => method(puzzles, name)],
    [t("guide.relatives"), () => relatives(name)],
  ]);
  openPanel(t("guide"), ...parts).classList.add("guide");
}
