/** Moves, games and dates, as lists and hints name them. */

import { DEAL, readMove, targetOf } from "./rules.js";
import { cardLabel, dealName } from "./words.js";

/** "8♥" or "K♠ to 3". @type {(move: string, reserveLabel: string) => string} */
export function moveLabel(move, reserveLabel) {
  if (move === DEAL) return reserveLabel;
  const { card, column } = readMove(move);
  return cardLabel(card) + (column === undefined ? "" : ` to ${column + 1}`);
}

/** @type {(deal: string | null, daily?: string | null) => string} */
export const gameName = (deal, daily) => (daily ? `Daily ${daily}` : dealName(deal));

/** "25 Dec", as the player's language has it. @param {number} time */
export const shortDate = (time) =>
  new Date(time).toLocaleDateString([], { day: "numeric", month: "short" });

/** @param {string} move */
export function describeMove(move) {
  if (move === DEAL) return "Deal the reserve.";
  const { card, column } = readMove(move);
  const where =
    column === undefined ? `onto ${cardLabel(targetOf(card))}` : `to column ${column + 1}`;
  return `Move ${cardLabel(card)} ${where}.`;
}
