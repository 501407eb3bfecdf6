/** The review's slim timeline: a slider over the moves, marked where the win was lost or at risk. */

import { h, iconButton } from "../../ui/dom.js";

/**
 * @param {{length: number, lostAt: number | null, traps: number[]}} game Traps are counts of moves played.
 * @param {(played: number) => void} goTo
 */
export function createTimeline({ length, lostAt, traps }, goTo) {
  const slider = h("input", {
    type: "range",
    min: "0",
    max: `${length}`,
    "aria-label": "Timeline",
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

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
  return {
    element: h(
      "div",
      { class: "timeline" },
      stepper("Previous move", "m15 6-6 6 6 6", -1),
      h("div", { class: "track" }, ...marks, slider),
      stepper("Next move", "m9 6 6 6-6 6", 1),
    ),

    /** @param {number} played */
    show(played) {
      slider.valueAsNumber = played;
      slider.ariaValueText = played ? `Move ${played} of ${length}` : "The start";
    },
  };
}
