/** What is known of a game besides its moves. */

import { readRival } from "./rival.js";

/**
 * @typedef {object} Notes
 * @property {string} [grade] One of `LEVELS`, if it was dealt as winnable.
 * @property {string} [daily] A daily deal's date, as 2026-01-31.
 * @property {boolean} [winnable] Whether its start can be won, if that is known.
 * @property {string} [result] Names its result, from the player's first move. Forks share it.
 * @property {number} [forkedAt] When it parted from another line of the same game.
 * @property {string[]} [hinted] The moves that the coach gave, each after the number of moves before it.
 * @property {string[]} [unaided] Its moves as they stood at the first help.
 * @property {string} [rival] A friend's result on this deal, as a link holds it.
 */

/** Those of the catalogue and the puzzles. An expert deal is a hard one that the fair player wins. */
export const GRADES = ["easy", "medium", "hard"];
export const LEVELS = [...GRADES, "expert"];

/** @param {unknown} value */
export const isId = (value) => typeof value === "string" && /^\w{1,20}$/.test(value);

/** @param {unknown} value */
export const isDate = (value) =>
  typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;

/** @param {unknown} value */
export const areMoves = (value) =>
  Array.isArray(value) && value.every((move) => typeof move === "string");

/** @type {Record<keyof Notes, (value: any) => boolean>} */
const VALID = {
  grade: (value) => LEVELS.includes(value),
  daily: isDate,
  winnable: (value) => typeof value === "boolean",
  result: isId,
  forkedAt: Number.isInteger,
  hinted: areMoves,
  unaided: areMoves,
  rival: (value) => typeof value === "string" && Boolean(readRival(value)),
};

/** The sound notes among stored ones. @type {(stored: Record<string, unknown>) => Notes} */
export function readNotes(stored) {
  const sound = Object.entries(VALID).filter(([name, isValid]) => isValid(stored[name]));
  return Object.fromEntries(sound.map(([name]) => [name, stored[name]]));
}

/** A player who was dealt a winnable game, or sent a won one, knows that much. @param {{notes: Notes}} game */
export const knownOf = ({ notes }) => ({
  winnable: Boolean(notes.grade ?? notes.rival),
  hinted: notes.hinted,
});

/** The note that the coach has given this line too. @type {(notes: Notes, played: number, line: string[]) => Notes} */
export const withHints = ({ hinted = [] }, played, line) => ({
  hinted: [...new Set([...hinted, ...line.map((move, i) => `${played + i} ${move}`)])],
});

/** @type {(notes: Notes, played: number, move: string) => boolean} */
export const wasHinted = ({ hinted = [] }, played, move) => hinted.includes(`${played} ${move}`);
