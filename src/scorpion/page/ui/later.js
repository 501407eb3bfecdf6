/** What the first screen does not need is loaded just after it, and then needs no network. */

import { on } from "../core/events.js";
import { state } from "../core/session.js";
import { say } from "./messages.js";

/** @param {() => unknown} task */
export function afterFirstDraw(task) {
  const stop = on("drawn", () => {
    stop();
    setTimeout(task);
  });
}

/**
 * Gives a function that waits for the loading, and starts it again if it failed.
 * @template Part
 * @param {() => Promise<Part>} load
 */
export function loadLater(load) {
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
}

/**
 * An action that needs a part loaded later. It lapses if the player moves on while it waits.
 * @template Part
 * @param {() => Promise<Part>} loaded
 * @param {(part: Part) => unknown} act
 */
export function whenLoaded(loaded, act) {
  const openDialog = () => document.querySelector("dialog[open]");
  return () => {
    const [revision, dialog] = [state.revision, openDialog()];
    return loaded().then(
      (part) => revision === state.revision && dialog === openDialog() && act(part),
      (error) => say(`Sorry: ${error.message}.`),
    );
  };
}
