/** The coach's one bar, and questions that wait in it. */

import { on } from "../../core/events.js";
import { noteAssist, state } from "../../core/session.js";
import { say, showBar } from "../../ui/messages.js";
import { panelIsOpen } from "../../ui/panel.js";
import { ask, noteExcuseGiven, oneAtATime, SLOW_MS } from "./client.js";

const PANEL_POLL_MS = 100;
export const nextQuestion = oneAtATime();
let onClose = () => {};

export function closeBar() {
  document.getElementById("coach")?.remove();
  const closed = onClose;
  onClose = () => {};
  closed();
}

on("change", closeBar);

/**
 * `closed` is called when the bar is dismissed or replaced.
 * @type {(text: string, commands?: import("../../ui/dom.js").Command[], closed?: () => void) => HTMLElement}
 */
export function coachBar(text, commands = [], closed = () => {}) {
  const focused = document.activeElement?.closest("#coach");
  closeBar();
  onClose = closed;
  const bar = showBar(text, commands);
  bar.id = "coach";
  bar.querySelector(".icon-only")?.addEventListener("click", closeBar);
  if (focused) bar.querySelector("button")?.focus();
  return bar;
}

async function panelsClosed() {
  while (panelIsOpen()) {
    await new Promise((resume) => setTimeout(resume, PANEL_POLL_MS));
  }
}

/**
 * Asks about the game on the table. Null if there is no answer, or the player has moved on.
 * @type {(question: import("../../coach/answers.js").Question, assist: string) => Promise<any>}
 */
export async function consult(question, assist) {
  const signal = nextQuestion();
  say();
  const timer = setTimeout(() => {
    if (signal.aborted) return;
    coachBar("Thinking…").querySelector("button")?.addEventListener("click", nextQuestion);
  }, SLOW_MS);
  const answer = await ask(question, state.game, signal);
  clearTimeout(timer);
  // Only a verdict leaves the table alone; the rest would close a panel opened meanwhile.
  if (question !== "verdict") await panelsClosed();
  if (signal.aborted) return null;
  if (answer.excuse) {
    coachBar(`No answer: ${answer.excuse}.`);
    noteExcuseGiven();
    return null;
  }
  if (state.status !== "won") noteAssist(assist);
  return answer;
}
