/** The review's timeline: a slider over the graph of the game, with a line and two figures that sum it up. */

import { percentOf } from "../../engine/chance.js";
import { iconButton } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { signed } from "../../ui/names.js";
import { t, tell } from "../../ui/words.js";
import { drawGraph } from "./graph.js";

/**
 * @param {{length: number, lostAt: number | null, traps: number[]}} game Traps are counts of moves played.
 * @param {(played: number) => void} goTo
 * @param {() => void} explain Says what the figures mean.
 */
export function createTimeline({ length, lostAt, traps }, goTo, explain) {
  const slider = h("input", {
    type: "range",
    min: "0",
    max: `${length}`,
    "aria-label": t("timeline"),
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const graph = h("div", { class: "graph" });
  const sentence = h("p", { class: "story" }, t("thinking"));
  const figures = h("button", { type: "button", class: "button figures", disabled: "" });
  figures.addEventListener("click", explain);

  /** @type {(name: string, played: number) => HTMLElement} */
  function marker(name, played) {
    const element = h("i", { class: name });
    element.style.setProperty("--at", `${played / length}`);
    return element;
  }

  /** @type {(label: string, icon: string, by: number) => HTMLElement} */
  function stepper(label, icon, by) {
    const run = () => goTo(Math.max(0, Math.min(slider.valueAsNumber + by, length)));
    return iconButton({ label, icon, run });
  }

  const marks = traps.map((played) => marker("trap", played));
  if (lostAt !== null) marks.push(marker(lostAt ? "lost fatal" : "lost", lostAt));
  const steps = h(
    "div",
    { class: "steps", dir: "ltr" },
    stepper(t("timeline.previous"), "m15 6-6 6 6 6", -1),
    h("div", { class: "track" }, graph, ...marks, slider),
    stepper(t("timeline.next"), "m9 6 6 6-6 6", 1),
  );
  return {
    element: h("div", { class: "timeline" }, sentence, figures, steps),

    /** @param {number} played */
    show(played) {
      slider.valueAsNumber = played;
      slider.ariaValueText = played
        ? t("move-of", { number: played, total: length })
        : t("timeline.start");
    },

    /** @type {(odds: import("../../coach/odds.js").Odds[], chances: number[]) => void} */
    draw: (odds, chances) => graph.replaceChildren(...drawGraph(odds, chances, length)),

    /** @param {import("./game-odds.js").OddsSummary | null} summary */
    sumUp(summary) {
      sentence.textContent = summary ? tell(summary.text) : "";
      if (!summary) return;

      figures.append(
        h("span", { class: "mistakes" }, t("skill.figure", { percent: percentOf(summary.skill) })),
        " ",
        h(
          "span",
          { class: "cards" },
          t("luck", { points: signed(Math.round(100 * summary.luck)) }),
        ),
      );
      figures.disabled = false;
    },
  };
}
