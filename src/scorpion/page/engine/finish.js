/** Whether the rest of a game is obvious: all in sight, and won by forced or harmless moves. */

import { isReversible } from "./reversible.js";
import { fits } from "./rule-sets.js";
import { applyMove, canDeal, isKing, legalMoves, routeOf } from "./rules.js";
import { wayForward } from "./status.js";

/** @import {Position} from "./rules.js" */

/** @param {Position} position */
function harmlessMove(position) {
  const { rules, columns, reserve } = position;
  const sorted = columns.filter((cards) =>
    cards.every((card, row) => isKing(card) || fits(rules, card, cards[row - 1])),
  );
  const spaces = columns.filter((cards) => !cards.length).length;
  const looseKings = [...columns.flatMap((cards) => cards.slice(1)), ...reserve].filter(
    isKing,
  ).length;
  const moves = legalMoves(position).filter((move) => !isReversible(position, move));
  if (moves.length <= 1) return wayForward(position);
  return moves.find((move) => {
    const onto = columns[routeOf(position, move).column];
    return onto.length ? sorted.includes(onto) : isKing(move) && spaces >= looseKings;
  });
}

/** The moves to the win, or null if the rest is not obvious. @type {(position: Position) => string[] | null} */
export function obviousFinish(position) {
  if (canDeal(position) || position.faceDown.some(Boolean)) return null;
  if (position.runs.length === 4) return [];
  const move = harmlessMove(position);
  const next = move && applyMove(position, move);
  const rest = next && obviousFinish(next);
  return move && rest ? [move, ...rest] : null;
}
