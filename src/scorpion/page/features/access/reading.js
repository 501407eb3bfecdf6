/** Cards and columns in sentences. They tell only what shows. */

import { blockOf, isFaceUp, locate, obstacle, spareCards, targetOf } from "../../core/rules.js";
import { cardLabel, counted, describeObstacle } from "../../core/words.js";

/** @import {Position} from "../../core/rules.js" */

/** @type {(position: Position, card: string) => string} */
export function whereIs(position, card) {
  const name = cardLabel(card);
  const place = locate(position, card);
  if (position.runs.includes(card[1])) return `${name} has left with its run.`;
  if (!isFaceUp(position, card)) return `${name} is not showing yet.`;
  const above = blockOf(position, card).length - 1;
  const depth = above ? `under ${counted(above, "card")}` : "exposed";
  const cause = obstacle(position, card);
  const prospect = cause ? describeObstacle(cause, card) : "It can move.";
  const pile = place ? `column ${place.column + 1}, ${depth}` : "the reserve";
  return `${name} is in ${pile}. ${prospect}`;
}

/**
 * From the deepest card to the exposed one. A face-up reserve comes after the last column.
 * @type {(position: Position, column: number) => string}
 */
export function readColumn(position, column) {
  const { columns, hidden } = position;
  if (!columns[column]) return `Reserve: ${spareCards(position).map(cardLabel).join(", ")}.`;
  /** @type {string[][]} */
  const sequences = [];
  for (const card of columns[column].slice(hidden[column])) {
    const last = sequences.at(-1);
    if (last && last.at(-1) === targetOf(card)) last.push(card);
    else sequences.push([card]);
  }
  const parts = sequences.map(
    (cards) => cardLabel(cards[0]) + (cards[1] ? ` down to ${cardLabel(cards.at(-1))}` : ""),
  );
  if (hidden[column]) parts.unshift(`${hidden[column]} face down`);
  return `Column ${column + 1}: ${parts.join(", ") || "empty"}.`;
}
