/** The calendar of daily deals. */

import { DAY_MS, FIRST_DAY, today } from "../../core/days.js";
import { RULE_SETS } from "../../core/rules.js";
import { closePanels } from "../../ui/closing.js";
import { button, h, iconButton } from "../../ui/dom.js";
import { replaceKeepingFocus } from "../../ui/focus.js";
import { openPanel } from "../../ui/panel.js";
import { isWon } from "../stats/results.js";
import { tally } from "../stats/tally.js";

const SIGNS = { won: "★", "won late": "☆" };
const A_MONDAY = Date.UTC(2026, 0, 5);

/** @type {(time: number | string, parts: Intl.DateTimeFormatOptions) => string} */
const named = (time, parts) => new Date(time).toLocaleDateString([], { ...parts, timeZone: "UTC" });

/** Months since the year 0. @param {string} day */
const monthOf = (day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** @param {number} month */
function daysOf(month) {
  /** @type {(date: number) => string} */
  const day = (date) =>
    new Date(Date.UTC(Math.floor(month / 12), month % 12, date)).toJSON().slice(0, 10);
  return Array.from({ length: 31 }, (_, i) => day(i + 1)).filter((one) => monthOf(one) === month);
}

/** @param {import("../../app.js").App} app */
function openCalendar({ results, session, opener }) {
  const { rules, notes } = session.ownGame();
  const own = results.all().filter((result) => result.rules === rules);
  const { now, best } = tally(own, notes.result).daily;
  const sheet = h("div", { class: "calendar" });

  /** @param {string} day */
  function dayButton(day) {
    const wins = own.filter((result) => result.daily === day && isWon(result));
    const outcome = wins.length ? (wins.every(({ late }) => late) ? "won late" : "won") : null;
    function run() {
      closePanels();
      opener.openDaily(day);
    }
    const element = button({ label: `${Number(day.slice(8))}`, run });
    const name = named(day, { day: "numeric", month: "long" });
    element.ariaLabel = outcome ? `${name}, ${outcome}` : name;
    element.dataset.day = day;
    if (outcome) element.append(h("i", { "data-outcome": outcome }, SIGNS[outcome]));
    if (day === today()) element.setAttribute("aria-current", "date");
    element.disabled = day > today();
    return element;
  }

  /** @param {number} month */
  function show(month) {
    const days = daysOf(month);
    /** @type {(label: string, icon: string, to: number) => HTMLElement} */
    const turn = (label, icon, to) => {
      const enabled = () => to >= monthOf(FIRST_DAY) && to <= monthOf(today());
      return iconButton({ label, icon, enabled, run: () => enabled() && show(to) });
    };
    const head = h(
      "div",
      { class: "month" },
      turn("Earlier month", "m15 6-6 6 6 6", month - 1),
      h("h3", { "aria-live": "polite" }, named(days[0], { month: "long", year: "numeric" })),
      turn("Later month", "m9 6 6 6-6 6", month + 1),
    );
    const weekdays = [0, 1, 2, 3, 4, 5, 6].map((i) =>
      h("small", { "aria-hidden": "true" }, named(A_MONDAY + i * DAY_MS, { weekday: "narrow" })),
    );
    const buttons = days.map(dayButton);
    buttons[0].style.gridColumn = `${new Date(days[0]).getUTCDay() || 7}`;
    replaceKeepingFocus(sheet, [head, h("div", { class: "days" }, ...weekdays, ...buttons)]);
  }

  show(monthOf(today()));
  const streak = h("p", {}, `${RULE_SETS[rules].title} · daily streak ${now}, best ${best}`);
  const key = h("small", {}, "★ won on its day · ☆ won late, which adds to no streak");
  openPanel("Calendar", streak, sheet, key).classList.add("daily");
}

/** Adds the menu's entries, and gives the function that opens it. @type {(app: import("../../app.js").App, icon: string) => () => void} */
export function installCalendar(app, icon) {
  const run = () => openCalendar(app);
  app.menu.addEntry({
    label: "Daily deal",
    icon: "M12 8a4 4 0 1 0 .01 0M12 2v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M5 19l2-2M17 7l2-2",
    section: "Play",
    order: 0,
    run: () => app.opener.openDaily(),
  });
  app.menu.addEntry({ label: "Calendar", icon, section: "Play", order: 1, run });
  return run;
}
