/** Keeps the result of the game on the table up to date. */

import { movesOf, positionOf } from "../../engine/game.js";
import { statusOf } from "../../engine/status.js";
import { opensGame } from "../../store/events.js";
import { offers } from "../../store/settings.js";
import { t } from "../../ui/words.js";
import { openStatistics } from "./panel.js";
import { createRater } from "./rater.js";
import { createVerdictLearner } from "./verdicts.js";

/** @param {import("../../app.js").App} app @param {import("../puzzles/index.js").Puzzles} puzzles */
export function installStatistics(app, puzzles) {
  const { events, results, session, menu, coach } = app;
  const learnVerdicts = createVerdictLearner(app);
  const rateGames = createRater(app);
  const learn = () => learnVerdicts().then(rateGames);

  function recordGame(moved = false) {
    const game = session.ownGame();
    const { rules, deal, notes, elapsed, assists } = game;
    if (!notes.result) return;
    const result = {
      id: notes.result,
      rules,
      deal,
      daily: notes.daily ?? null,
      status: statusOf(positionOf(game)),
      winnable: notes.winnable ?? null,
      at: Date.now(),
      moves: movesOf(game).length,
      elapsed: Math.max(0, Math.round(elapsed)),
      assists,
      rated: coach.isHere() && !results.find(notes.result) ? 0 : undefined,
    };
    results.record(result, moved);
  }

  /** @param {import("../../store/events.js").Change} change */
  function follow({ kind }) {
    if (session.state.aside || kind === "caught-up") return;
    recordGame(kind === "moved" || kind === "finished");
  }
  // A win is stored a phase early, so that the features which react to it find its result.
  events.on("show", (change) => session.state.status === "won" && follow(change));
  events.on("change", follow);

  // A first move may have left another game.
  events.on("change", () => {
    const { status, aside, game } = session.state;
    if (!aside && (status !== "playing" || game.steps.length === 1)) rateGames();
  });

  events.on("noted", () => recordGame());

  // To open another game is to leave a stuck one, even if its tab was closed long ago.
  events.on("change", (change) => {
    if (!opensGame(change)) return;
    results.leave(({ id, status }) => status === "stuck" && id !== session.ownGame().notes.result);
    learn();
  });

  menu.addEntry({
    label: t("statistics"),
    icon: "M4 20h16M7 16v-5M12 16V4M17 16V8",
    order: 8,
    shown: () => offers("statistics"),
    run: () => openStatistics(app, puzzles, learn),
  });
}
