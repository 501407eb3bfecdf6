/** What the first screen does not need is loaded just after it, and then needs no network. */

/** @typedef {ReturnType<typeof createLater>} Later */

const openDialog = () => document.querySelector("dialog[open]");

/** @param {Pick<import("../app.js").App, "events" | "session" | "messages">} app */
export function createLater({ events, session, messages }) {
  /** @param {() => unknown} task */
  function afterFirstDraw(task) {
    const stop = events.on("drawn", () => {
      stop();
      setTimeout(task);
    });
  }

  return {
    afterFirstDraw,

    /**
     * Gives a function that waits for the loading, and starts it again if it failed.
     * @template Part
     * @param {() => Promise<Part>} load
     */
    part(load) {
      /** @type {Promise<Part> | null} */
      let loading = null;
      const loaded = () => {
        loading ??= load().catch((cause) => {
          loading = null;
          throw new Error("part of the game did not load, so reload the page", { cause });
        });
        return loading;
      };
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
