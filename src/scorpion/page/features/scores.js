/** The display of runs, cards, progress, moves and time. */

import { movesOf } from "../core/game.js";
import { targetOf } from "../core/rules.js";
import { duration } from "../core/words.js";
import { byId, figure, setText } from "../ui/dom.js";

const TICK_MS = 250;

/** Of the 48 cards below King, those that lie on their targets or have left. @param {import("../core/rules.js").Position} position */
function placedCards({ columns, hidden, runs }) {
  const inColumns = columns.flatMap((cards, column) =>
    cards.filter((card, row) => row > hidden[column] && cards[row - 1] === targetOf(card)),
  );
  return inColumns.length + 12 * runs.length;
}

/** @param {import("../core/session.js").Session["state"]} state */
function scoresOf({ game, position }) {
  const runs = position.runs.length;
  return Object.entries({
    Runs: `${runs}/4`,
    Cards: `${runs * 13}/52`,
    Placed: `${placedCards(position)}/48`,
    Moves: `${movesOf(game).length}`,
    Time: duration(game.elapsed),
  });
}

/** @param {import("../app.js").App} app */
export function installScores({ events, session }) {
  const display = byId("scores");
  display.append(...scoresOf(session.state).map(([label, value]) => figure(label, value)));
  display.children[2].setAttribute("title", "Cards that lie on their targets");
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
