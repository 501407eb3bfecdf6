/** Hints from the coach, or by the simple rule when it cannot answer. */

import { simpleHint } from "../../core/hint.js";
import { oneAtATime, SLOW_MS, withPlainSuits } from "./asking.js";

const PATIENCE_MS = 10_000;
const TOO_LONG = { excuse: "the coach took too long" };

/**
 * Gives the function that asks for a hint and shows it.
 * @param {Pick<import("../../app.js").App, "events" | "session" | "messages" | "menu" | "coach">} app
 */
export function createHints({ events, session, messages, menu, coach }) {
  const nextHint = oneAtATime(session);
  const peeking = menu.addChoice({
    key: "hints",
    label: "Hints",
    choices: { winning: "Keep the win", fair: "No peeking" },
    note: "Those that keep the win know the unseen cards",
    shown: coach.isHere,
  });

  /** Null if the player has moved on. @returns {Promise<import("../../core/events.js").Hint | null>} */
  async function findHint() {
    const simple = simpleHint(session.state.position);
    if (session.state.status !== "playing") return simple;
    const signal = nextHint();
    const timer = setTimeout(() => signal.aborted || messages.say("Thinking…"), SLOW_MS);
    const answer = await Promise.race([
      coach.ask(peeking() === "fair" ? "fair-hint" : "hint", signal),
      new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, TOO_LONG)),
    ]);
    clearTimeout(timer);
    if (signal.aborted) return null;
    if (!answer.excuse) return { move: answer.move, text: `${withPlainSuits(answer.text)}.` };
    // Ends a search that was given up on.
    nextHint();
    if (!coach.excuseIsNews()) return simple;
    coach.noteExcuseGiven();
    return { ...simple, text: `${simple.text} A simple hint: ${answer.excuse}.` };
  }

  return async function askForHint() {
    const askedAt = performance.now();
    const hint = await findHint();
    if (!hint) return;
    if (hint.move) session.noteAssist("hint");
    events.emit("hint", { ...hint, askedAt });
  };
}
