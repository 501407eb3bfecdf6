/** The rules, in one panel. */

import { button, h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";

const RULES = {
  Goal: "Build each suit down from King to Ace. A finished run leaves by itself; four win.",
  Move: "Any face-up card, with all on it, goes onto the next higher of its suit, if that is exposed.",
  Kings: "Only a King enters an empty column.",
  Reserve: "Deal it once, at any time: one card onto each of the first three columns.",
  Classic: "Hides 12 cards until you uncover them. Open shows every column.",
  Playing:
    "Tap or drag a card. Hold it to ring its target (solid) and the card that wants it (dashed).",
};

/** @param {() => unknown} openGuide */
export function showRules(openGuide) {
  const rows = Object.entries(RULES).flatMap(([term, text]) => [
    h("dt", {}, term),
    h("dd", {}, text),
  ]);
  const dialog = openPanel("Rules", h("dl", { class: "definitions" }, ...rows));
  dialog.classList.add("rules-panel");
  dialog.querySelector("h2")?.after(button({ label: "Guide with pictures", run: openGuide }));
}
