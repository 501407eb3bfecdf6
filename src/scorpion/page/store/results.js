/** Stored results, one key a game, so that tabs never write over one another. */

import { dayOf } from "../engine/days.js";
import { readDealNumber } from "../engine/deals.js";
import { newId } from "../engine/game.js";
import { isDate, isId } from "../engine/notes.js";
import { RULE_SETS } from "../engine/rule-sets.js";
import { createResets } from "./resets.js";
import { upgradedResets, upgradedResults } from "./upgrade.js";

/**
 * @typedef {{id: string, rules: string, deal: string | null, daily: string | null, status: string,
 *   winnable: boolean | null, at: number, moves: number, elapsed: number, assists: string[],
 *   lost?: boolean, late?: true, device?: string, skill?: number, rated?: number, stake?: number, cost?: number,
 *   habits?: [string, number][]}} Result Until it is won, `lost` says whether it has
 *   been left. `late` marks a daily deal that was won after its day. `device` is the browser that last had it in play.
 *   `skill`, in percent, is from when it first came to an end, if it had had no help by then. The last three are
 *   of its first `rated` moves.
 * @typedef {ReturnType<typeof createResults>} Results
 */

/** @param {string} id */
export const keyOfResult = (id) => `result:${id}`;

/** @type {(pattern: RegExp) => (value: any) => boolean} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {any} value */
const count = (value) => Number.isInteger(value) && value >= 0 && value < 1e14;
/** @param {any} value */
const countIfAny = (value) => value === undefined || count(value);

/** @type {Record<string, (value: any) => boolean>} */
const VALID = {
  id: isId,
  rules: (value) => Object.keys(RULE_SETS).includes(value),
  deal: (value) => value === null || (typeof value === "string" && readDealNumber(value) === value),
  daily: (value) => value === null || isDate(value),
  status: text(/^(playing|stuck|won)$/),
  winnable: (value) => [null, true, false].includes(value),
  at: count,
  moves: count,
  elapsed: count,
  assists: (value) => Array.isArray(value) && value.length < 20 && value.every(text(/^.{1,20}$/)),
  lost: (value) => [undefined, true, false].includes(value),
  late: (value) => value === undefined || value === true,
  device: (value) => value === undefined || isId(value),
  skill: (value) => value === undefined || (count(value) && value <= 100),
  rated: countIfAny,
  stake: countIfAny,
  cost: countIfAny,
  habits: (value = []) =>
    Array.isArray(value) && value.every((pair) => typeof pair?.[0] === "string" && count(pair[1])),
};
const FIELDS = Object.keys(VALID);

/** @param {any} data */
export const badField = (data) => FIELDS.find((field) => !VALID[field](data?.[field]));

/** @type {(stored: any, id: string) => boolean} */
const isResult = (stored, id) => !badField(stored) && stored.id === id;

/** @param {Result} result */
export const isWon = (result) => result.status === "won";

/** Neither won nor left, so it counts in no figure yet. @param {Result} result */
export const isOpen = (result) => !isWon(result) && !result.lost;

/** Begun by someone else, or at least somewhere else. @param {Result} result */
export const isBorrowed = ({ deal, assists }) => !deal || assists.includes("link");

/** A game that midnight interrupts is on time. */
const ONE_SITTING_MS = 3 * 3_600_000;

/** @type {(win: Result, begunAt: number) => boolean} */
function isLate({ daily, at }, begunAt) {
  return daily !== null && dayOf(at - begunAt <= ONE_SITTING_MS ? begunAt : at) > daily;
}

/** @param {Result} result */
export const resultText = (result) => JSON.stringify(result, FIELDS);

/**
 * How the game stands in `latest`, with what else either of the two knows.
 * @type {(latest: Result, other: Result) => Result}
 */
export function joined(latest, other) {
  const { rated, stake, cost, habits } =
    (other.rated ?? -1) > (latest.rated ?? -1) ? other : latest;
  const known = {
    ...{ rated, stake, cost, habits },
    daily: latest.daily ?? other.daily,
    winnable: latest.winnable ?? other.winnable,
    device: latest.device ?? other.device,
    skill: other.skill ?? latest.skill,
  };
  const unwon = { at: Math.min(latest.at, other.at), lost: Boolean(latest.lost || other.lost) };
  const result = { ...latest, ...known, ...(isWon(latest) ? { lost: undefined } : unwon) };
  return JSON.parse(resultText(result));
}

/** @param {import("./storage.js").Storage} storage */
export function createResults(storage) {
  /** @type {(id: string) => Result | undefined} */
  function find(id) {
    const stored = storage.read(keyOfResult(id));
    return isResult(stored, id) ? stored : undefined;
  }

  /** The oldest first. @type {() => Result[]} */
  const ever = () => storage.dated(keyOfResult(""), isResult);

  const resets = createResets(storage);

  /** Those that count, the oldest first. */
  const all = () => resets.spared(ever());

  /** @param {string} rules */
  const under = (rules) => all().filter((result) => result.rules === rules);

  function device() {
    if (!isId(storage.read("device"))) storage.write("device", newId());
    return storage.read("device");
  }

  /** The first releases noted no device. @param {Result} result */
  const isOwn = (result) => !result.device || result.device === device();

  /** Adds what has been learnt of a game. @type {(id: string, facts: Partial<Result>) => void} */
  function amend(id, facts) {
    const old = find(id);
    if (old) storage.write(keyOfResult(id), joined({ ...old, ...facts }, old));
  }

  /** Writes down that these of this browser's open games have been left. @param {(result: Result) => boolean} wanted */
  function leave(wanted) {
    for (const result of ever())
      if (isOpen(result) && wanted(result) && isOwn(result)) amend(result.id, { lost: true });
  }

  const stored = ever();
  for (const [i, result] of upgradedResults(stored, isOwn).entries())
    if (result !== stored[i]) storage.write(keyOfResult(result.id), joined(result, result));
  for (const reset of upgradedResets(storage.read("resets"), stored)) resets.add(reset);
  if (storage.isSaving()) storage.remove("resets");

  return {
    find,
    ever,
    all,
    under,
    amend,
    leave,
    device,
    resets,

    /**
     * Nothing replaces a win. A browser has one game of a rule set in play, so to move in another
     * that is new or open is to leave that one.
     * @type {(latest: Result, moved: boolean) => void}
     */
    record(latest, moved) {
      const old = find(latest.id);
      const takesUp = !old || (moved && isOpen(old) && old.device !== device());
      if (takesUp) leave(({ id, rules }) => rules === latest.rules && id !== latest.id);
      const standing =
        old && isWon(old) ? old : { ...latest, device: takesUp ? device() : old.device };
      const result = joined(standing, standing === old ? latest : (old ?? latest));
      if (isWon(result) && !(standing === old && old.daily)) {
        result.late = isLate(result, (old ?? latest).at) || undefined;
      }
      storage.write(keyOfResult(latest.id), result);
    },
  };
}
