/** What a win has done to the player's figures. */

import { isBorrowed, isWon } from "../../store/results.js";
import { dailyTally, tally } from "../../store/tally.js";

/** @typedef {{kind: "streak" | "daily-streak", length: number}} Streak */

/**
 * Nothing, unless it is the latest win of its rule set. Games lost since then do not count.
 * @param {import("../../store/results.js").Results} stored
 * @param {string | undefined} id
 * @returns {{streak?: Streak, records: string[]}}
 */
export function achievementsOf(stored, id = "") {
  const ever = stored.ever();
  const win = ever.find((one) => one.id === id);
  if (!win || isBorrowed(win)) return { records: [] };
  const results = stored.resets
    .spared(ever)
    .filter((one) => one.rules === win.rules && (isWon(one) || one.at <= win.at));
  if (win !== results.filter(isWon).at(-1)) return { records: [] };
  const [before, now] = [id, ""].map((without) => {
    const others = (/** @type {typeof ever} */ all) => all.filter((one) => one.id !== without);
    return { ...tally(others(results)), daily: dailyTally(others(ever), win.rules) };
  });
  const kind = win.assists.length ? "assisted" : "unassisted";
  const run = win.daily ? "daily" : "streak";
  const [fastest, fastestBefore] = [now, before].map((figures) => figures[kind].elapsed);
  const records = {
    // A first win beats nothing.
    time: fastestBefore < Infinity && fastest < fastestBefore,
    streak: now[run].best > Math.max(1, before[run].best),
  };
  return {
    streak: win.late
      ? undefined
      : { kind: run === "daily" ? "daily-streak" : "streak", length: now[run].now },
    records: Object.entries(records).flatMap(([name, isNew]) => (isNew ? name : [])),
  };
}
