/** What a win has done to the player's figures. */

import { isBorrowed } from "./results.js";
import { tally } from "./tally.js";

/** @typedef {{name: string, length: number}} Streak */

/**
 * Nothing, unless it is the latest game of its rule set.
 * @param {import("./results.js").Result[]} all The oldest first.
 * @param {string | undefined} id
 * @returns {{streak?: Streak, records: string[]}}
 */
export function newsOfWin(all, id) {
  const win = all.find((result) => result.id === id);
  const results = all.filter(({ rules }) => rules === win?.rules);
  if (!win || win !== results.at(-1) || isBorrowed(win)) return { records: [] };
  const [before, now] = [tally(results.slice(0, -1), id), tally(results, id)];
  const kind = win.assists.length ? "assisted" : "unassisted";
  const run = win.daily && !win.late ? "daily" : "streak";
  /** A first win beats nothing. @param {"elapsed" | "moves"} field */
  const beats = (field) => before[kind][field] < Infinity && now[kind][field] < before[kind][field];
  const records = {
    time: beats("elapsed"),
    moves: beats("moves"),
    streak: now[run].best > Math.max(1, before[run].best),
  };
  return {
    streak: { name: run === "daily" ? "Daily streak" : "Streak", length: now[run].now },
    records: Object.entries(records).flatMap(([name, isNew]) => (isNew ? name : [])),
  };
}
