/** Remembered choices. Each is mirrored on <html> as `data-KEY`, for style sheets to follow. */

import { emit } from "./events.js";
import { read, write } from "./storage.js";

/**
 * @template {string | boolean} Value
 * @param {string} key Lower case, with hyphens.
 * @param {Value} initial
 * @param {Value[]} allowed
 */
export function createSetting(key, initial, allowed) {
  const stored = read(`setting:${key}`);
  /** @type {Value} */
  let current = allowed.includes(stored) ? stored : initial;
  const mirror = () => document.documentElement.setAttribute(`data-${key}`, String(current));
  mirror();
  return {
    get: () => current,
    /** @param {Value} value */
    set(value) {
      current = value;
      write(`setting:${key}`, value);
      mirror();
      emit("setting", { key, value });
    },
  };
}
