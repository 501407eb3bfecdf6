/**
 * How the parts of the page hear of each other.
 *
 * @import {Position} from "./rules.js"
 *
 * @typedef {object} Change
 * @property {"new" | "moved" | "undone" | "redone" | "restarted" | "jumped"} kind
 * @property {string | null} step The move or restart that was made, taken back or made again.
 * @property {Position} before
 * @property {Position} after
 * @property {string[]} flipped Cards that turned up.
 * @property {string[]} collected Suits that left.
 *
 * @typedef {{move: string | null, text: string}} Hint
 *
 * @typedef {object} Events
 * @property {Change} change The game changed, and is saved.
 * @property {Change} won Follows the change that reached a won position by a move or Redo.
 * @property {{card: string | null, text: string}} refusal
 * @property {Hint & {askedAt: number}} hint
 * @property {{key: string, value: string | boolean}} setting
 * @property {null} coach The browser has refused to run the coach.
 * @property {null} drawn The board's elements are up to date.
 * @property {null} leaving The game in hand is about to be put away.
 */

/** @type {Map<string, Set<(detail: any) => void>>} */
const listeners = new Map();

/**
 * Listens to an event, until the function returned is called.
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(detail: Events[Name]) => void} listener
 */
export function on(name, listener) {
  const group = listeners.get(name) ?? new Set();
  listeners.set(name, group.add(listener));
  return () => group.delete(listener);
}

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {Events[Name]} detail
 */
export function emit(name, detail) {
  for (const listener of listeners.get(name) ?? []) {
    try {
      listener(detail);
    } catch (error) {
      // One broken feature must not stop the game.
      reportError(error);
    }
  }
}
