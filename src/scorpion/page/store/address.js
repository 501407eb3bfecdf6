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

/** An aside has an entry of its own, after the game's, so that Back closes it. */
const atAsideEntry = () => Boolean(history.state?.aside);

/** @type {(entry: Entry, url: string) => void} */
function write(entry, url) {
  attempt(() => history.replaceState({ ...entry, aside: atAsideEntry() }, "", url));
}

/** @param {Pick<import("../app.js").App, "events" | "session">} app */
export function createAddress({ events, session }) {
  // A link to the address that the tab already shows keeps its entry, but is no reload.
  /** Kept here too, as a frame may be refused its history. @type {Entry} */
  let entry = arrival() === "navigate" ? {} : (history.state ?? {});
  /** Whether the page's own step back is still to come. */
  let leaving = false;
  /** The address as it last stood. Going back brings an older one. */
  let { href } = location;

  function followAside() {
    href = location.href;
    // What the address already names came by a link, or is on its way after a reload.
    if (leaving || /[?&](puzzle|lesson)=/.test(location.search)) return;
    leaving = !session.state.aside && atAsideEntry();
    if (leaving) history.back();
    else if (session.state.aside && !atAsideEntry())
      attempt(() => history.pushState({ ...entry, aside: true }, ""));
  }

  // A frame shares its history with the page around it, which a step back could take away.
  if (window.parent === window) {
    events.on("change", followAside);
    addEventListener("popstate", () => {
      write(entry, href);
      if (!leaving && !atAsideEntry()) session.comeBack();
      leaving = false;
      followAside();
    });
  }

  return {
    entry: () => entry,

    /** @type {(game: import("../engine/game.js").GameData, surroundings?: Partial<Surroundings>) => void} */
    show(game, surroundings = {}) {
      entry = { ...entry, ...bookmarkOf(game), ...surroundings };
      href = withGame(location.href, game);
      write(entry, href);
    },
  };
}

/** Keeps an aside in the address, so that a reload returns to it. @type {(name: string, value: string | null) => void} */
export function showInAddress(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  write(history.state, url.href);
}
