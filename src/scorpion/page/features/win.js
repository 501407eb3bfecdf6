/** The banner of a won game, in a wheel of all 52 cards. */

import { cardFront } from "../board/faces.js";
import { movesOf } from "../core/game.js";
import { runOf } from "../core/rules.js";
import { duration } from "../core/words.js";
import { button, byId, figure, h, picture } from "../ui/dom.js";
import { captionOf } from "./deals/index.js";
import { shareWin } from "./games/sharing.js";
import { newsOfWin } from "./stats/news.js";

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

/** @type {(app: import("../app.js").App, advice: import("./coach/index.js").Advice) => void} */
export function installWin({ events, session: { state }, results, opener, coach }, advice) {
  let timer = 0;

  function show() {
    clearTimeout(timer);
    document.getElementById("win")?.remove();
    if (state.status !== "won" || state.aside) return;
    const { game } = state;
    const { streak, records } = newsOfWin(results.all(), game.notes.result);
    const figures = [
      figure("Moves", `${movesOf(game).length}`),
      figure("Time", duration(game.elapsed)),
      ...(streak ? [figure(streak.name, `${streak.length}`)] : []),
    ];
    const commands = [
      { label: "Play another", primary: true, run: () => opener.newDeal() },
      ...(game.deal ? [{ label: "Share", run: () => shareWin(game, streak) }] : []),
      ...(coach.isHere() ? [{ ...advice.review, icon: undefined }] : []),
    ];
    const banner = h(
      "section",
      { class: "banner", "aria-label": "You won" },
      picture("crest", "0 0 100 100", "#scorpion"),
      h("h2", {}, "You won"),
      h("p", { class: "muted" }, captionOf(game)),
      h("dl", { class: "scores" }, ...figures),
      ...(records.length ? [h("p", { class: "record" }, `New record: ${records.join(", ")}`)] : []),
      h("div", { class: "actions" }, ...commands.map(button)),
    );
    const scene = byId("stage").appendChild(h("div", { id: "win" }, banner));
    timer = setTimeout(() => scene.prepend(wheel(state.position.runs)), WHEEL_DELAY_MS);
  }

  events.on("show", show);
  show();
}
