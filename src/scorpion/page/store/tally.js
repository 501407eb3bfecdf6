/** From results to figures. Whatever shows a figure takes it from here. */

import { percentOf } from "../engine/chance.js";
import { daysBetween, today } from "../engine/days.js";
import { isBorrowed, isWon } from "./results.js";

/** @import {Result} from "./results.js" */

/** @param {Result[]} wins */
function records(wins) {
  const own = wins.filter((win) => !isBorrowed(win) && !win.assists.includes("solution"));
  const elapsed = own.reduce((best, win) => Math.min(best, win.elapsed), Infinity);
  return { wins: wins.length, elapsed };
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

/**
 * How each daily deal of a rule set was won, and the streak. No reset takes these away.
 * @type {(ever: Result[], rules: string) => {days: Map<string, "won" | "won-late">, now: number, best: number}}
 */
export function dailyTally(ever, rules) {
  /** @type {Map<string, "won" | "won-late">} */
  const days = new Map();
  const wins = ever.filter((one) => one.rules === rules && isWon(one) && !isBorrowed(one));
  for (const { daily, late } of wins) {
    if (daily && days.get(daily) !== "won") days.set(daily, late ? "won-late" : "won");
  }
  const onTime = [...days.keys()].filter((day) => days.get(day) === "won").sort();
  const { now, best } = streakOf(
    onTime.flatMap((day, i) => (daysBetween(onTime[i - 1], day) > 1 ? [false, true] : [true])),
  );
  return { days, best, now: onTime.some((day) => daysBetween(day, today()) <= 1) ? now : 0 };
}

/** @param {Result[]} results Of one rule set, the oldest first. */
export function tally(results) {
  const wins = results.filter(isWon);
  const counted = results.filter((one) => isWon(one) || (one.lost && one.winnable !== false));
  const own = counted.filter((result) => !isBorrowed(result));
  const dealsWon = new Set(own.filter(isWon).map((win) => win.deal));
  const streaking = own.filter((result) => isWon(result) || !dealsWon.has(result.deal));
  /** @param {Result} win */ const helped = (win) => isBorrowed(win) || win.assists.length > 0;
  return {
    wins: wins.length,
    winPercent: counted.length ? percentOf(wins.length / counted.length) : null,
    inPlay: results.filter(({ status, lost }) => status === "playing" && !lost).length,
    streak: streakOf(streaking.map(isWon)),
    unassisted: records(wins.filter((win) => !helped(win))),
    assisted: records(wins.filter(helped)),
  };
}
