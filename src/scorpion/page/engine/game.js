/** A game: its start and its history. Restart is a step like any move, so Undo takes it back. */

import { readDealNumber } from "./deals.js";
import { message, Problem } from "./message.js";
import { readNotes } from "./notes.js";
import { refusal, ruleSetNames, whyNoDeal } from "./phrases.js";
import { hasSeveralTargets, RULE_SETS } from "./rule-sets.js";
import {
  applyMove,
  cardsShowing,
  DEAL,
  dealPosition,
  destinations,
  isPosition,
  moveTo,
  obstacle,
  readMove,
  routeOf,
} from "./rules.js";

/**
 * @import {Piles, Position} from "./rules.js"
 *
 * @typedef {Omit<Piles, "faceDown"> & {hidden: number[]}} Start A position as it is stored.
 *
 * @typedef {object} GameData What is saved.
 * @property {string} id
 * @property {string} rules
 * @property {string | null} deal Null for a game that starts from a position.
 * @property {Start | null} start Null for a game that starts from a deal number.
 * @property {string[]} steps Moves and restarts, those that Redo would bring back included.
 * @property {number} cursor How many of the steps are in effect.
 * @property {number} elapsed Milliseconds of play.
 * @property {string[]} assists The kinds of help used, such as "undo" and "hint".
 * @property {import("./notes.js").Notes} notes
 *
 * @typedef {GameData & {positions: Position[]}} Game `positions[n]` follows n steps.
 *
 * @typedef {object} Playthrough The way from the start to the current position.
 * @property {string[]} moves
 * @property {Position[]} positions The start, and the position after each move.
 * @property {Position} position The last of them.
 */

export const RESTART = "restart";
export const MAX_STEPS = 10000;

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");

/** @type {(position: Piles) => Start} */
export const startAt = ({ columns, faceDown, reserve, runs }) => ({
  columns,
  hidden: faceDown,
  reserve,
  runs,
});

/**
 * Builds a game by replaying its steps. Throws a Problem if the data is bad.
 * @param {Partial<GameData>} data
 * @returns {Game}
 */
export function createGame(data) {
  const { id = newId(), rules = "open", deal = null, start = null, steps = [] } = data;
  const { cursor = steps.length, elapsed = 0, assists = [], notes = {} } = data;
  if (!Object.hasOwn(RULE_SETS, rules))
    throw new Problem("problem-rules", { names: ruleSetNames() });
  const { hidden: faceDown, ...piles } = start ?? {};
  const laidOut = /** @type {Position} */ ({ ...piles, faceDown, rules });
  if (deal === null ? !isPosition(laidOut) : readDealNumber(deal) !== deal) {
    throw new Problem("problem-no-start");
  }
  const positions = [deal === null ? laidOut : dealPosition(deal, rules)];
  /** @type {Game} */
  const game = { id, rules, deal, start, steps: [], cursor: 0, elapsed, assists, notes, positions };
  for (const [i, step] of steps.entries()) {
    if (takeStep(game, step)) continue;
    const [meant, ...others] = movesMeant(positions[i], step);
    if (others.length) {
      const moves = { anyOf: [meant, ...others] };
      throw new Problem("problem-several-moves", { number: i + 1, move: step, moves });
    }
    if (meant && takeStep(game, meant)) continue;
    const reason = whyNot(positions[i], step);
    const id = reason ? "problem-illegal-move.because" : "problem-illegal-move";
    throw new Problem(id, { number: i + 1, move: step, reason });
  }
  const sound = Number.isInteger(cursor) && positions[cursor] && Number.isFinite(elapsed);
  if (!sound || !Array.isArray(assists) || !(notes instanceof Object)) {
    throw new Problem("problem-history");
  }
  return { ...game, cursor, assists: assists.map(String), notes: readNotes(notes) };
}

/** The face-up cards that a move can mean, though it may not say which. @type {(position: Position, move: string) => string[]} */
function cardsMeant(position, move) {
  const { card, source } = readMove(move);
  if (!hasSeveralTargets(position.rules)) return [card];
  if (source !== undefined) return [routeOf(position, move).card];
  return cardsShowing(position, card);
}

/** Where a card has several targets, the legal moves that "8H" or "8H-4" can mean. @type {(position: Position, move: string) => string[]} */
function movesMeant(position, move) {
  if (!hasSeveralTargets(position.rules)) return [];
  const { column } = readMove(move);
  const moves = cardsMeant(position, move).flatMap((card) =>
    destinations(position, card)
      .filter((to) => to === (column ?? to))
      .map((to) => moveTo(position, card, to)),
  );
  return moves.sort();
}

/** @param {Position} position @param {string} move */
function whyNot(position, move) {
  if (move === DEAL) return whyNoDeal(position);
  const { column, source } = readMove(move);
  if (column !== undefined && !position.columns[column]) return message("refusal-no-such-column");
  if (source !== undefined && !hasSeveralTargets(position.rules))
    return message("refusal-names-source");
  const [card = ""] = cardsMeant(position, move);
  const cause = obstacle(position, card, column);
  return cause ? refusal(cause, card, position.rules) : undefined;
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

/** A copy, which later play leaves as it is. @type {(game: Game) => Playthrough} */
export function playthroughOf(game) {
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
