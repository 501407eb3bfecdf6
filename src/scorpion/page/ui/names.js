/** Cards, games, dates and times, as the page names them. */

import { cardSign, DECK } from "../engine/cards.js";
import { dayOf, today } from "../engine/days.js";
import { h } from "./dom.js";
import { cardName, locale, t } from "./words.js";

/** Text whose cards are named for screen readers, which stumble over "Q♠". @param {string} text */
export function spoken(text) {
  return text.split(/((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/).map((part, i) => {
    const card = i % 2 && DECK.find((card) => cardSign(card) === part);
    return card
      ? h("span", { role: "img", translate: "no", "aria-label": cardName(card) }, part)
      : part;
  });
}

/** @param {string} rules */
export const rulesTitle = (rules) => t(`rules-${rules}`);

/** The arguments by which any message names a game. @type {(deal: string | null, day?: string | null) => import("../engine/message.js").Arguments} */
export const gameArguments = (deal, day) =>
  day ? { kind: "daily", day } : deal ? { kind: "deal", deal } : { kind: "position" };

/** "Deal 500123 · easy" or "Daily 25 Dec · hard". @param {import("../engine/game.js").GameData} game */
export const captionOf = ({ deal, notes: { daily, grade } }) =>
  t(grade ? "game-name.graded" : "game-name", {
    ...gameArguments(deal, daily && dayLabel(daily)),
    grade,
  });

/** A day of the calendar, which is the same in every time zone. @type {(day: number | string, parts: Intl.DateTimeFormatOptions) => string} */
export const dayName = (day, parts) =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

/** "December 2026". @param {string} day */
export const monthName = (day) => dayName(day, { month: "long", year: "numeric" });

/** "25 Dec", with the year if it is another. @param {string} day */
export function dayLabel(day) {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return dayName(day, { day: "numeric", month: "short", year });
}

/** "25 Dec". @param {number} time */
export const shortDate = (time) => dayName(dayOf(time), { day: "numeric", month: "short" });

/** "4:07" or "1:04:07". @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** "25 Dec, 14:05". @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });

/** Digits as any keyboard types them, in the digits of a deal number. @param {string} text */
export const withPlainDigits = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

/** "+12". @param {number} value */
export const signed = (value) =>
  value.toLocaleString(locale(), { signDisplay: "exceptZero" }).replace("-", "−");
