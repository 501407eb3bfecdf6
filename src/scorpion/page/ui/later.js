/** What the first screen does not need is loaded just after it, and then needs no network. */

import { h } from "./dom.js";

/** @typedef {ReturnType<typeof createLater>} Later */

/** Every `*.later.css` of the page, joined. */
function loadStyles() {
  const link = h("link", { rel: "stylesheet", href: "later.css" });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });
}

/**
 * Gives a function that waits for the loading, and starts it again if it failed.
 * @type {<Part>(load: () => Promise<Part>) => () => Promise<Part>}
 */
function once(load) {
  /** @type {ReturnType<typeof load> | null} */
  let loading = null;
  return () => {
    loading ??= load().catch((cause) => {
      loading = null;
      throw new Error("part of the game did not load, so reload the page", { cause });
    });
    return loading;
  };
}

const openDialog = () => document.querySelector("dialog[open]");

/** @param {Pick<import("../app.js").App, "events" | "session" | "messages">} app */
export function createLater({ events, session, messages }) {
  const styles = once(loadStyles);
  /** @type {(() => Promise<unknown>)[]} */
  const parts = [];

  const firstDraw = new Promise((resolve) => events.on("drawn", resolve));

  /** @param {() => unknown} task */
  function afterFirstDraw(task) {
    firstDraw.then(() => setTimeout(task));
  }

  return {
    afterFirstDraw,

    /** Waits until every part is installed or has failed, those that parts add too. */
    async settled() {
      for (const loaded of parts) await loaded().catch(() => {});
    },

    /**
     * Loads a part, after the styles that it may need. Gives the function that waits for it.
     * @template Part
     * @param {() => Promise<Part>} load
     */
    part(load) {
      const loaded = once(() => styles().then(load));
      parts.push(loaded);
      afterFirstDraw(() => loaded().catch(() => {}));
      return loaded;
    },

    /**
     * An action that needs a part. It lapses if the player moves on while it waits.
     * @template Part
     * @param {() => Promise<Part>} loaded
     * @param {(part: Part) => unknown} act
     */
    action: (loaded, act) => () => {
      const [signal, dialog] = [session.signal(), openDialog()];
      return loaded().then(
        (part) => !signal.aborted && dialog === openDialog() && act(part),
        (error) => messages.say(`Sorry: ${error.message}.`),
      );
    },
  };
}
