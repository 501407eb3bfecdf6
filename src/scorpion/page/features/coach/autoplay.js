/** Moves that play themselves: Show me, and Finish. */

import { mark, markTap } from "../../board/marks.js";
import { on } from "../../core/events.js";
import { plainFinish } from "../../core/plain.js";
import { noteAssist, play, state } from "../../core/session.js";
import { panelIsOpen } from "../../ui/panel.js";
import { coachBar, consult } from "./bar.js";

const SHOW_MS = 1100;
const FINISH_MS = 200;

let autoplaying = false;
export const isAutoplaying = () => autoplaying;

/**
 * Stands before move `done` of a line. Any other change of the game closes the bar, and so ends it.
 * @type {(line: string[], beat: number, done?: number, paused?: boolean) => HTMLElement}
 */
function present(line, beat, done = 0, paused = false) {
  const move = line[done];
  let timer = 0;
  const step = (/** @type {boolean} */ thenPause) => {
    const focused = buttons.findIndex((button) => button.matches(":focus"));
    autoplaying = true;
    play(move);
    autoplaying = false;
    if (state.status === "won") return;
    present(line, beat, done + 1, thenPause)
      .querySelectorAll("button")
      [focused]?.focus();
  };
  const wind = () => {
    clearTimeout(timer);
    const unwatched = () => document.hidden || panelIsOpen();
    if (!paused) timer = setTimeout(() => (unwatched() ? wind() : step(false)), beat);
  };
  const commands = [
    { label: paused ? "Play" : "Pause", run: () => present(line, beat, done, !paused) },
    { label: "Step", run: () => step(true) },
  ];
  const bar = coachBar(`Move ${done + 1} of ${line.length}`, commands, () => {
    clearTimeout(timer);
    mark("data-hint", []);
  });
  const buttons = [...bar.querySelectorAll("button")];
  bar.classList.add("line");
  if (done) bar.ariaLive = "off";
  // The next move replaces the bar, and must not do so in the middle of a press.
  bar.onpointerdown = bar.onkeydown = wind;
  markTap(move);
  wind();
  return bar;
}

export async function showMe() {
  const answer = await consult("line", "verdict");
  if (answer?.moves.length) {
    noteAssist("solution");
    present(answer.moves, SHOW_MS).querySelector("button")?.focus();
  } else if (answer?.verdict === "unwinnable") coachBar("No line wins from here.");
  else if (answer) coachBar("The search ran out before it found a winning line.");
}

let declinedIn = "";

function offerFinish() {
  if (autoplaying || declinedIn === state.game.id) return;
  const line = plainFinish(state.position);
  if (!line?.length) return;
  const finish = { label: "Finish", primary: true, run: () => present(line, FINISH_MS) };
  const dismiss = coachBar("The rest is plain.", [finish]).querySelector(".icon-only");
  dismiss?.addEventListener("click", () => (declinedIn = state.game.id));
}

on("change", offerFinish);
// This module loads after the first game is on the table.
offerFinish();
