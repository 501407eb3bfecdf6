/** Skill over time, in games without help. */

import { isBorrowed } from "../../store/results.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

const SHOWN = 30;

/** @param {import("../../store/results.js").Result[]} results The oldest first. */
export function skillChart(results) {
  const skills = results.flatMap((one) => (isBorrowed(one) ? [] : (one.skill ?? []))).slice(-SHOWN);
  if (!skills.length) return [];
  const bars = skills.map((percent) => {
    const bar = h("i", { title: t("skill.percent", { percent }) });
    bar.style.height = `${percent}%`;
    return bar;
  });
  const label = t("statistics.skill-chart", { percents: bars.map(({ title }) => title) });
  const percent = Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length);
  return [
    h("h3", {}, t("statistics.skill")),
    h("div", { class: "skills", role: "img", "aria-label": label, dir: "ltr" }, ...bars),
    h("p", {}, t("statistics.skill-average", { games: skills.length, percent })),
  ];
}
