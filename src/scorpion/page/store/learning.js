/** What is stored of a player's learning: puzzles tried, and mistakes made in games. */

import { readDealNumber } from "../engine/deals.js";
import { GRADES, isId } from "../engine/notes.js";
import { RULE_SETS } from "../engine/rule-sets.js";

/**
 * @typedef {{id: string, at: number, clean: boolean, solved: boolean}} Try `clean` is solved at the
 *   first go with no hint, and `at` the time of that go.
 * @typedef {{id: string, at: number, cause: string, rules: string, deal: string, moves: string[]}} Mistake
 *   The last of its moves lost the win.
 */

export const CAUSES = ["target", "space", "reserve", "none"];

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
    Array.isArray(data.moves) &&
    data.moves.length > 0 &&
    data.moves.every((/** @type {unknown} */ move) => typeof move === "string"),
};

/** The first go stands, and a puzzle stays solved. @type {(a: Try, b: Try) => Try} */
export function joinedTries(a, b) {
  const first = a.at === b.at ? (a.clean ? b : a) : a.at < b.at ? a : b;
  return { ...first, solved: a.solved || b.solved };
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

  return {
    all,
    /** @type {() => Try[]} */
    tries: () => all("puzzle"),
    /** @type {() => Mistake[]} */
    mistakes: () => all("mistake"),

    /** @param {Omit<Try, "at">} outcome */
    noteTry(outcome) {
      const [key, latest] = [`puzzle:${outcome.id}`, { ...outcome, at: Date.now() }];
      const old = storage.read(key);
      storage.write(
        key,
        VALID.puzzle(old) ? { ...old, solved: old.solved || latest.solved } : latest,
      );
    },

    /** @param {Omit<Mistake, "at">} mistake */
    noteMistake(mistake) {
      const key = `mistake:${mistake.id}`;
      if (!VALID.mistake(storage.read(key))) storage.write(key, { ...mistake, at: Date.now() });
    },
  };
}
