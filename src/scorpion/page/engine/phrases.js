/** Moves and refusals, as messages. */

import { message } from "./message.js";
import { faceOf, hasLookalikes, hasSeveralTargets, RULE_SETS, targetFaces } from "./rule-sets.js";
import { DEAL, readMove, routeOf, showing, targetOf } from "./rules.js";

/** @import {Position} from "./rules.js" */

/**
 * A card as any message takes it. Where cards look alike it has its column: "8H2", or "8H2.1" for
 * the first of several there, or "8H2.0" if it is face down. The reserve is column 0.
 * @type {(position: Position, card: string) => string}
 */
export function cardArgument(position, card) {
  const face = faceOf(position.rules, card);
  const column = position.columns.findIndex((cards) => cards.includes(card));
  if (!hasLookalikes(position.rules)) return face;
  if (column < 0) return position.reserve.includes(card) ? `${face}0` : face;
  const alike = showing(position, column, face);
  const nth = alike.indexOf(card) + 1;
  return `${face}${column + 1}${nth === 1 && alike.length === 1 ? "" : `.${nth}`}`;
}

/**
 * The arguments by which any message names a move.
 * @param {string} move
 * @param {Position} [before] Tells the first of several cards that look alike from the others.
 */
export function moveArguments(move, before) {
  if (move === DEAL) return { way: "reserve" };
  const { card, column } = readMove(move);
  if (column === undefined) return { way: "card", card, target: targetOf(card) };
  const named = before ? cardArgument(before, routeOf(before, move).card) : move.split("-")[0];
  return { way: "column", card: named, column: column + 1 };
}

/** @type {(obstacle: import("./rules.js").Obstacle, card: string, rules?: string) => import("./message.js").Message} */
export function refusal(obstacle, card, rules = "open") {
  const id = `refusal-${obstacle}`;
  if (!hasSeveralTargets(rules)) return message(id, { card, target: targetOf(card) });
  const targets = targetFaces(rules, card).map((face) => message("card", { card: face }));
  return message(id, { card: faceOf(rules, card), targets: { anyOf: targets } });
}

/** Why there is nothing to deal. @param {Position} position */
export const whyNoDeal = ({ reserve }) =>
  message(reserve.length ? "refusal-reserve-spare" : "refusal-reserve-spent");

export const ruleSetNames = () => ({ anyOf: Object.keys(RULE_SETS) });
