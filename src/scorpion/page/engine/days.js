/** Days of the player's own calendar, written as 2026-01-31. */

export const DAY_MS = 86_400_000;
/** Of the daily deals. */
export const FIRST_DAY = "2026-01-01";

/** @param {number} time */
export function dayOf(time) {
  const date = new Date(time);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(day).toISOString().slice(0, 10);
}

export const today = () => dayOf(Date.now());

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
