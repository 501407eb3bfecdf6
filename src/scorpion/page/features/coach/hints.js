/** Hints from the coach, or by the simple rule when it cannot answer. */

import { movesOf } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { withHints } from "../../engine/notes.js";
import { moveArguments } from "../../engine/phrases.js";
import { hasMoves } from "../../engine/rules.js";
import { simpleHint } from "../../engine/simple-hint.js";
import { oneAtATime } from "../../store/session.js";
import { t } from "../../ui/words.js";
import { SLOW_MS } from "./bar.js";

const PATIENCE_MS = 10_000;

/** So that Review does not blame them. @type {(session: import("../../store/session.js").Session, line: string[]) => void} */
export function noteHints({ state: { game, aside }, note }, line) {
  if (!aside) note(withHints(game.notes, movesOf(game).length, line));
}

/**
 * Gives the function that asks for a hint and shows it.
 * @param {Pick<import("../../app.js").App, "events" | "session" | "messages" | "preferences" | "coach">} app
 */
export function createHints({ events, session, messages, preferences, coach }) {
  const nextHint = oneAtATime(session);
  const peeking = preferences.addChoice({
    key: "hints",
    choices: ["winning", "fair"],
    shown: coach.isHere,
  });

  /** Null if the player has moved on. @returns {Promise<import("../../store/events.js").Hint | null>} */
  async function findHint() {
    const { position, status } = session.state;
    const move = simpleHint(position);
    if (!move) {
      const ending = hasMoves(position) ? "only-slides" : "no-move-is-left";
      return { move: null, text: t(status === "won" ? "game-is-won" : ending) };
    }
    const signal = nextHint();
    const question = peeking() === "fair" ? "fair-hint" : "hint";
    const timer = setTimeout(() => signal.aborted || messages.say(t("thinking")), SLOW_MS);
    const answer = await Promise.race([
      coach.ask(question, signal),
      /** @type {Promise<Problem>} */ (
        new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, new Problem("excuse-too-long")))
      ),
    ]);
    clearTimeout(timer);
    if (signal.aborted) return null;
    if (!(answer instanceof Problem)) {
      if (answer.move && question === "hint") noteHints(session, [answer.move]);
      return { move: answer.move, text: t("hint-sentence", { hint: answer.text }) };
    }
    // Ends a search that was given up on.
    nextHint();
    const id = coach.excuseIsUntold() ? "hint-simple.because" : "hint-simple";
    coach.noteExcuseGiven();
    return { move, text: t(id, { ...moveArguments(move, position), excuse: answer }) };
  }

  return async function askForHint() {
    const askedAt = performance.now();
    const hint = session.state.aside?.hint?.() ?? (await findHint());
    if (!hint) return;
    if (hint.move) session.noteAssist("hint");
    events.emit("hint", { ...hint, askedAt });
  };
}
