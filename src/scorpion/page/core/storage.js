/** Versioned JSON in localStorage. What the browser refuses lasts as long as the page. */

/** @typedef {ReturnType<typeof createStorage>} Storage */

const PREFIX = "scorpion:";
const VERSION = 1;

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

/** @param {import("./events.js").Events} events */
export function createStorage(events) {
  const { unsaved: carried, ...entry } = history.state ?? {};
  /** What the browser would not take. @type {Map<string, string>} */
  const unsaved = new Map(carried);
  if (carried) history.replaceState(entry, "");
  let saving = true;

  /** Offers the browser all that it has not yet taken. */
  function flush() {
    for (const [key, text] of unsaved) if (store(key, text)) unsaved.delete(key);
    if (saving === !unsaved.size) return;
    saving = !saving;
    events.emit("saving", saving);
  }

  flush();

  // A page that was hidden, frozen or kept for the Back button may have missed a `storage` event.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, () => events.emit("stored", null), { capture: true });
  }

  return {
    isSaving: () => saving,

    /** Reloads at an address, with all that is unsaved. Says whether the tab's history could hold that. @param {URL} address */
    reloadAt(address) {
      attempt(() => history.replaceState({ ...history.state, unsaved }, "", address));
      if (unsaved.size && !history.state?.unsaved) return false;
      if (location.href === address.href) location.reload();
      else location.replace(address);
      return true;
    },

    /** @param {string} key */
    read: (key) => readStored(key, unsaved.get(key)),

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

    /** @param {string} start */
    keysStarting(start) {
      const stored = (attempt(() => Object.keys(localStorage)) ?? [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
      return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
    },
  };
}
