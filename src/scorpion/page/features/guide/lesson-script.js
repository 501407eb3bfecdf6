/** The lesson's position and moves under each rule set. A test has the solver bear out its trap. */

import { alternated } from "../../engine/cards.js";
import { message } from "../../engine/message.js";
import { hasSeveralTargets, RULE_SETS } from "../../engine/rule-sets.js";

const PILES = {
  dealt: [
    "8H 2S AH",
    "KH QH JH TH 9H 4H",
    "3S",
    "7C 6C 5C 4C 3C 2C AC 2H",
    "7D 6D 5D 4D 3D 2D 7H",
    "KC QC JC TC 9C 8C AD",
    "3H KS QS JS TS 9S 8S 7S 6S 5S 4S",
    "KD QD JD TD 9D 8D 6H 5H AS",
  ],
  "face-up": [
    "2S AH",
    "KH QH JH TH 9H 4H 8H",
    "3S",
    "2C AC 2H",
    "7H",
    "KC QC JC TC 9C 8C AD",
    "3H KS QS JS TS 9S 8S 7S 6S 5S 4S",
    "KD QD JD TD 9D 8D 6H 5H AS",
    "7C 6C 5C",
    "7D 6D 5D 4D 3D 2D",
    "4C 3C",
  ],
};
/** The last move loses, and `way` in its place does not. */
export const TRAP = {
  cards: ["4H", "5H"],
  way: "4H",
  why: ["cause-topped", "cause-move-first"].map((id) =>
    message(id, { card: "4H", other: "5H", played: "yes" }),
  ),
};

/** Each step has the name of its words, the card to tap and the column that it goes to. @param {string} rules */
export function lessonUnder(rules) {
  const { reserve: kind, space, suits } = RULE_SETS[rules];
  const cardOf = (/** @type {string} */ card) =>
    suits === "alternating" ? alternated(card) : card;
  const [reserve, ...columns] = PILES[kind].map((cards) => cards.split(" ").map(cardOf));
  // Elsewhere a card has another way out, and a short position cannot trap it.
  const hasTrap = space === "king" && !hasSeveralTargets(rules);
  /** @type {(name: string, card: string, column: number) => {name: string, card?: string, column?: number}} */
  const step = (name, card, column) => ({ name, card: cardOf(card), column });
  return {
    start: { columns, hidden: columns.map(() => 0), reserve, runs: [] },
    hasTrap,
    steps: [
      step("target", "3S", 5),
      step("block", "6H", 3),
      step("space", "KS", 1),
      kind === "dealt" ? { name: "reserve" } : step("spare", "2S", 1),
      step("run", "AS", 1),
      ...(hasTrap ? [step("trap", "7H", 0)] : []),
    ],
  };
}
