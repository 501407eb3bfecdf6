/** The simple hint: one move ahead, using only the cards that show. */

import { isPark, isReversible } from "./reversible.js";
import { destinations, legalMoves, locate, routeOf, spareCards } from "./rules.js";
import { wayForward } from "./status.js";

/** @import {Position} from "./rules.js" */

/** Turning a card up, opening a move, emptying a column, any other, the reserve. @type {(position: Position, card: string) => number} */
function gainOf(position, card) {
  const from = locate(position, card);
  if (!from) return 0;
  if (from.row === 0) return 2;
  if (from.row === position.faceDown[from.column]) return 4;
  const columns = position.columns.map((cards, column) =>
    column === from.column ? cards.slice(0, from.row) : cards,
  );
  const opensMove = [...columns.flat(), ...spareCards(position)].some((other) =>
    destinations({ ...position, columns }, other).includes(from.column),
  );
  return opensMove ? 3 : 1;
}

/** A card below King takes a space only when no move onto a target is left. @type {(position: Position, move: string) => number} */
function meritOf(position, move) {
  const gain = gainOf(position, routeOf(position, move).card);
  return isPark(position, move) ? gain / 10 : gain;
}

/** None if the game is over. @type {(position: Position) => string | undefined} */
export function simpleHint(position) {
  const [move] = legalMoves(position)
    .filter((candidate) => !isReversible(position, candidate))
    .sort((a, b) => meritOf(position, b) - meritOf(position, a));
  return move ?? wayForward(position);
}
