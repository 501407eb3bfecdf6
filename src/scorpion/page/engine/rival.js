/** A win's result as a link carries it: seconds, moves, help and, if it is known, skill. */

/** @typedef {{elapsed: number, moves: number, help: string, skill?: number}} Score Skill is in percent. */

const FORM = /^(\d{1,8})-(\d{1,5})-(none|some|shown)(?:-(100|\d\d?))?$/;

/** @param {string[]} assists */
export const helpOf = (assists) =>
  assists.includes("solution") ? "shown" : assists.length ? "some" : "none";

/** @param {Score} score */
export const rivalText = ({ elapsed, moves, help, skill }) =>
  [Math.floor(elapsed / 1000), moves, help, skill ?? []].flat().join("-");

/** @param {string} [text] @returns {Score | undefined} */
export function readRival(text = "") {
  const [, seconds, moves, help, skill] = FORM.exec(text) ?? [];
  if (!help) return undefined;
  return { elapsed: 1000 * +seconds, moves: +moves, help, skill: skill ? +skill : undefined };
}
