/** What is stored of a player's learning: puzzles tried, and mistakes made in games. */

import { DAY_MS } from "../engine/days.js";
import { readDealNumber } from "../engine/deals.js";
import { areMoves, GRADES, isId } from "../engine/notes.js";
import { RULE_SETS } from "../engine/rule-sets.js";

/**
 * @typedef {{id: string, at: number, clean: boolean, solved: boolean, shown?: number}} Try `clean` is solved
 *   at the first go with no hint, and `at` the time of that go. `shown` is when its answer was last shown.
 * @typedef {{id: string, at: number, cause: string, rules: string, deal: string, moves: string[], winnable?: boolean}} Mistake
 *   It is the last of its moves. `winnable` is whether the player knew that the deal could be won.
 */

const CAUSES = ["target", "space", "reserve", "none"];

/** @param {any} data */
const isDated = (data) => isId(data?.id) && Number.isInteger(data.at) && data.at >= 0;

/** Each kind of record, by the start of its keys. @type {Record<string, (data: any) => boolean>} */
export const VALID = {
  puzzle: (data) =>
    isDated(data) && [data.clean, data.solved].every((is) => typeof is === "boolean"),
  mistake: (data) =>
    isDated(data) &&
    CAUSES.includes(data.cause) &&
    Object.hasOwn(RULE_SETS, data.rules) &&
    typeof data.deal === "string" &&
    readDealNumber(data.deal) === data.deal &&
    areMoves(data.moves) &&
    data.moves.length > 0,
};

/** The first go stands, and a puzzle stays solved. @type {(a: Try, b: Try) => Try} */
export function joinedTries(a, b) {
  const first = a.at === b.at ? (a.clean ? b : a) : a.at < b.at ? a : b;
  const shown = Math.max(a.shown ?? 0, b.shown ?? 0) || undefined;
  return { ...first, solved: a.solved || b.solved, shown };
}

/** From easy, half a grade up for each clean solve and half down for any other. @param {Try[]} tries */
export function gradeAfter(tries) {
  const top = GRADES.length * 2 - 1;
  const steps = tries.reduce(
    (at, { clean }) => Math.max(0, Math.min(at + (clean ? 1 : -1), top)),
    0,
  );
  return GRADES[Math.floor(steps / 2)];
}

/** @param {import("./storage.js").Storage} storage */
export function createLearning(storage) {
  /** The oldest first. @param {string} kind */
  const all = (kind) => storage.dated(`${kind}:`, VALID[kind]);

  /** For a day after that, finding the answer is no solve. @param {string} id */
  const wasShown = (id) => Date.now() - storage.read(`puzzle:${id}`)?.shown < DAY_MS;

  return {
    all,
    /** @type {() => Try[]} */
    tries: () => all("puzzle"),
    /** @type {() => Mistake[]} */
    mistakes: () => all("mistake"),

    wasShown,

    /** Only the first that is noted can be clean. @type {(id: string, outcome: "solved" | "missed" | "shown") => void} */
    noteTry(id, outcome) {
      const [old, at] = [storage.read(`puzzle:${id}`), Date.now()];
      const solved = outcome === "solved" && !wasShown(id);
      const latest = { id, at, clean: solved, solved, shown: outcome === "shown" ? at : undefined };
      const first = VALID.puzzle(old) ? old : latest;
      storage.write(`puzzle:${id}`, { ...joinedTries(first, latest), clean: first.clean });
    },

    /** @param {Omit<Mistake, "at">} mistake */
    noteMistake(mistake) {
      const key = `mistake:${mistake.id}`;
      if (!VALID.mistake(storage.read(key))) storage.write(key, { ...mistake, at: Date.now() });
    },
  };
}
