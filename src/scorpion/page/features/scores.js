/** The display of runs, cards, moves and time, and the clock behind it. */

import { on } from "../core/events.js";
import { movesOf } from "../core/game.js";
import { save, state } from "../core/session.js";
import { duration } from "../core/words.js";
import { byId, figure, setText } from "../ui/dom.js";

/** When the clock was last read into the game; null while it stands. @type {number | null} */
let runningSince = null;

export function scores() {
  const runs = state.position.runs.length;
  return Object.entries({
    Runs: `${runs}/4`,
    Cards: `${runs * 13}/52`,
    Moves: `${movesOf(state.game).length}`,
    Time: duration(state.game.elapsed),
  });
}

const display = byId("scores");
display.append(...scores().map(([label, value]) => figure(label, value)));
const values = display.querySelectorAll("dd");

/** The clock runs from the first move until the win, while the page can be seen. */
function tick() {
  const now = performance.now();
  if (runningSince !== null) state.game.elapsed += Math.round(now - runningSince);
  const running = state.game.steps.length > 0 && state.status !== "won" && !document.hidden;
  runningSince = running ? now : null;
  for (const [i, [, value]] of scores().entries()) setText(values[i], value);
}

function putAway() {
  if (runningSince === null) return;
  tick();
  runningSince = null;
  save();
}

setInterval(tick, 250);
on("change", tick);
on("won", save);
on("leaving", putAway);
addEventListener("pagehide", putAway);
document.addEventListener("visibilitychange", () => (document.hidden ? putAway() : tick()));
