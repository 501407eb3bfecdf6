/** The calendar of daily deals. */

import { DAY_MS, FIRST_DAY, today } from "../../engine/days.js";
import { dailyTally } from "../../store/tally.js";
import { button, iconButton } from "../../ui/buttons.js";
import { h, picture, replaceKeepingFocus } from "../../ui/dom.js";
import { dayName, rulesTitle } from "../../ui/names.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { locale, t } from "../../ui/words.js";

const SIGNS = { won: "★", "won-late": "☆" };
const CUP =
  "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z";
const A_SUNDAY = Date.UTC(2026, 0, 4);

/** 1 is Monday, and 7 Sunday. @returns {number} */
function firstWeekday() {
  /** @type {any} */
  const place = new Intl.Locale(locale());
  return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1;
}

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
export function openCalendar({ results, session, opener }) {
  const { rules } = session.ownGame();
  const { now, best, days: outcomes } = dailyTally(results.ever(), rules);
  const sheet = h("div", { class: "calendar" });

  /** @param {string} day */
  function open(day) {
    closePanels();
    opener.openDaily(day);
  }

  /** @param {string} day */
  function dayButton(day) {
    const outcome = outcomes.get(day);

    const element = button({ label: `${Number(day.slice(8))}`, run: () => open(day) });
    const name = dayName(day, { day: "numeric", month: "long" });
    element.ariaLabel = outcome ? t(`calendar.${outcome}`, { day: name }) : name;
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
      turn(t("calendar.earlier"), "m15 6-6 6 6 6", month - 1),
      h("h3", { "aria-live": "polite" }, dayName(days[0], { month: "long", year: "numeric" })),
      turn(t("calendar.later"), "m9 6 6 6-6 6", month + 1),
    );
    const weekdays = [0, 1, 2, 3, 4, 5, 6].map((i) =>
      h(
        "small",
        { "aria-hidden": "true" },
        dayName(A_SUNDAY + (firstWeekday() + i) * DAY_MS, { weekday: "narrow" }),
      ),
    );
    const buttons = days.map(dayButton);
    buttons[0].style.gridColumn = `${((new Date(days[0]).getUTCDay() - firstWeekday() + 7) % 7) + 1}`;
    const trophy = days.every((day) => outcomes.has(day))
      ? [h("p", { class: "trophy" }, picture("icon", "0 0 24 24", CUP), t("calendar.trophy"))]
      : [];
    const grid = h("div", { class: "days" }, ...weekdays, ...buttons);
    replaceKeepingFocus(sheet, [head, ...trophy, grid]);
  }

  show(monthOf(today()));
  const streak = h("p", {}, t("calendar.streak", { rules: rulesTitle(rules), now, best }));
  const key = h("small", {}, t("calendar.key"));
  const play = button({ label: t("daily.play"), primary: true, run: () => open(today()) });
  openPanel(t("daily.entry"), play, streak, sheet, key).classList.add("daily");
}
