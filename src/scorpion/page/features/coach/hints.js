/** Hints from the coach, or by the simple rule when it cannot answer. */

import { simpleHint } from "../../core/hint.js";
import { providers, state } from "../../core/session.js";
import { addChoice } from "../../ui/menu.js";
import { say } from "../../ui/messages.js";
import {
  ask,
  coachIsHere,
  excuseIsNews,
  noteExcuseGiven,
  oneAtATime,
  SLOW_MS,
  withPlainSuits,
} from "./client.js";

const PATIENCE_MS = 10_000;
const nextHint = oneAtATime();
const peeking = addChoice({
  key: "hints",
  label: "Hints",
  choices: { winning: "Keep the win", fair: "No peeking" },
  note: "Those that keep the win know the unseen cards",
  shown: coachIsHere,
});

providers.hint = async (game) => {
  const simple = simpleHint(state.position);
  if (state.status !== "playing") return simple;
  const signal = nextHint();
  const timer = setTimeout(() => signal.aborted || say("Thinking…"), SLOW_MS);
  const answer = await Promise.race([
    ask(peeking() === "fair" ? "fair-hint" : "hint", game, signal),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, { excuse: "the coach took too long" })),
  ]);
  clearTimeout(timer);
  if (signal.aborted) return null;
  if (!answer.excuse) return { move: answer.move, text: `${withPlainSuits(answer.text)}.` };
  // Ends a search that was given up on.
  nextHint();
  if (!excuseIsNews()) return simple;
  noteExcuseGiven();
  return { ...simple, text: `${simple.text} A simple hint: ${answer.excuse}.` };
};
