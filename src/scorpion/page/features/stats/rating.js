/** The rating over time, beside its three landmarks, and the habit to work on. */

import { RULE_SETS } from "../../engine/rule-sets.js";
import { BEST, ratingOf, START } from "../../store/rating.js";
import { h, picture } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

const [SHOWN, SPOKEN] = [60, 10];

/** @param {number[]} ratings From the start. @param {string} rules */
function chart(ratings, rules) {
  const shown = ratings.slice(-SHOWN);
  const [random, method] = RULE_SETS[rules].landmarks;
  const lowest = Math.min(...shown, random);
  const depthOf = (/** @type {number} */ rating) => (100 * (BEST - rating)) / (BEST - lowest);
  const points = shown.map((rating, at) => `${at} ${depthOf(rating).toFixed(1)}`);
  const line = picture("line", `0 0 ${shown.length - 1} 100`, `M${points.join("L")}`);
  line.setAttribute("preserveAspectRatio", "none");
  const marks = Object.entries({ best: BEST, method, random }).map(([name, rating]) => {
    const mark = h("p", {}, h("bdi", {}, t(`rating.${name}`, { rating: `${rating}` })));
    mark.style.top = `${depthOf(rating)}%`;
    return mark;
  });
  const label = t("rating.chart", { ratings: ratings.slice(1).slice(-SPOKEN).map(String) });
  return h(
    "div",
    { class: "rating", dir: "ltr" },
    h("div", { role: "img", "aria-label": label }, line),
    ...marks,
  );
}

/**
 * @param {import("../../store/results.js").Result[]} results Of one rule set, the oldest first.
 * @param {import("../puzzles/index.js").Puzzles} puzzles
 */
export function ratingSheet(results, puzzles) {
  const [{ ratings, habit }, { rules }] = [ratingOf(results), results[0]];
  const advice = habit && [
    h("p", {}, t("rating.habit", { habit: t(`habit-${habit}`) })),
    ...puzzles.buttonFor(t("rating.practise"), rules, habit),
  ];
  return [
    h("h3", {}, t("rating", { rating: `${ratings.at(-1) ?? START}` })),
    ...(ratings.length ? [chart([START, ...ratings], rules)] : []),
    h("small", {}, t("rating.meaning")),
    ...(advice ? [h("div", { class: "costliest" }, ...advice)] : []),
  ];
}
