/** From results to figures. */

import { daysBetween, today } from "../../core/days.js";
import { isBorrowed, isWon } from "./results.js";

/** @import {Result} from "./results.js" */

/** @param {Result[]} wins */
function records(wins) {
  const own = wins.filter((win) => !isBorrowed(win) && !win.assists.includes("solution"));
  /** @param {"moves" | "elapsed"} field */
  const least = (field) => own.reduce((best, win) => Math.min(best, win[field]), Infinity);
  return { wins: wins.length, elapsed: least("elapsed"), moves: least("moves") };
}

/** @param {boolean[]} outcomes */
function streakOf(outcomes) {
  let [now, best] = [0, 0];
  for (const won of outcomes) {
    now = won ? now + 1 : 0;
    best = Math.max(best, now);
  }
  return { now, best };
}

/** @param {Result[]} wins */
function dailyStreak(wins) {
  const days = [
    ...new Set(wins.flatMap(({ daily, late }) => (daily && !late ? daily : []))),
  ].sort();
  const streak = streakOf(
    days.flatMap((day, i) => (daysBetween(days[i - 1], day) > 1 ? [false, true] : [true])),
  );
  return days.some((day) => daysBetween(day, today()) <= 1) ? streak : { ...streak, now: 0 };
}

/**
 * @param {Result[]} results Of one rule set, the oldest first.
 * @param {unknown} onTable The id of the result of the game on the table.
 */
export function tally(results, onTable) {
  const wins = results.filter(isWon);
  // Once a game has counted as a loss, going back to it does not put it in play again.
  const inPlay = results
    .slice(-1)
    .filter(
      ({ id, status, lost }) =>
        !lost && (status === "playing" || (status === "stuck" && id === onTable)),
    );
  const counted = results.filter(
    (result) => isWon(result) || (result.winnable !== false && !inPlay.includes(result)),
  );
  const own = counted.filter((result) => !isBorrowed(result));
  const dealsWon = new Set(own.filter(isWon).map((win) => win.deal));
  const streaking = own.filter((result) => isWon(result) || !dealsWon.has(result.deal));
  /** @param {Result} win */
  const helped = (win) => isBorrowed(win) || win.assists.length > 0;
  return {
    wins: wins.length,
    winRate: counted.length ? wins.length / counted.length : null,
    inPlay,
    streak: streakOf(streaking.map(isWon)),
    daily: dailyStreak(own.filter(isWon)),
    unassisted: records(wins.filter((win) => !helped(win))),
    assisted: records(wins.filter(helped)),
  };
}
