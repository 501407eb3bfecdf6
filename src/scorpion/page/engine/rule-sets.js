/** The rule sets, and what follows from their rows. */

import { DECK, RANKS } from "./cards.js";
import { HABITS, RULE_SETS } from "./rule-table.js";

export { HABITS, RULE_SETS };

/**
 * @typedef {object} RuleSet
 * @property {number[]} faceDown For each column, how many cards are dealt face down.
 * @property {"dealt" | "face-up"} reserve
 * @property {"king" | "any-card"} space What may enter an empty column.
 * @property {"four" | "two" | "one" | "alternating"} suits What the cards look like, and land on.
 * @property {number} winnablePercent
 * @property {string} family The rule sets that play alike share one, and their puzzles.
 * @property {string[]} habits Its method, the strongest first.
 * @property {[random: number, method: number, fair: number]} ladder The percentage of all deals that each wins.
 * @property {[random: number, method: number]} landmarks The ratings at which they settle.
 */

/** @param {string} card */
const isRed = (card) => card[1] === "D" || card[1] === "H";

/** Whether a card may land on more than one card, and so slide between them. @param {string} rules */
export const hasSeveralTargets = (rules) => RULE_SETS[rules].suits !== "four";

/** @param {string} rules */
export const hidesCards = (rules) => RULE_SETS[rules].faceDown.some(Boolean);

/** Whether several cards show the same face. @param {string} rules */
export const hasLookalikes = (rules) => ["one", "two"].includes(RULE_SETS[rules].suits);

/** What a card shows. A position holds each of the 52 once, whatever they show. @type {(rules: string, card: string) => string} */
export function faceOf(rules, card) {
  if (!hasLookalikes(rules)) return card;
  return card[0] + (RULE_SETS[rules].suits === "two" && isRed(card) ? "H" : "S");
}

/** Whether a card may land on another. @type {(rules: string, card: string, onto?: string) => boolean} */
export function fits(rules, card, onto) {
  if (!onto || !RANKS.includes(card[0] + onto[0])) return false;
  if (RULE_SETS[rules].suits === "alternating") return isRed(card) !== isRed(onto);
  return faceOf(rules, card)[1] === faceOf(rules, onto)[1];
}

/** The faces that a card may land on. @type {(rules: string, card: string) => string[]} */
export const targetFaces = (rules, card) =>
  DECK.filter((face) => faceOf(rules, face) === face && fits(rules, card, face));
