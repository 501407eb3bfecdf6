/** Keeps the result of the game on the table up to date. */

import { on } from "../../core/events.js";
import { movesOf, newId } from "../../core/game.js";
import { noteAssist, save, state } from "../../core/session.js";
import { loadLater, whenLoaded } from "../../ui/later.js";
import { addMenuEntry } from "../../ui/menu.js";
import { record, VALID } from "./results.js";
import { learnVerdict } from "./verdicts.js";

let recordedStatus = "";

function recordGame() {
  const { rules, deal, notes, elapsed, assists } = state.game;
  recordedStatus = state.status;
  if (!VALID.id(notes.result)) return;
  const result = {
    id: String(notes.result),
    rules,
    deal,
    daily: notes.daily && VALID.daily(notes.daily) ? String(notes.daily) : null,
    status: state.status,
    winnable: typeof notes.winnable === "boolean" ? notes.winnable : null,
    at: Date.now(),
    moves: movesOf(state.game).length,
    elapsed: Math.max(0, Math.round(elapsed)),
    assists: assists.map(String),
  };
  record(result);
  return result;
}

on("change", ({ kind }) => {
  const { notes, steps } = state.game;
  const first = kind === "moved" && !VALID.id(notes.result);
  if (first) {
    // Not the game's id, which changes when two tabs play on from one game.
    notes.result = newId();
    if (steps.length > 1) noteAssist("link");
    save();
  }
  if (first || kind === "new" || state.status !== recordedStatus) recordGame();
});

on("leaving", () => {
  const result = recordGame();
  if (result) learnVerdict(result);
});

const panel = loadLater(() => import("./panel.js"));

addMenuEntry({
  label: "Statistics",
  icon: "M4 20h16M7 16v-5M12 16V4M17 16V8",
  order: 40,
  run: whenLoaded(panel, ({ openStatistics }) => openStatistics()),
});
