/** The banner of a won game, in a wheel of all 52 cards. */

import { cardFront } from "../board/faces.js";
import { runOf } from "../core/rules.js";
import { button, byId, figure, h, picture } from "../ui/dom.js";
import { scoresOf } from "./scores.js";

/** Long enough for the last run to reach its slot. */
const WHEEL_DELAY_MS = 400;

/** @param {string[]} runs */
function wheel(runs) {
  const spokes = runs.flatMap(runOf).map((card, i) => {
    const spoke = h("span", { class: "spoke" }, cardFront(card));
    spoke.style.setProperty("--place", `${i}`);
    return spoke;
  });
  return h("div", { class: "wheel", "aria-hidden": "true" }, ...spokes);
}

/** @param {import("../app.js").App} app */
export function installWin({ events, session: { state }, opener }) {
  let timer = 0;

  function show() {
    clearTimeout(timer);
    document.getElementById("win")?.remove();
    if (state.status !== "won") return;
    const another = button({ label: "Play another", primary: true, run: () => opener.newDeal() });
    const figures = scoresOf(state).map(([label, value]) => figure(label, value));
    const banner = h(
      "section",
      { class: "banner", "aria-label": "You won" },
      picture("crest", "0 0 100 100", "#scorpion"),
      h("h2", {}, "You won"),
      h("dl", { class: "scores" }, ...figures),
      h("div", { class: "actions" }, another),
    );
    const scene = byId("stage").appendChild(h("div", { id: "win" }, banner));
    timer = setTimeout(() => scene.prepend(wheel(state.position.runs)), WHEEL_DELAY_MS);
  }

  events.on("show", show);
  show();
}
