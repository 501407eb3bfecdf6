/** Cards and refusals in the player's words. */

import { DECK, RULE_SETS, targetOf } from "./rules.js";

/** @type {Record<string, string>} */
const NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {string} card */
export const rankLabel = (card) => (card[0] === "T" ? "10" : card[0]);

/** "10♥". */
export const cardSymbol = (card = "") => rankLabel(card) + SUIT_SIGNS[card[1]];

/** "10♥", with the selector that keeps phones from drawing an emoji. */
export const cardLabel = (card = "") => `${cardSymbol(card)}\ufe0e`;

/** "Queen of spades". @param {string} card */
export const cardName = (card) => `${NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}`;

/** The card in "8h", "10♥" or "queen of spades", if it is one. @param {string} text */
export function readCard(text) {
  const typed = text.toLowerCase().replace(/\bof\b|\s|\ufe0e|\ufe0f/g, "");
  return DECK.find((card) => {
    const [rank, suit] = card;
    const suits = [suit, SUIT_SIGNS[suit], SUIT_NAMES[suit], SUIT_NAMES[suit].slice(0, -1)];
    return [rank, NAMES[rank] ?? rank].some((start) =>
      suits.some((end) => (start + end).toLowerCase() === typed),
    );
  });
}

/** "open, classic or wasp". */
export const ruleSetNames = () =>
  Object.keys(RULE_SETS)
    .join(", ")
    .replace(/, (?!.*,)/, " or ");

/** Why there is nothing to deal. @param {import("./rules.js").Position} position */
export const whyNoDeal = ({ reserve }) =>
  reserve.length ? "Each card of this reserve moves by itself." : "The reserve is spent.";

/** @param {string | null} deal */
export const dealName = (deal) => (deal ? `Deal ${deal}` : "Your position");

/** @type {(obstacle: import("./rules.js").Obstacle, card: string) => string} */
export function describeObstacle(obstacle, card) {
  const name = cardLabel(card);
  const target = cardLabel(targetOf(card));
  return {
    unseen: "That card is not face up.",
    placed: `${name} is already on ${target}.`,
    "same-column": `${name} needs ${target}, which is in the same column.`,
    covered: `${name} needs ${target}, which is covered.`,
    "target-unseen": `${name} needs ${target}, which is not showing yet.`,
    "target-spare": `${name} needs ${target}, which is still in the reserve.`,
    "no-space": "A King needs an empty column.",
    "king-on-card": "A King moves only to an empty column.",
    "not-king": "Only a King enters an empty column.",
    "on-ace": "Nothing lands on an Ace.",
    "wrong-suit": `Wrong suit: ${name} goes only on ${target}.`,
    "wrong-rank": `Wrong rank: ${name} goes only on ${target}.`,
  }[obstacle];
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "4:07" or "1:04:07". @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
