/** Versioned JSON in localStorage. Where the browser refuses, it lasts as long as the page. */

const PREFIX = "scorpion:";
const VERSION = 1;

/** What the browser would not take. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * The value under a key; undefined if it is absent, damaged or of another version.
 * @param {string} key
 * @returns {any}
 */
export function read(key) {
  return attempt(() => {
    const stored = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
    return stored.version === VERSION ? stored.value : undefined;
  });
}

/** Stores a value, and says whether it will outlast the page. @type {(key: string, value: unknown) => boolean} */
export function write(key, value) {
  const text = JSON.stringify({ version: VERSION, value });
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysStarting(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}
