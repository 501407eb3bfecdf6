/** The guide's first two chapters: the rules, and the ways to lose. */

import { RULE_SETS } from "../../core/rules.js";
import { closePanels } from "../../ui/closing.js";
import { button, h } from "../../ui/dom.js";
import { CAUSES } from "../puzzles/records.js";
import { layout, sketch } from "./pictures.js";

/** @type {(title: string, text: string, picture: string, ...more: Element[]) => HTMLElement} */
const step = (title, text, picture, ...more) =>
  h("section", {}, h("div", {}, h("h3", {}, title), h("p", {}, text), ...more), sketch(picture));

export const rules = () => [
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
    "You are stuck when the reserve is spent and no card can move. Nothing lands on an Ace, and no card can reach a target in its own column. Undo is unlimited.",
    "5S! JD 6S!|TD AS!",
  ),
  step("Spaces", "Only a King, with what lies on it, enters an empty column.", "5D KS! 3H|→|_"),
  step(
    "The reserve",
    "Deal it once, at any time: it puts one card on each of the first three columns. At a real table the reserve cannot be taken back, though Undo allows it here.",
    "# # #|→|6S JD!|2H 7C!|QC 4S!",
  ),
  step(
    "Open",
    `One deck is dealt into seven columns of seven cards, and the last three are the reserve. ${RULE_SETS.open.summary} With every card known, 51.50% of Open deals can be won.`,
    layout("open"),
  ),
  step(
    "Classic",
    `${RULE_SETS.classic.summary} Each turns up once nothing is on it. With every card known, 12.36% of Classic deals can be won.`,
    layout("classic"),
  ),
];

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

/** @param {import("../puzzles/index.js").Puzzles} puzzles */
export function traps(puzzles) {
  const sections = Object.entries(TRAPS).map(([cause, [text, picture]]) => {
    function run() {
      closePanels();
      puzzles.start(cause);
    }
    const practise = button({ label: "Try its puzzles", run });
    practise.setAttribute("aria-description", CAUSES[cause]);
    return step(CAUSES[cause], text, picture, ...(puzzles.areHere() ? [practise] : []));
  });
  return [
    h("p", {}, "Nearly every game that could be won is lost in one of three ways."),
    ...sections,
  ];
}
