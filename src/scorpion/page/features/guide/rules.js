/** The guide's first two chapters: the rules, and the ways to lose. */

import { dealPosition, RULE_SETS } from "../../core/rules.js";
import { closePanels } from "../../ui/closing.js";
import { button, h } from "../../ui/dom.js";
import { CAUSES } from "../puzzles/records.js";
import { caveat, NEEDS } from "./caveats.js";
import { layout, sketch } from "./pictures.js";

/** @type {(title: string, text: string, picture: string, ...more: Element[]) => HTMLElement} */
const step = (title, text, picture, ...more) =>
  h("section", {}, h("div", {}, h("h3", {}, title), h("p", {}, text), ...more), sketch(picture));

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

const SPACES = {
  king: ["Only a King, with what lies on it, enters an empty column.", "5D KS! 3H|→|_"],
  "any-card": [
    "Any face-up card, with what lies on it, enters an empty column, even one that lies on its target. A tap sends a card to its target if it can go there, and else to a space. Drag it to choose.",
    "5D 8S! 3H|→|_",
  ],
};

const RESERVES = {
  dealt: [
    "Deal it once, at any time: it puts one card on each of the first three columns. At a real table the reserve cannot be taken back, though Undo allows it here.",
    "# # #|→|6S JD!|2H 7C!|QC 4S!",
  ],
  "face-up": [
    "It lies face up, and is never dealt. Each of its cards moves by itself, like any other, and nothing lands on it.",
    "7C!|JD|→|2H 8C 7C!",
  ],
};

/** How it is dealt, how it differs, and how often it can be won. @param {string} name */
export function ruleSetStep(name) {
  const { title, summary, winnablePercent, hidden } = RULE_SETS[name];
  const { columns, reserve } = dealPosition("1", name);
  const [across, down, spare] = [columns, columns[0], reserve].map(({ length }) => NUMBERS[length]);
  const [first, last] = [hidden.findIndex(Boolean), hidden.findLastIndex(Boolean)];
  const sentences = [
    summary,
    `One deck is dealt into ${across} columns of ${down} cards, and the last ${spare} are the reserve.`,
    first < 0
      ? []
      : `The ${NUMBERS[hidden[first]]} deepest cards of columns ${first + 1} to ${last + 1} are face down, and each turns up once nothing is on it.`,
    `With every card known, ${winnablePercent}% of ${title} deals can be won.`,
  ];
  return step(title, sentences.flat().join(" "), layout(name));
}

/** @param {string} name */
export function rules(name) {
  const { space, reserve } = RULE_SETS[name];
  const stuck =
    reserve === "dealt" ? "the reserve is spent and no card can move" : "no card can move";
  return [
    step(
      "The goal",
      "Build each suit down from King to Ace. A finished run leaves by itself, and four runs win.",
      "KC QC JC|KD QD JD|KH QH JH|KS QS JS",
    ),
    step(
      "How to move",
      "Tap or drag any face-up card, however deep. With all that lies on it, it goes onto its target: the next higher card of its suit, exposed in another column. Hold a card to see its target.",
      "9H|8H! KC 2D|→|9H 8H! KC 2D",
    ),
    step(
      "How a game is lost",
      `You are stuck when ${stuck}. Nothing lands on an Ace, and no card can reach a target in its own column. Undo is unlimited.`,
      "5S! JD 6S!|TD AS!",
    ),
    step("Spaces", SPACES[space][0], SPACES[space][1]),
    step("The reserve", RESERVES[reserve][0], RESERVES[reserve][1]),
    ruleSetStep(name),
  ];
}

const TRAPS = {
  target: [
    "Here the 7 of hearts could go to the 8. But it would carry the 5 on top of the 4, which needs it. Before you move a block, see whether a card in the column it goes to wants a card of that block.",
    "7H 6H 5H!|✕|4H! 8H",
  ],
  space: [
    "A space may be the only one you get. Give it to the King that covers a card you need, like the King of spades here, which frees the 9 of diamonds for the 8.",
    "9D KS!|2C KH|8D|→|_",
  ],
  reserve: [
    "The reserve covers the ends of the first three columns. Use those cards before you deal, and mind what your moves leave there.",
    "# # #|✕|9H!|8H!",
  ],
};

/** @type {Record<string, import("./caveats.js").Need>} */
const TRAP_NEEDS = { reserve: NEEDS.deal };

/** @param {import("../puzzles/index.js").Puzzles} puzzles @param {string} name Of the rule set. */
export function traps(puzzles, name) {
  const sections = Object.entries(TRAPS).map(([cause, [text, picture]]) => {
    function run() {
      closePanels();
      puzzles.start(cause);
    }
    const practise = button({ label: "Try its puzzles", run });
    practise.setAttribute("aria-description", CAUSES[cause]);
    const more = [...caveat(TRAP_NEEDS[cause], name), ...(puzzles.areHere() ? [practise] : [])];
    return step(CAUSES[cause], text, picture, ...more);
  });
  return [
    h("p", {}, "In Open and Classic, most games that could be won are lost in one of three ways."),
    ...sections,
  ];
}
