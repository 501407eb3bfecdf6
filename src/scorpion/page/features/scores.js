/** The display of runs, cards, moves and time. */

import { movesOf } from "../core/game.js";
import { duration } from "../core/words.js";
import { byId, figure, setText } from "../ui/dom.js";

const TICK_MS = 250;

/** @param {import("../core/session.js").Session["state"]} state */
export function scoresOf({ game, position }) {
  const runs = position.runs.length;
  return Object.entries({
    Runs: `${runs}/4`,
    Cards: `${runs * 13}/52`,
    Moves: `${movesOf(game).length}`,
    Time: duration(game.elapsed),
  });
}

/** @param {import("../app.js").App} app */
export function installScores({ events, session }) {
  const display = byId("scores");
  display.append(...scoresOf(session.state).map(([label, value]) => figure(label, value)));
  const values = display.querySelectorAll("dd");

  function show() {
    for (const [i, [, value]] of scoresOf(session.state).entries()) setText(values[i], value);
  }

  function tick() {
    session.readClock();
    show();
  }

  setInterval(tick, TICK_MS);
  events.on("change", show);
  addEventListener("pagehide", session.stopClock);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? session.stopClock() : tick(),
  );
}
