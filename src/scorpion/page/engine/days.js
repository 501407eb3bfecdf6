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

/** Months since the year 0. @param {string} day */
export const monthOf = (day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** @param {number} month */
export function daysOf(month) {
  /** @type {(date: number) => string} */
  const day = (date) =>
    new Date(Date.UTC(Math.floor(month / 12), month % 12, date)).toJSON().slice(0, 10);
  return Array.from({ length: 31 }, (_, i) => day(i + 1)).filter((one) => monthOf(one) === month);
}
