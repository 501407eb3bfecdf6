/** The simple hint: one move ahead, using only the cards that show. */

import { destinations, isShift, legalMoves, locate, readMove, statusOf } from "./rules.js";
import { describeMove } from "./words.js";

/** @import {Position} from "./rules.js" */

/** Turning a card up, opening a move, emptying a column, any other, dealing. @type {(position: Position, move: string) => number} */
function meritOf(position, move) {
  const from = locate(position, readMove(move).card);
  if (!from) return 0;
  if (from.row === 0) return 2;
  if (from.row === position.hidden[from.column]) return 4;
  const columns = position.columns.with(
    from.column,
    position.columns[from.column].slice(0, from.row),
  );
  const opensMove = columns
    .flat()
    .some((card) => destinations({ ...position, columns }, card).includes(from.column));
  return opensMove ? 3 : 1;
}

/** @type {(position: Position) => import("./events.js").Hint} */
export function simpleHint(position) {
  const [move] = legalMoves(position)
    .filter((candidate) => !isShift(position, candidate))
    .sort((a, b) => meritOf(position, b) - meritOf(position, a));
  if (move) return { move, text: describeMove(move) };
  return { move: null, text: statusOf(position) === "won" ? "You have won." : "No move is left." };
}
