/** Keeps the result of the game on the table up to date. */

import { movesOf } from "../../core/game.js";
import { offers } from "../../core/settings.js";

/** @type {(app: import("../../app.js").App, advice: import("../coach/index.js").Advice) => void} */
export function installStatistics(app, advice) {
  const { events, results, session, menu, later, coach } = app;
  /** The result and the status that were last recorded. */
  let recorded = "";
  const standing = () => `${session.state.game.notes.result} ${session.state.status}`;

  /** @param {boolean} left Whether the player has been away from the game, or is going. */
  function recordGame(left) {
    const { game, status } = session.state;
    const { rules, deal, notes, elapsed, assists } = game;
    recorded = standing();
    if (!notes.result) return undefined;
    /** @type {import("./results.js").Result} */
    const result = {
      id: notes.result,
      rules,
      deal,
      daily: notes.daily ?? null,
      status,
      winnable: notes.winnable ?? null,
      at: Date.now(),
      moves: movesOf(game).length,
      elapsed: Math.max(0, Math.round(elapsed)),
      assists,
      lost: (left && status === "stuck") || undefined,
    };
    results.record(result);
    return result;
  }

  // At `show`, so that the features which react to the change find its result.
  events.on("show", ({ kind }) => {
    if (session.state.aside) return;
    if (kind === "caught-up") recorded = standing();
    else if (kind === "new" || recorded !== standing()) recordGame(kind === "new");
  });
  const verdicts = later.part(() => import("./verdicts.js"));
  events.on("leaving", () => {
    const result = recordGame(true);
    // If this does not load, Statistics asks when it opens.
    if (result)
      verdicts().then(
        ({ learnVerdict }) => learnVerdict(coach, results, result),
        () => {},
      );
  });

  const panel = later.part(() => import("./panel.js"));
  menu.addEntry({
    label: "Statistics",
    icon: "M4 20h16M7 16v-5M12 16V4M17 16V8",
    section: "More",
    order: 0,
    shown: () => offers("statistics"),
    run: later.action(panel, ({ openStatistics }) => openStatistics(app, advice)),
  });
}
