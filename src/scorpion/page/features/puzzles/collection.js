/** The puzzles that ship with the page, and those made from the player's own mistakes. */

import { createGame, positionOf, startAt } from "../../engine/game.js";
import { settled } from "../../engine/rules.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id Its number, or the id of the mistake that it comes from.
 * @property {"lose" | "win" | "mistake"} kind
 * @property {string} cause
 * @property {string} [grade]
 * @property {string} rules
 * @property {string} deal
 * @property {string[]} moves From the deal to the puzzle.
 * @property {string} trap A move that loses it.
 * @property {boolean} [keepsFaceDown] Whether its face-down cards stay so.
 */

const HEADING = "scorpion-puzzles: 1";

/** @param {Response} response @returns {Promise<Puzzle[]>} */
export async function readPuzzles(response) {
  const [heading, ...lines] = (await response.text()).trim().split(/\r?\n/);
  if (heading !== HEADING) throw new Error(response.url);
  return lines.map((line, i) => {
    const [kind, cause, grade, , deal, trap, ...moves] = line.split(" ");
    return /** @type {Puzzle} */ ({
      id: `${i + 1}`,
      kind,
      cause,
      grade,
      rules: "open",
      deal,
      moves,
      trap,
    });
  });
}

/** @type {(mistake: import("../../store/learning.js").Mistake) => Puzzle} */
export const puzzleOf = ({ id, cause, rules, deal, moves }) => ({
  id,
  kind: "mistake",
  cause,
  rules,
  deal,
  moves: moves.slice(0, -1),
  trap: moves[moves.length - 1],
});

/** Throws if its moves are not legal. @type {(puzzle: Puzzle, steps?: string[]) => import("../../engine/game.js").Game} */
export function gameOf({ id, rules, deal, moves, keepsFaceDown }, steps = []) {
  const position = positionOf(createGame({ rules, deal, steps: moves }));
  const start = keepsFaceDown
    ? position
    : settled({ ...position, faceDown: position.faceDown.map(() => 0) });
  return createGame({ id: `puzzle_${id}`, rules, start: startAt(start), steps });
}
