/** Whether the rest of a game is plain: all in sight, and won by forced or harmless moves. */

import { isIdle } from "./idle.js";
import { applyMove, canDeal, isKing, legalMoves, readMove, targetOf } from "./rules.js";

/** @import {Position} from "./rules.js" */

/** @param {Position} position */
function harmlessMove(position) {
  const { columns, reserve } = position;
  const sorted = columns.filter((cards) =>
    cards.every((card, row) => isKing(card) || cards[row - 1] === targetOf(card)),
  );
  const spaces = columns.filter((cards) => !cards.length).length;
  const looseKings = [...columns.flatMap((cards) => cards.slice(1)), ...reserve].filter(
    isKing,
  ).length;
  const moves = legalMoves(position).filter((move) => !isIdle(position, move));
  if (moves.length === 1) return moves[0];
  return moves.find((move) =>
    readMove(move).column === undefined
      ? sorted.some((cards) => cards.at(-1) === targetOf(move))
      : isKing(move) && spaces >= looseKings,
  );
}

/** The moves to the win, or null if the rest is not plain. @type {(position: Position) => string[] | null} */
export function plainFinish(position) {
  if (canDeal(position) || position.hidden.some(Boolean)) return null;
  if (position.runs.length === 4) return [];
  const move = harmlessMove(position);
  const next = move && applyMove(position, move);
  const rest = next && plainFinish(next);
  return move && rest ? [move, ...rest] : null;
}
