/** Keeps the result of the game on the table up to date. */

import { opensGame } from "../../core/events.js";
import { movesOf, positionOf } from "../../core/game.js";
import { offers } from "../../core/settings.js";
import { statusOf } from "../../core/status.js";
import { t } from "../../ui/words.js";
import { openStatistics } from "./panel.js";
import { createVerdictLearner } from "./verdicts.js";

/** @param {import("../../app.js").App} app */
export function installStatistics(app) {
  const { events, results, session, menu, stories } = app;
  const learnVerdicts = createVerdictLearner(app);
  /** The result and the status that were last recorded. */
  let recorded = "";
  const standing = () => `${session.ownGame().notes.result} ${session.state.status}`;

  /** @param {boolean} left Whether the player has been away from the game, or is going. */
  function recordGame(left) {
    const game = session.ownGame();
    const status = statusOf(positionOf(game));
    const { rules, deal, notes, elapsed, assists } = game;
    recorded = standing();
    if (!notes.result) return;
    results.record({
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
    });
  }

  /** @param {import("../../core/events.js").Change} change */
  function follow({ kind }) {
    if (session.state.aside) return;
    if (kind === "caught-up") recorded = standing();
    else if (kind === "new" || recorded !== standing()) recordGame(kind === "new");
  }
  // A win is stored a phase early, so that the features which react to it find its result.
  events.on("show", (change) => session.state.status === "won" && follow(change));
  events.on("change", follow);

  /** @param {import("../../core/game.js").Game} game It has come to an end. */
  async function recordSkill(game) {
    const id = game.notes.result;
    if (!id || game.assists.length || results.find(id)?.skill !== undefined) return;
    results.amend(id, { skill: await stories.skillIn(game) });
    events.emit("stored", null);
  }
  events.on("setback", recordSkill);
  events.on("change", () => {
    const { status, aside, game } = session.state;
    if (status !== "playing" && !aside) recordSkill(game);
  });

  events.on("leaving", () => recordGame(true));
  events.on("noted", () => recordGame(false));

  /** A game can also be left by the address bar, or by closing its tab. */
  function settleOthers() {
    for (const { id, status, lost } of results.all()) {
      const left = status === "stuck" && !lost && id !== session.ownGame().notes.result;
      if (left) results.amend(id, { lost: true });
    }
    learnVerdicts();
  }
  events.on("change", (change) => opensGame(change) && settleOthers());

  menu.addEntry({
    label: t("statistics"),
    icon: "M4 20h16M7 16v-5M12 16V4M17 16V8",
    order: 8,
    shown: () => offers("statistics"),
    run: () => openStatistics(app, learnVerdicts),
  });
}
