/** Versioned JSON in localStorage. What the browser refuses lasts as long as the page. */

import { attempt } from "../engine/attempt.js";

/** @typedef {ReturnType<typeof createStorage>} Storage */

const PREFIX = "scorpion:";
const VERSION = 1;

/** Says whether the browser took it. @type {(key: string, text: string) => boolean} */
const store = (key, text) =>
  attempt(() => localStorage.setItem(PREFIX + key, text) ?? true) ?? false;

/** @param {unknown} value */
const versioned = (value) => JSON.stringify({ version: VERSION, value });

/**
 * The value under a key; undefined if it is absent, damaged or of another version.
 * @type {(key: string, text?: string) => any}
 */
export const readStored = (key, text) =>
  attempt(() => {
    const stored = JSON.parse(text ?? localStorage.getItem(PREFIX + key) ?? "");
    return stored.version === VERSION ? stored.value : undefined;
  });

/** How this page was reached, such as "navigate" or "reload". */
export const arrival = () =>
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]
    ?.type;

/**
 * A window's name is all that outlasts a reload in a sandbox. Another site can name a window that
 * it opens, so where there is storage to spoil only a reload is believed.
 * @returns {[string, string][]}
 */
function takeCarried() {
  const { name, unsaved } = attempt(() => JSON.parse(window.name)) ?? {};
  if (!Array.isArray(unsaved)) return [];
  window.name = name;
  return arrival() === "reload" || window.origin === "null" ? unsaved : [];
}

/** @param {import("./events.js").Events} events */
export function createStorage(events) {
  /** What the browser would not take. @type {Map<string, string>} */
  const unsaved = new Map(takeCarried());
  let saving = true;

  /** Offers the browser all that it has not yet taken. */
  function flush() {
    for (const [key, text] of unsaved) if (store(key, text)) unsaved.delete(key);
    if (saving === !unsaved.size) return;
    saving = !saving;
    events.emit("saving", null);
  }

  flush();

  // A page that was hidden, frozen or kept for the Back button may have missed a `storage` event.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, () => events.emit("stored", null), { capture: true });
  }

  /** @param {string} key */
  const read = (key) => readStored(key, unsaved.get(key));

  /** @param {string} start */
  function keysStarting(start) {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
  }

  return {
    isSaving: () => saving,

    /** Reloads at an address, with all that is unsaved. @param {URL} address */
    reloadAt(address) {
      if (unsaved.size) window.name = JSON.stringify({ name: window.name, unsaved: [...unsaved] });
      attempt(() => history.replaceState(history.state, "", address));
      if (location.href === address.href) location.reload();
      else location.replace(address);
    },

    read,

    /** @type {(key: string, value: unknown) => void} */
    write(key, value) {
      unsaved.set(key, versioned(value));
      flush();
    },

    /** Stores all of these or none, and says which. @param {Map<string, unknown>} values */
    writeAll(values) {
      /** @type {[string, string | null][]} */
      const replaced = [];
      for (const [key, value] of values) {
        const before = attempt(() => localStorage.getItem(PREFIX + key)) ?? null;
        if (!store(key, versioned(value))) break;
        replaced.unshift([key, before]);
      }
      const whole = replaced.length === values.size;
      for (const [key, before] of replaced) {
        if (whole) unsaved.delete(key);
        else if (before === null) localStorage.removeItem(PREFIX + key);
        else store(key, before);
      }
      flush();
      return whole;
    },

    /** @param {string} key */
    remove(key) {
      unsaved.delete(key);
      attempt(() => localStorage.removeItem(PREFIX + key));
      flush();
    },

    keysStarting,

    /**
     * The sound values under the keys that start so, the oldest first.
     * @type {(start: string, isSound: (value: any, id: string) => boolean) => any[]}
     */
    dated: (start, isSound) =>
      keysStarting(start)
        .map((key) => [read(key), key.slice(start.length)])
        .flatMap(([value, id]) => (isSound(value, id) ? [value] : []))
        .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1)),
  };
}
