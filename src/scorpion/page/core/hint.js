/** The simple hint: one move ahead, using only the cards that show. */

import { isIdle } from "./idle.js";
import { describeMove } from "./labels.js";
import {
  destinations,
  isKing,
  legalMoves,
  locate,
  readMove,
  spareCards,
  statusOf,
} from "./rules.js";

/** @import {Position} from "./rules.js" */

/** Turning a card up, opening a move, emptying a column, any other, the reserve. @type {(position: Position, card: string) => number} */
function gainOf(position, card) {
  const from = locate(position, card);
  if (!from) return 0;
  if (from.row === 0) return 2;
  if (from.row === position.hidden[from.column]) return 4;
  const columns = position.columns.with(
    from.column,
    position.columns[from.column].slice(0, from.row),
  );
  const opensMove = [...columns.flat(), ...spareCards(position)].some((other) =>
    destinations({ ...position, columns }, other).includes(from.column),
  );
  return opensMove ? 3 : 1;
}

/** A card below King takes a space only when no move onto a target is left. @type {(position: Position, move: string) => number} */
function meritOf(position, move) {
  const { card, column } = readMove(move);
  const gain = gainOf(position, card);
  return column === undefined || isKing(card) ? gain : gain / 10;
}

/** @type {(position: Position) => import("./events.js").Hint} */
export function simpleHint(position) {
  const [move] = legalMoves(position)
    .filter((candidate) => !isIdle(position, candidate))
    .sort((a, b) => meritOf(position, b) - meritOf(position, a));
  if (move) return { move, text: describeMove(move) };
  return { move: null, text: statusOf(position) === "won" ? "You have won." : "No move is left." };
}
