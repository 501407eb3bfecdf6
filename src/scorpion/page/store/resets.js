/** Resets of the statistics. Each names the results that it clears and removes none, so it can be undone. */

import { newId } from "../engine/game.js";
import { isId } from "../engine/notes.js";
import { RULE_SETS } from "../engine/rule-sets.js";

/**
 * @import {Result} from "./results.js"
 * @typedef {{id: string, at: number, rules: string, wins: string[], losses: string[], undone: boolean}} Reset
 *   One of its `losses` counts again if it is won.
 */

/** @param {string} id */
export const keyOfReset = (id) => `reset:${id}`;

/** @param {any} data @returns {data is Reset} */
export const isReset = (data) =>
  isId(data?.id) &&
  new Date(data.at).getTime() === data.at &&
  Object.keys(RULE_SETS).includes(data.rules) &&
  [data.wins, data.losses].every((ids) => Array.isArray(ids) && ids.every(isId)) &&
  typeof data.undone === "boolean";

/** @type {(rules: string, cleared: Result[], id?: string, at?: number) => Reset} */
export function resetOf(rules, cleared, id = newId(), at = Date.now()) {
  const ids = (/** @type {boolean} */ won) =>
    cleared.filter(({ status }) => (status === "won") === won).map((result) => result.id);
  return { id, at, rules, wins: ids(true), losses: ids(false), undone: false };
}

/** @param {import("./storage.js").Storage} storage */
export function createResets(storage) {
  /** The oldest first. @type {() => Reset[]} */
  const all = () => storage.dated(keyOfReset(""), isReset);
  const inForce = () => all().filter(({ undone }) => !undone);

  return {
    all,

    /** @param {Reset} reset */
    add: (reset) => storage.write(keyOfReset(reset.id), reset),

    /** @param {string} rules */
    latest: (rules) =>
      inForce()
        .filter((reset) => reset.rules === rules)
        .at(-1),

    /** Those that no reset has cleared. @param {Result[]} results */
    spared(results) {
      const resets = inForce();
      const wins = new Set(resets.flatMap((reset) => reset.wins));
      const losses = new Set(resets.flatMap((reset) => reset.losses));
      return results.filter(
        ({ id, status }) => !wins.has(id) && (status === "won" || !losses.has(id)),
      );
    },
  };
}
