/** The calendar of daily deals. */

import { attempt } from "../../engine/attempt.js";
import { DAY_MS, daysOf, FIRST_DAY, monthOf, today } from "../../engine/days.js";
import { dailyTally } from "../../store/tally.js";
import { button, iconButton } from "../../ui/buttons.js";
import { h, replaceKeepingFocus } from "../../ui/dom.js";
import { dayName, monthName, rulesTitle } from "../../ui/names.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { trophyFor } from "../../ui/trophy.js";
import { t } from "../../ui/words.js";

const SIGNS = { won: "★", "won-late": "☆" };
const A_SUNDAY = Date.UTC(2026, 0, 4);

/** By the reader's region, whatever language the page is in. 1 is Monday, and 7 Sunday. @returns {number} */
function firstWeekday() {
  /** @type {any} */
  const place = attempt(() => new Intl.Locale(navigator.language));
  return (place?.getWeekInfo?.() ?? place?.weekInfo)?.firstDay ?? 1;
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
      return iconButton({
        label,
        icon,
        followsText: true,
        enabled,
        run: () => enabled() && show(to),
      });
    };
    const head = h(
      "div",
      { class: "month" },
      turn(t("calendar.earlier"), "m15 6-6 6 6 6", month - 1),
      h("h3", { "aria-live": "polite" }, monthName(days[0])),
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
    const grid = h("div", { class: "days" }, ...weekdays, ...buttons);
    replaceKeepingFocus(sheet, [head, ...trophyFor(days[0], outcomes), grid]);
  }

  show(monthOf(today()));
  const streak = h("p", {}, t("calendar.streak", { rules: rulesTitle(rules), now, best }));
  const key = h("small", {}, t("calendar.key"));
  const play = button({ label: t("daily.play"), primary: true, run: () => open(today()) });
  openPanel(t("daily.entry"), play, streak, sheet, key).classList.add("daily");
}
