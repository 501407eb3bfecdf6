/** The display of runs, progress, moves and time. */

import { DECK, RANKS } from "../../engine/cards.js";
import { movesOf } from "../../engine/game.js";
import { isPlaced } from "../../engine/rules.js";
import { byId, figure, setText } from "../../ui/dom.js";
import { duration } from "../../ui/names.js";
import { t } from "../../ui/words.js";

const TICK_MS = 250;

/** Those that lie on their targets or have left. A King counts once it has left. @param {import("../../engine/rules.js").Position} position */
function placedCards(position) {
  return (
    DECK.filter((card) => isPlaced(position, card)).length + RANKS.length * position.runs.length
  );
}

/** @param {import("../../app.js").App} app */
export function installScores({ events, session }) {
  const display = byId("scores");
  display.append(
    ...["runs", "progress", "moves", "time"].map((name) => figure(t(`score-${name}`), "")),
  );
  const [runs, progress, moves, time] = display.querySelectorAll("dd");

  function tick() {
    session.readClock();
    setText(time, duration(session.state.game.elapsed));
  }

  events.on("change", () => {
    const { game, position } = session.state;
    setText(runs, `${position.runs.length}/4`);
    setText(moves, `${movesOf(game).length}`);
    const cards = placedCards(position);
    setText(progress, `${cards}/${DECK.length}`);
    progress.title = t("score-progress.value", { cards });
    tick();
  });
  setInterval(tick, TICK_MS);
  addEventListener("pagehide", session.stopClock);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? session.stopClock() : tick(),
  );
}
