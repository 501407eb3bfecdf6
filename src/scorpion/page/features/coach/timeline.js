/** The review's timeline: a slider over the graph of the game, with a line and two figures that sum it up. */

import { percentOf } from "../../engine/chance.js";
import { iconButton } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { signed } from "../../ui/names.js";
import { t, tell } from "../../ui/words.js";
import { drawGraph } from "./graph.js";

/**
 * @param {import("./game-odds.js").Story} story
 * @param {(played: number) => void} goTo
 * @param {() => void} explain Says what the figures mean.
 */
export function createTimeline(story, goTo, explain) {
  const [{ length }, lostAt, luck] = [story.odds, story.lost_at, Math.round(100 * story.luck)];
  const slider = h("input", {
    type: "range",
    min: "0",
    max: `${length}`,
    "aria-label": t("timeline"),
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const { graph, scale } = drawGraph(story);
  const figures = h(
    "button",
    { type: "button", class: "button figures" },
    h("span", { class: "mistakes" }, t("skill.figure", { percent: percentOf(story.skill) })),
    " ",
    h("span", { class: "cards" }, t("luck", { points: signed(luck), size: Math.abs(luck) })),
  );
  figures.addEventListener("click", explain);

  /** @type {(name: string, played: number) => HTMLElement} */
  function marker(name, played) {
    const element = h("i", { class: name });
    element.style.setProperty("--at", `${played / length}`);
    return element;
  }

  /** @param {number} by */
  const step = (by) => goTo(Math.max(0, Math.min(slider.valueAsNumber + by, length)));
  /** @type {(label: string, icon: string, by: number) => HTMLElement} */
  const stepper = (label, icon, by) => iconButton({ label, icon, run: () => step(by) });

  const marks = story.traps.map(({ at }) => marker("trap", at - 1));
  if (lostAt !== null) marks.push(marker(lostAt ? "lost fatal" : "lost", lostAt));
  const steps = h(
    "div",
    { class: "steps", dir: "ltr" },
    stepper(t("timeline.previous"), "m15 6-6 6 6 6", -1),
    scale,
    h("div", { class: "track" }, graph, ...marks, slider),
    stepper(t("timeline.next"), "m9 6 6 6-6 6", 1),
  );
  return {
    element: h(
      "div",
      { class: "timeline" },
      h("p", { class: "story" }, tell(story.story)),
      figures,
      steps,
    ),
    step,

    /** @param {number} played */
    show(played) {
      slider.valueAsNumber = played;
      slider.ariaValueText =
        played < length ? t("move-of", { number: played + 1, total: length }) : t("timeline.end");
    },
  };
}
