/** A game: its start and its history. Restart is a step like any move, so Undo takes it back. */

import { readDealNumber } from "./deals.js";
import { readNotes } from "./notes.js";
import {
  applyMove,
  DEAL,
  dealPosition,
  isPosition,
  obstacle,
  RULE_SETS,
  readMove,
} from "./rules.js";
import { describeObstacle, ruleSetNames, whyNoDeal } from "./words.js";

/**
 * @import {Piles, Position} from "./rules.js"
 *
 * @typedef {object} GameData What is saved.
 * @property {string} id
 * @property {string} rules
 * @property {string | null} deal Null for a game that starts from a position.
 * @property {Piles | null} start Null for a game that starts from a deal number.
 * @property {string[]} steps Moves and restarts, those that Redo would bring back included.
 * @property {number} cursor How many of the steps are in effect.
 * @property {number} elapsed Milliseconds of play.
 * @property {string[]} assists The kinds of help used, such as "undo" and "hint".
 * @property {import("./notes.js").Notes} notes
 *
 * @typedef {GameData & {positions: Position[]}} Game `positions[n]` follows n steps.
 *
 * @typedef {object} Course The way from the start to the current position.
 * @property {string[]} moves
 * @property {Position[]} positions The start, and the position after each move.
 * @property {Position} position The last of them.
 */

export const RESTART = "restart";
export const MAX_STEPS = 10000;

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");

/**
 * Builds a game by replaying its steps. Throws an Error that names the cause if the data is bad.
 * @param {Partial<GameData>} data
 * @returns {Game}
 */
export function createGame(data) {
  const { id = newId(), rules = "open", deal = null, start = null, steps = [] } = data;
  const { cursor = steps.length, elapsed = 0, assists = [], notes = {} } = data;
  if (!Object.hasOwn(RULE_SETS, rules)) throw new Error(`the rules must be ${ruleSetNames()}`);
  const laidOut = /** @type {Position} */ ({ ...start, rules });
  if (deal === null ? !isPosition(laidOut) : readDealNumber(deal) !== deal) {
    throw new Error("the game has no valid deal number or position");
  }
  const positions = [deal === null ? laidOut : dealPosition(deal, rules)];
  /** @type {Game} */
  const game = { id, rules, deal, start, steps: [], cursor: 0, elapsed, assists, notes, positions };
  for (const [i, step] of steps.entries()) {
    if (takeStep(game, step)) continue;
    throw new Error(`move ${i + 1}, ${step}, is not legal${whyNot(positions[i], step)}`);
  }
  const sound = Number.isInteger(cursor) && positions[cursor] && Number.isFinite(elapsed);
  if (!sound || !Array.isArray(assists) || !(notes instanceof Object)) {
    throw new Error("the game's history is damaged");
  }
  return { ...game, cursor, assists: assists.map(String), notes: readNotes(notes) };
}

/** @type {(position: Position, move: string) => string} */
function whyNot(position, move) {
  if (move === DEAL) return `. ${whyNoDeal(position).slice(0, -1)}`;
  const { card, column } = readMove(move);
  if (column !== undefined && !position.columns[column]) return ". There is no such column";
  const cause = obstacle(position, card, column);
  return cause ? `. ${describeObstacle(cause, card).slice(0, -1)}` : "";
}

/** @param {Game} game */
export const positionOf = (game) => game.positions[game.cursor];

/** The moves from the start to the current position. @param {GameData} game */
export function movesOf({ steps, cursor }) {
  const taken = steps.slice(0, cursor);
  return taken.slice(taken.lastIndexOf(RESTART) + 1);
}

/** @type {(steps: string[], start: string[]) => boolean} */
export const startsWith = (steps, start) => start.every((step, i) => step === steps[i]);

/** A copy, which later play leaves as it is. @type {(game: Game) => Course} */
export function courseOf(game) {
  const moves = movesOf(game);
  const positions = game.positions.slice(game.cursor - moves.length, game.cursor + 1);
  return { moves, positions, position: positionOf(game) };
}

/** A copy to play with, which leaves the game as it is. @type {(game: Game) => Game} */
export const copyOfGame = (game) => ({
  ...game,
  steps: [...game.steps],
  positions: [...game.positions],
  assists: [...game.assists],
  notes: { ...game.notes },
});

/** Takes a step if it is legal, and says whether it was. @type {(game: Game, step: string) => boolean} */
export function takeStep(game, step) {
  const next = step === RESTART ? game.positions[0] : applyMove(positionOf(game), step);
  if (!next) return false;
  game.steps.splice(game.cursor, Infinity, step);
  game.positions.splice(++game.cursor, Infinity, next);
  return true;
}
