/** What is known of a game besides its moves. */

/**
 * @typedef {object} Notes
 * @property {string} [grade] One of `GRADES`, if it was dealt as winnable.
 * @property {string} [daily] A daily deal's date, as 2026-01-31.
 * @property {boolean} [winnable] Whether its start can be won, if that is known.
 * @property {string} [result] Names its result, from the player's first move. Forks share it.
 */

export const GRADES = ["easy", "medium", "hard"];

/** @param {unknown} value */
export const isId = (value) => typeof value === "string" && /^\w{1,20}$/.test(value);

/** @param {unknown} value */
export const isDate = (value) =>
  typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;

/** @type {Record<keyof Notes, (value: any) => boolean>} */
const VALID = {
  grade: (value) => GRADES.includes(value),
  daily: isDate,
  winnable: (value) => typeof value === "boolean",
  result: isId,
};

/** The sound notes among stored ones. @type {(stored: Record<string, unknown>) => Notes} */
export function readNotes(stored) {
  const sound = Object.entries(VALID).filter(([name, isValid]) => isValid(stored[name]));
  return Object.fromEntries(sound.map(([name]) => [name, stored[name]]));
}
