/** Remembered choices. Each is mirrored on <html> as `data-KEY`, for style sheets to follow. */

/** Whether the host offers an extra, such as "daily". @param {string} extra */
export const offers = (extra) => !document.documentElement.matches(`[data-without~=${extra}]`);

/** @typedef {ReturnType<typeof createSettings>} Settings */

/** @param {Pick<import("../app.js").App, "events" | "storage">} app */
export function createSettings({ events, storage }) {
  return {
    /**
     * @template {string | boolean} Value
     * @param {string} key Lower case, with hyphens.
     * @param {Value} initial Unless the host gives another, as `data-first-KEY`.
     * @param {Value[]} allowed
     */
    add(key, initial, allowed) {
      /** @type {Value} */
      let current;
      const hostsChoice = document.documentElement.getAttribute(`data-first-${key}`);
      const first = allowed.find((value) => value === hostsChoice) ?? initial;

      /** Says whether the stored value is a new one. */
      function load() {
        const [stored, before] = [storage.read(`setting:${key}`), current];
        current = allowed.includes(stored) ? stored : first;
        if (current !== before) document.documentElement.setAttribute(`data-${key}`, `${current}`);
        return current !== before;
      }

      const follow = () => load() && events.emit("setting", null);
      load();
      events.on("stored", follow);
      return {
        get: () => current,
        /** @param {Value} value */
        set(value) {
          storage.write(`setting:${key}`, value);
          follow();
        },
      };
    },
  };
}
