/** Chooses the next puzzle: one at the player's level or, every other time, a mistake of their own. */

import { attempt } from "../../engine/attempt.js";
import { anyOf } from "../../engine/chance.js";
import { clipped } from "../../engine/message.js";
import { showInAddress } from "../../store/address.js";
import { downloadOnce } from "../../store/downloads.js";
import { createLearning, gradeAfter } from "../../store/learning.js";
import { offers } from "../../store/settings.js";
import { t } from "../../ui/words.js";
import { gameOf, puzzleOf, readPuzzles } from "./collection.js";
import { watchForMistakes } from "./mistakes.js";
import { playPuzzle } from "./play.js";

/**
 * @import {Puzzle} from "./collection.js"
 * @typedef {ReturnType<typeof installPuzzles>} Puzzles
 */

const PATIENCE_MS = 30_000;

/** Those that pass the test, or all if none does. @type {(puzzles: Puzzle[], test: (puzzle: Puzzle) => boolean) => Puzzle[]} */
const preferring = (puzzles, test) => (puzzles.some(test) ? puzzles.filter(test) : puzzles);

/** @param {import("../../app.js").App} app  */
export function installPuzzles(app) {
  const { events, storage, session, messages, menu, coach } = app;
  const loadPuzzles = downloadOnce("catalogue/puzzles.txt", PATIENCE_MS, readPuzzles);
  const learning = createLearning(storage);
  watchForMistakes(app, learning);
  /** @type {Puzzle | undefined} */
  let last;
  /** The mistakes offered in this visit, the latest last. @type {string[]} */
  const offered = [];

  /** Turning every card up can spoil the trap, and in Wasp nearly always does. @type {(cause: string, signal: AbortSignal) => Promise<Puzzle | undefined>} */
  async function ownMistake(cause, signal) {
    const tries = new Map(learning.tries().map((one) => [one.id, one]));
    const { deal: inPlay } = session.ownGame();
    /** Each takes its turn, so one that stays unsolved hides no other. @param {Puzzle} puzzle */
    const turn = ({ id }) => 2 * offered.lastIndexOf(id) + (tries.has(id) ? Math.random() : 0);
    const waiting = learning
      .mistakes()
      .reverse()
      .map(puzzleOf)
      .map((puzzle) => ({ puzzle, at: turn(puzzle) }));
    for (const { puzzle } of waiting.sort((a, b) => a.at - b.at)) {
      const wanted = (!cause || puzzle.cause === cause) && puzzle.deal !== inPlay;
      if (!wanted || tries.get(puzzle.id)?.solved) continue;
      for (const form of [puzzle, { ...puzzle, keepsFaceDown: true }]) {
        const sprung = attempt(() => gameOf(form, [form.trap]));
        const answer = sprung && (await coach.ask("loss", signal, sprung));
        if (answer && "loss" in answer && answer.loss?.lost_at === 1) return form;
      }
    }
    return undefined;
  }

  /** @param {Puzzle[]} shipped @param {string} cause */
  function atLevel(shipped, cause) {
    const tries = learning.tries();
    const tried = new Set(tries.map(({ id }) => id));
    const grade = gradeAfter(tries);
    /** @type {((puzzle: Puzzle) => boolean)[]} */
    const wishes = [
      (puzzle) => puzzle !== last && (!cause || puzzle.cause === cause),
      (puzzle) => !tried.has(puzzle.id),
      (puzzle) => puzzle.grade === grade,
      (puzzle) => puzzle.kind !== last?.kind,
    ];
    return /** @type {Puzzle} */ (anyOf(wishes.reduce(preferring, shipped)));
  }

  /** @type {(puzzle: Puzzle, cause?: string) => void} */
  function start(puzzle, cause = "") {
    last = puzzle;
    offered.push(puzzle.id);
    playPuzzle(app, puzzle, { noteTry: learning.noteTry, next: () => startNext(cause) });
  }

  /** Null if they did not come, or the player has moved on. @param {AbortSignal} signal */
  async function shippedPuzzles(signal) {
    const shipped = await loadPuzzles().catch(() => messages.say(t("puzzles.not-loaded")));
    return shipped && !signal.aborted ? shipped : null;
  }

  /** @param {string} cause Of the trap, or "" for any. */
  async function startNext(cause = "") {
    const signal = session.signal();
    const own = last?.kind === "mistake" ? undefined : await ownMistake(cause, signal);
    const shipped = await shippedPuzzles(signal);
    if (shipped) start(own ?? atLevel(shipped, cause), cause);
  }

  /** @param {string} number As a link has it, perhaps at the end of a sentence. */
  async function startLinked(number) {
    const shipped = await shippedPuzzles(session.signal());
    if (!shipped) return;
    const puzzle = shipped.find(({ id }) => id === /^\s*0*(\d+)\W*$/.exec(number)?.[1]);
    if (puzzle && coach.isHere()) return start(puzzle);
    showInAddress("puzzle", null);
    const cause = puzzle
      ? t("problem-puzzle-coach")
      : t("problem-puzzle-number", { last: `${shipped.length}`, text: clipped(number) });
    messages.showBar(t("bad-link", { cause }), [], { id: "bad-link" });
  }

  const areHere = () => offers("puzzles") && coach.isHere();
  menu.addEntry({
    label: t("puzzles"),
    icon: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
    order: 2,
    shown: areHere,
    run: startNext,
  });

  const linked = new URLSearchParams(location.search).get("puzzle");
  events.on("ready", () => {
    if (linked !== null && offers("puzzles")) startLinked(linked);
    else if (areHere()) loadPuzzles().catch(() => {});
  });
  return { start: startNext, areHere };
}
