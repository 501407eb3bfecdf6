/** The prize for a whole month of daily deals. */

import { daysOf, monthOf } from "../engine/days.js";
import { h, picture } from "./dom.js";
import { monthName } from "./names.js";
import { t } from "./words.js";

const CUP =
  "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z";

/** Nothing, unless each day of this one's month is won. @type {(day: string, won: Map<string, unknown>) => HTMLElement[]} */
export function trophyFor(day, won) {
  if (!daysOf(monthOf(day)).every((one) => won.has(one))) return [];
  const text = t("calendar.trophy", { month: monthName(day) });
  return [h("p", { class: "trophy" }, picture("icon", "0 0 24 24", CUP), text)];
}
