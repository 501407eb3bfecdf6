/** The banner of a won game, in a wheel of all 52 cards. */

import { cardFront } from "../board/faces.js";
import { on } from "../core/events.js";
import { runOf } from "../core/rules.js";
import { newDeal, state } from "../core/session.js";
import { button, byId, figure, h, picture } from "../ui/dom.js";
import { scores } from "./scores.js";

const winActions = h(
  "div",
  { class: "actions" },
  button({ label: "Play another", primary: true, run: () => newDeal() }),
);

/** Long enough for the last run to reach its slot. */
const WHEEL_DELAY_MS = 400;
let timer = 0;

function wheel() {
  const spokes = state.position.runs.flatMap(runOf).map((card, i) => {
    const spoke = h("span", { class: "spoke" }, cardFront(card));
    spoke.style.setProperty("--place", `${i}`);
    return spoke;
  });
  return h("div", { class: "wheel", "aria-hidden": "true" }, ...spokes);
}

on("change", () => {
  clearTimeout(timer);
  document.getElementById("win")?.remove();
  if (state.status !== "won") return;
  const banner = h(
    "section",
    { class: "banner", "aria-label": "You won" },
    picture("crest", "0 0 100 100", "#scorpion"),
    h("h2", {}, "You won"),
    h("dl", { class: "scores" }, ...scores().map(([label, value]) => figure(label, value))),
    winActions,
  );
  const scene = byId("stage").appendChild(h("div", { id: "win" }, banner));
  timer = setTimeout(() => scene.prepend(wheel()), WHEEL_DELAY_MS);
});
