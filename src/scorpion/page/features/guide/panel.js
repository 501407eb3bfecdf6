/** The guide. A test keeps its measured figures equal to those in docs/findings.md. */

import { RULE_SETS } from "../../engine/rule-sets.js";
import { button } from "../../ui/buttons.js";
import { chapters, table } from "../../ui/chapters.js";
import { h } from "../../ui/dom.js";
import { rulesTitle, signed } from "../../ui/names.js";
import { openPanel } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { caveat } from "./caveats.js";
import { ruleSetStep, rules, traps } from "./rules.js";

/** @import {Need} from "./caveats.js" */

/** @type {[string, Need?][]} */
const ADVICE = [
  ["hold-reserve", "deal"],
  ["look"],
  ["last-card", "kings"],
  ["uncover", "face-down"],
  ["no-hurry"],
];

/** Each tip, the points that it adds in Open and in Classic, and its effect. @type {[string, number | null, number, string, Need?][]} */
const TIPS = [
  ["keep-column", 1.67, 0.14, "helps", "kings"],
  ["uncover", null, 0.73, "helps", "face-down"],
  ["empty-early", 0.1, 0.44, "helps-classic"],
  ["longest", -0.03, 0.02, "none"],
  ["best-king", -0.06, 0.01, "none", "kings"],
  ["kings-unburied", 0, -0.18, "harms-classic"],
  ["unmixed", -0.15, -0.32, "harms-classic"],
  ["short-blocks", -0.48, -0.21, "harms"],
  ["free-aces", -0.49, -0.23, "harms"],
  ["deal-early", -2.22, -0.83, "harms", "deal"],
  ["deal-first", -7.03, -1.97, "harms", "deal"],
];

/** @param {string} name Of the rule set. */
const tips = (name) => [
  h("h3", {}, t("guide-advice")),
  h(
    "ul",
    {},
    ...ADVICE.map(([id, need]) =>
      h(
        "li",
        {},
        h("b", {}, t(`advice-${id}`)),
        " ",
        t(`advice-${id}.rest`),
        ...caveat(need, name),
      ),
    ),
  ),
  h("h3", {}, t("guide-figures")),
  h("p", {}, t("guide-figures.text")),
  table(
    [t("guide-figures.tip"), rulesTitle("open"), rulesTitle("classic")],
    ...TIPS.map(([id, open, classic, effect, need]) => [
      h("span", {}, t(`tip-${id}`), h("small", {}, t(`effect-${effect}`)), ...caveat(need, name)),
      open === null ? t("guide-figures.never") : h("bdi", { dir: "ltr" }, signed(open, 2)),
      h("bdi", { dir: "ltr" }, signed(classic, 2)),
    ]),
  ),
  h("small", {}, t("guide-figures.note")),
];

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
    [t("guide.traps"), () => traps(puzzles, name)],
    [t("guide.tips"), () => tips(name)],
    [t("guide.relatives"), () => relatives(name)],
  ]);
  openPanel(t("guide"), ...parts).classList.add("guide");
}
