/** The guide. A test keeps its measured figures equal to those in docs/findings.md. */

import { RULE_SETS } from "../../core/rules.js";
import { chapters, table } from "../../ui/chapters.js";
import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { caveat, NEEDS } from "./caveats.js";
import { ruleSetStep, rules, traps } from "./rules.js";

/** @import {Need} from "./caveats.js" */

/** @param {string} text */
const note = (text) => h("p", {}, text);

/** @type {[string, string, Need?][]} */
const ADVICE = [
  [
    "Hold the reserve.",
    "Use the moves you have before you deal. Nothing else helps as much.",
    NEEDS.deal,
  ],
  ["Look before you land.", "Check that the block you move holds no target of a card beneath it."],
  ["Leave a column's last card", "until a King can take the space.", NEEDS.kings],
  ["In Classic, uncover face-down cards first,", "and empty a column early.", NEEDS.faceDown],
  ["Do not hurry to free Aces,", "or choose a move because its block is short. Both harm."],
];

/** @type {[string, string, string, string, Need?][]} */
const TIPS = [
  ["Do not clear a column unless a King can take it", "+1.67", "+0.14", "helps", NEEDS.kings],
  ["Uncover face-down cards first", "never applies", "+0.73", "helps", NEEDS.faceDown],
  ["Empty a column early", "+0.10", "+0.44", "helps in Classic"],
  ["Build the longest suited sequence", "−0.03", "+0.02", "no effect found"],
  [
    "Give a space to the King whose suit is furthest built",
    "−0.06",
    "+0.01",
    "no effect found",
    NEEDS.kings,
  ],
  ["Keep Kings unburied", "+0.00", "−0.18", "harms in Classic"],
  ["Keep suits from mixing in a column", "−0.15", "−0.32", "harms in Classic"],
  ["Move short blocks", "−0.48", "−0.21", "harms"],
  ["Free the Aces", "−0.49", "−0.23", "harms"],
  ["Deal the reserve with one move left", "−2.22", "−0.83", "harms", NEEDS.deal],
  ["Deal the reserve first", "−7.03", "−1.97", "harms", NEEDS.deal],
];

/** @param {string} name Of the rule set. */
const tips = (name) => [
  h("h3", {}, "What helps"),
  h(
    "ul",
    {},
    ...ADVICE.map(([lead, rest, need]) =>
      h("li", {}, h("b", {}, lead), ` ${rest}`, ...caveat(need, name)),
    ),
  ),
  h("h3", {}, "The figures"),
  note(
    "Random moves, with the reserve kept for last, win 36.34% of Open deals and 4.01% of Classic deals. These are the percentage points that each tip added, over 100,000 deals.",
  ),
  table(
    ["Tip", "Open", "Classic"],
    ...TIPS.map(([tip, open, classic, verdict, need]) => [
      h("span", {}, tip, h("small", {}, verdict), ...caveat(need, name)),
      open,
      classic,
    ]),
  ),
  h(
    "small",
    {},
    "Each was followed blindly, in these two games only. It may be worth more or less if you look ahead.",
  ),
];

/** @param {string} name Of the rule set that has the first chapter. */
const relatives = (name) => [
  ...Object.keys(RULE_SETS)
    .filter((other) => other !== name)
    .map(ruleSetStep),
  h("h3", {}, "Between Spider and Yukon"),
  note("Scorpion is won with runs, like Spider, and moves any card with its block, like Yukon."),
  table(
    ["Game", "Scorpion", "Spider", "Yukon"],
    ["Decks", "one", "two", "one"],
    ["Columns", "seven", "ten", "seven"],
    ["Builds", "in suit", "in any suit", "in alternating colours"],
    [
      "Moves",
      "any face-up card with its block",
      "only suited sequences",
      "any face-up card with its block",
    ],
    ["Won", "with four same-suit runs", "with eight same-suit runs", "on foundations"],
  ),
  note(
    "Spider is easy or hard by its number of suits. Commonly quoted win rates, which we have not measured, are about 33% for one-suit Spider, 5% for four-suit Spider and 25% for Yukon.",
  ),
];

/** @param {import("../puzzles/index.js").Puzzles} puzzles @param {string} name Of the rule set in play. */
export function showGuide(puzzles, name) {
  const pages = {
    Rules: () => rules(name),
    Traps: () => traps(puzzles, name),
    Tips: () => tips(name),
    Relatives: () => relatives(name),
  };
  openPanel("Guide", ...chapters(pages).parts).classList.add("guide");
}
