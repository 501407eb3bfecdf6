/** Chooses the next puzzle: one at the player's level or, every other time, a mistake of their own. */

import { quoted } from "../../core/links.js";
import { attempt } from "../../core/storage.js";
import { createThreads } from "../coach/threads.js";
import { gameOf, loadPuzzles, puzzleOf } from "./collection.js";
import { watchForMistakes } from "./mistakes.js";
import { playPuzzle } from "./play.js";
import { createRecords, gradeAfter } from "./records.js";

/** @import {Puzzle} from "./collection.js" */

/** Those that pass the test, or all if none does. @type {(puzzles: Puzzle[], test: (puzzle: Puzzle) => boolean) => Puzzle[]} */
const preferring = (puzzles, test) => (puzzles.some(test) ? puzzles.filter(test) : puzzles);

/** @param {import("../../app.js").App} app @param {import("../../board/index.js").Board} board */
export async function createTrainer(app, board) {
  const { events, storage, session, messages, coach } = app;
  const shipped = await loadPuzzles();
  const records = createRecords(storage);
  const stage = { board, threads: createThreads(events, board) };
  watchForMistakes(app, records);
  /** @type {Puzzle | undefined} */
  let last;

  /** Turning every card up can spoil the trap, and in Wasp nearly always does. @type {(cause: string, signal: AbortSignal) => Promise<Puzzle | undefined>} */
  async function ownMistake(cause, signal) {
    const solved = new Set(records.tries().flatMap(({ id, solved }) => (solved ? id : [])));
    const { deal: inPlay } = session.ownGame();
    for (const puzzle of records.mistakes().reverse().map(puzzleOf)) {
      const wanted = (!cause || puzzle.cause === cause) && puzzle.deal !== inPlay;
      if (!wanted || solved.has(puzzle.id)) continue;
      for (const form of [puzzle, { ...puzzle, keepsFaceDown: true }]) {
        const sprung = attempt(() => gameOf(form, [form.trap]));
        if (sprung && (await coach.ask("judge", signal, sprung)).lost_at === 1) return form;
      }
    }
    return undefined;
  }

  /** @param {string} cause */
  function atLevel(cause) {
    const tries = records.tries();
    const tried = new Set(tries.map(({ id }) => id));
    const grade = gradeAfter(tries);
    /** @type {((puzzle: Puzzle) => boolean)[]} */
    const wishes = [
      (puzzle) => puzzle !== last && (!cause || puzzle.cause === cause),
      (puzzle) => !tried.has(puzzle.id),
      (puzzle) => puzzle.grade === grade,
      (puzzle) => puzzle.kind !== last?.kind,
    ];
    const fitting = wishes.reduce(preferring, shipped);
    return fitting[Math.floor(Math.random() * fitting.length)];
  }

  /** @type {(puzzle: Puzzle, cause?: string) => void} */
  function start(puzzle, cause = "") {
    last = puzzle;
    playPuzzle(app, stage, puzzle, { noteTry: records.noteTry, next: () => startNext(cause) });
  }

  /** @param {string} cause Of the trap, or "" for any. */
  async function startNext(cause) {
    const signal = session.signal();
    const own = last?.kind === "mistake" ? undefined : await ownMistake(cause, signal);
    if (!signal.aborted) start(own ?? atLevel(cause), cause);
  }

  /** @param {string} number As a link has it, perhaps at the end of a sentence. */
  function startLinked(number) {
    const puzzle = shipped.find(({ id }) => id === /^\s*0*(\d+)\W*$/.exec(number)?.[1]);
    if (puzzle && coach.isHere()) return start(puzzle);
    const cause = puzzle
      ? "puzzles need the coach, which cannot run here"
      : `puzzles are numbered from 1 to ${shipped.length}, not ${quoted(number)}`;
    messages.showBar(`That link does not work: ${cause}.`, [], { id: "bad-link" });
  }

  return { startNext, startLinked };
}
