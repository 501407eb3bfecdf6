/** The guide. A test keeps its measured figures equal to those in docs/findings.md. */

import { chapters, table } from "../../ui/chapters.js";
import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { layout, sketch } from "./pictures.js";

/** @type {(title: string, text: string, picture: string) => HTMLElement} */
const step = (title, text, picture) =>
  h("section", {}, h("div", {}, h("h3", {}, title), h("p", {}, text)), sketch(picture));

/** @param {string} text */
const note = (text) => h("p", {}, text);

const basics = () => [
  step(
    "1. Set up",
    "Deal one deck into seven columns of seven cards. The last three, face down, are the reserve.",
    layout("open"),
  ),
  step(
    "2. Build down in suit",
    "A card lands only on its target: the next higher card of its suit, exposed in another column. The 8 of hearts needs the 9 of hearts.",
    "8H|→|4C 9H!",
  ),
  step(
    "3. Move any face-up card",
    "However deep it lies, it takes along every card on it, in sequence or not.",
    "9H|8H! KC 2D|→|9H 8H! KC 2D",
  ),
  step(
    "4. Kings fill spaces",
    "Only a King, with what lies on it, enters an empty column.",
    "5D KS! 3H|→|_",
  ),
  step(
    "5. Deal the reserve once",
    "At any time, it puts one card on each of the first three columns. At a real table the reserve cannot be taken back, though Undo allows it here.",
    "# # #|→|6S JD!|2H 7C!|QC 4S!",
  ),
  step(
    "6. Collect four runs",
    "A column's last 13 cards leave by themselves when they read King to Ace in one suit. Four runs win.",
    "KC|KD|KH|KS",
  ),
  step(
    "Open or Classic",
    "Open shows every card in the columns. Classic, pictured, hides the three deepest of the first four columns, and each turns up once nothing is on it. With every card known, 51.50% of Open deals can be won, and 12.36% of Classic deals.",
    layout("classic"),
  ),
];

const mistakes = () => [
  step(
    "Matching by colour",
    "Only the suit counts: the 8 of hearts goes on no other 9.",
    "8H|✕|9D|9S",
  ),
  step(
    "Missing a buried card",
    "Look at each exposed card, then for the next lower of its suit. It can move from any depth.",
    "6C! QD 2S 9H|→|JH 7C",
  ),
  step(
    "Overlooking an Ace",
    "Nothing lands on an Ace. Its column takes no card until the Ace moves on or its run leaves.",
    "2S|✕|TD AS!",
  ),
  step(
    "Trapping a card",
    "A card cannot reach a target in its own column. Here the 6 of spades must leave before the 5 can land on it.",
    "5S! JD 6S!",
  ),
  step(
    "Dealing too soon",
    "The reserve covers three targets. Use the moves you have first.",
    "# # #|✕|9H|8H!",
  ),
];

const TIPS = [
  ["Do not clear a column unless a King can take it", "+1.67", "+0.14", "helps"],
  ["Uncover face-down cards first", "never applies", "+0.73", "helps"],
  ["Empty a column early", "+0.10", "+0.44", "helps in Classic"],
  ["Build the longest suited sequence", "−0.03", "+0.02", "no effect found"],
  ["Give a space to the King whose suit is furthest built", "−0.06", "+0.01", "no effect found"],
  ["Keep Kings unburied", "+0.00", "−0.18", "harms in Classic"],
  ["Keep suits from mixing in a column", "−0.15", "−0.32", "harms in Classic"],
  ["Move short blocks", "−0.48", "−0.21", "harms"],
  ["Free the Aces", "−0.49", "−0.23", "harms"],
  ["Deal the reserve with one move left", "−2.22", "−0.83", "harms"],
  ["Deal the reserve first", "−7.03", "−1.97", "harms"],
];

const tips = () => [
  h("h3", {}, "Above all, hold the reserve"),
  note(
    "Random moves, with the reserve kept for last, win 36.34% of Open deals and 4.01% of Classic deals. These are the percentage points that each tip added, over 100,000 deals.",
  ),
  table(
    ["Tip", "Open", "Classic"],
    ...TIPS.map(([tip, open, classic, verdict]) => [
      h("span", {}, tip, h("small", {}, verdict)),
      open,
      classic,
    ]),
  ),
  h("small", {}, "Each was followed blindly. It may be worth more or less if you look ahead."),
];

const relatives = () => [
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

export function showGuide() {
  const { parts } = chapters({
    Basics: basics,
    Mistakes: mistakes,
    Tips: tips,
    Relatives: relatives,
  });
  openPanel("Guide", ...parts).classList.add("guide");
}
