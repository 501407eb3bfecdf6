/**
 * How the parts of the page hear of each other. A change of the game is told in three phases, so
 * that no listener has to come before another: `changing`, `show` and `change`.
 *
 * @import {Position} from "../engine/rules.js"
 *
 * @typedef {object} Change
 * @property {"new" | "reloaded" | "moved" | "finished" | "undone" | "redone" | "restarted" | "jumped"
 *   | "returned" | "caught-up" | "aside" | "back"} kind The last four are Redo after a rewind, play in
 *   another tab, and going to an aside and back.
 * @property {boolean} fresh Whether the cards are those of another game.
 * @property {string | null} step The move or restart that was made, taken back or made again.
 * @property {boolean} automatic Whether the page made the move for the player.
 * @property {Position} before
 * @property {Position} after
 * @property {string[]} flipped Cards that turned up.
 * @property {string[]} collected Suits that left.
 *
 * @typedef {{move: string | null, text: string}} Hint
 *
 * @typedef {object} Details
 * @property {null} ready The first game is on the table.
 * @property {null} changing The game has changed: put away what was about the old position.
 * @property {Change} show The board draws the new position.
 * @property {Change} change The new position is saved and drawn.
 * @property {null} noted More is known of the player's game, or of earlier ones.
 * @property {null} drawn The board's elements are up to date.
 * @property {{card: string | null, text: string}} refusal
 * @property {Hint & {askedAt: number}} hint
 * @property {null} setting A setting has changed, here or in another tab.
 * @property {null} saving The browser has begun, or ceased, to keep all that it is given.
 * @property {null} stored What is stored may have changed, as in another tab.
 * @property {import("../engine/game.js").Game} setback The player has been told that this game is lost.
 * @property {null} coach The browser has refused to run the coach.
 *
 * @typedef {ReturnType<typeof createEvents>} Events
 */

/** Whether a change opens another of the player's games. @param {Change} change */
export const opensGame = ({ kind }) => kind === "new" || kind === "reloaded";

export function createEvents() {
  /** @type {Map<string, Set<(detail: any) => void>>} */
  const listeners = new Map();

  return {
    /**
     * Listens to an event, until the function returned is called.
     * @template {keyof Details} Name
     * @param {Name} name
     * @param {(detail: Details[Name]) => void} listener
     */
    on(name, listener) {
      const group = listeners.get(name) ?? new Set();
      listeners.set(name, group.add(listener));
      return () => group.delete(listener);
    },

    /**
     * @template {keyof Details} Name
     * @param {Name} name
     * @param {Details[Name]} detail
     */
    emit(name, detail) {
      for (const listener of listeners.get(name) ?? []) {
        try {
          listener(detail);
        } catch (error) {
          // One broken feature must not stop the game.
          reportError(error);
        }
      }
    },
  };
}
