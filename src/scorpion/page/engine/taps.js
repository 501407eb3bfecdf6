/** Where a tap sends a card. It goes by nothing but what the player can see. */

import { finishesRun } from "./reversible.js";
import { fits } from "./rule-sets.js";
import {
  blockOf,
  choiceMatters,
  destinations,
  isKing,
  isPlaced,
  moveTo,
  spacesFor,
} from "./rules.js";

/** @import {Position} from "./rules.js" */

/** The cards not yet on a target that could move next. @type {(position: Position, card: string, to: number) => string[]} */
function freeAfter(position, card, to) {
  const block = blockOf(position, card);
  const columns = position.columns.map((cards, column) => {
    const seen = cards.map((other, row) => (row < position.faceDown[column] ? "??" : other));
    return column === to ? [...seen, ...block] : seen.filter((other) => !block.includes(other));
  });
  const next = { ...position, columns };
  return columns
    .flat()
    .filter((other) => !isPlaced(next, other) && destinations(next, other).length);
}

/** How many cards at the end of a column are in order. @type {(position: Position, column: number) => number} */
function orderedAtEnd({ rules, columns, faceDown }, column) {
  const upwards = columns[column].slice(faceDown[column]).reverse();
  return upwards.findIndex((card, i) => !fits(rules, card, upwards[i + 1]));
}

/**
 * The sensible column for a card, or several if the player must choose, or none if it cannot move.
 * @type {(position: Position, card: string) => number[]}
 */
export function tapColumns(position, card) {
  const spaces = spacesFor(position, card);
  const targets = destinations(position, card).filter((column) => !spaces.includes(column));
  if (!targets.length)
    return isKing(card) && choiceMatters(position, spaces) ? spaces : spaces.slice(0, 1);
  if (targets.length === 1) return targets;
  const finishing = targets.filter((to) => finishesRun(position, moveTo(position, card, to)));
  if (finishing.length && finishing.length < targets.length) return finishing.slice(0, 1);
  // A slide gains nothing by itself, so only the player knows what it is for.
  if (isPlaced(position, card)) return targets;
  const freed = targets.map((to) => freeAfter(position, card, to));
  const [best] = targets
    .filter((_, i) => freed.flat().every((other) => freed[i].includes(other)))
    .sort((a, b) => orderedAtEnd(position, b) - orderedAtEnd(position, a));
  return best === undefined ? targets : [best];
}
