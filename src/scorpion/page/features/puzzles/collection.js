/** The puzzles that ship with the page, and those made from the player's own mistakes. */

import { alternated, runOf, suitsOf } from "../../engine/cards.js";
import { createGame, positionOf, startAt, takeStep } from "../../engine/game.js";
import { RULE_SETS } from "../../engine/rule-sets.js";
import { DEAL, legalMoves, moveTo, routeOf } from "../../engine/rules.js";

/**
 * @import {Game} from "../../engine/game.js"
 *
 * @typedef {object} Listed
 * @property {string} id Its number, or the id of the mistake that it comes from.
 * @property {"lose" | "win" | "best" | "mistake"} kind
 * @property {string} [habit]
 * @property {string} [grade]
 * @property {string} rules
 * @property {string} deal
 * @property {string[]} moves From the deal to the puzzle.
 * @property {string} trap A wrong move.
 * @property {boolean} [winnable] Whether the player knew that the deal could be won.
 *
 * @typedef {Listed & {start: import("../../engine/game.js").Start, history?: Game}} Puzzle
 *   A mistake is judged with the `history` that the player had.
 */

const HEADING = "scorpion-puzzles: 2";
/** By the cause of a loss, under which a face-up puzzle is listed. @type {Record<string, string>} */
export const HABIT_OF = { target: "keep-unburied", space: "keep-spaces", reserve: "hold-reserve" };

/** @param {Response} response @returns {Promise<Listed[]>} */
export async function readPuzzles(response) {
  const [heading, ...lines] = (await response.text()).trim().split(/\r?\n/);
  if (heading !== HEADING) throw new Error(response.url);
  return lines.map((line, i) => {
    const [title, cause, grade, , deal, trap, ...moves] = line.split(" ");
    const [kind, rules = "open"] = title.split(":");
    const habit = HABIT_OF[cause] ?? cause;
    return /** @type {Listed} */ ({ id: `${i + 1}`, kind, habit, grade, rules, deal, moves, trap });
  });
}

/** @type {(mistake: import("../../store/learning.js").Mistake) => Listed} */
export const listingOf = ({ id, rules, deal, moves, winnable }) => ({
  id,
  kind: "mistake",
  rules,
  deal,
  moves: moves.slice(0, -1),
  trap: moves[moves.length - 1],
  winnable,
});

/** A `best` puzzle gives each move's place among the legal ones. @param {Listed} listed */
function spelledOut({ rules, deal, moves }) {
  const game = createGame({ rules, deal });
  for (const place of moves) takeStep(game, legalMoves(positionOf(game)).sort()[Number(place)]);
  return game.steps;
}

/**
 * Two Suits is Scorpion Tail with the cards renamed, so its puzzles serve there in Tail's own cards.
 * Throws if the moves are not legal.
 * @type {(listed: Listed, onTable: string) => Puzzle}
 */
export function laidOut(listed, onTable) {
  const { kind, rules, deal, trap } = listed;
  const moves = kind === "best" ? spelledOut(listed) : listed.moves;
  const history = createGame({ rules, deal, steps: [...moves, trap], cursor: moves.length });
  const position = positionOf(history);
  if (kind === "mistake") return { ...listed, start: startAt(position), history };
  if (RULE_SETS[rules].suits !== "two" || RULE_SETS[onTable].suits !== "alternating")
    return { ...listed, start: startAt(position) };
  const twin = {
    rules: onTable,
    columns: position.columns.map((cards) => cards.map(alternated)),
    faceDown: position.faceDown,
    reserve: position.reserve.map(alternated),
    runs: position.runs.map((run) => suitsOf(runOf(run).map(alternated))),
  };
  const { card, column } = routeOf(position, trap);
  const renamed = trap === DEAL ? trap : moveTo(twin, alternated(card), column);
  return { ...listed, rules: onTable, start: startAt(twin), trap: renamed };
}

/** @type {(puzzle: Puzzle, steps?: string[]) => Game} */
export const gameOf = ({ id, rules, start }, steps = []) =>
  createGame({ id: `puzzle_${id}`, rules, start, steps });
