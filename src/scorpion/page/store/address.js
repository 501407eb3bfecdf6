/** This tab's address and its entry in the history, which is all that a reload keeps of the tab. */

import { attempt } from "../engine/attempt.js";
import { withGame } from "../engine/links.js";
import { bookmarkOf } from "./games.js";
import { arrival } from "./storage.js";

/**
 * @import {Bookmark} from "./games.js"
 *
 * @typedef {object} Surroundings
 * @property {string | null} offer The game that Resume offers.
 * @property {Bookmark | null} partner The game that the picker of rule sets came from.
 *
 * @typedef {Partial<Bookmark & Surroundings>} Entry
 */

export function createAddress() {
  // A link to the address that the tab already shows keeps its entry, but is no reload.
  /** Kept here too, as a frame may be refused its history. @type {Entry} */
  let entry = arrival() === "navigate" ? {} : (history.state ?? {});

  return {
    entry: () => entry,

    /** @type {(game: import("../engine/game.js").GameData, surroundings?: Partial<Surroundings>) => void} */
    show(game, surroundings = {}) {
      entry = { ...entry, ...bookmarkOf(game), ...surroundings };
      attempt(() => history.replaceState(entry, "", withGame(location.href, game)));
    },
  };
}

/** Keeps an aside in the address, so that a reload returns to it. @type {(name: string, value: string | null) => void} */
export function showInAddress(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  attempt(() => history.replaceState(history.state, "", url));
}
