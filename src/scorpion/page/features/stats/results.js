/** Stored results, one key a game, so that tabs never write over one another. */

import { readDealNumber } from "../../core/deals.js";
import { RULE_SETS } from "../../core/rules.js";
import { keysStarting, read, remove, write } from "../../core/storage.js";

/**
 * @typedef {{id: string, rules: string, deal: string | null, daily: string | null, status: string,
 *   winnable: boolean | null, at: number, moves: number, elapsed: number, assists: string[]}} Result
 */

const KEY = "result:";

/** @type {(pattern: RegExp) => (value: any) => boolean} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {any} value */
const count = (value) => Number.isInteger(value) && value >= 0 && value < 1e14;

/** @type {Record<string, (value: any) => boolean>} */
export const VALID = {
  id: text(/^\w{1,20}$/),
  rules: (value) => Object.keys(RULE_SETS).includes(value),
  deal: (value) => value === null || (typeof value === "string" && readDealNumber(value) === value),
  daily: (value) =>
    value === null || (text(/^.{10}$/)(value) && new Date(value).toJSON()?.slice(0, 10) === value),
  status: text(/^(playing|stuck|won)$/),
  winnable: (value) => [null, true, false].includes(value),
  at: count,
  moves: count,
  elapsed: count,
  assists: (value) => Array.isArray(value) && value.length < 20 && value.every(text(/^.{1,20}$/)),
};
const FIELDS = Object.keys(VALID);

/** @param {any} data */
export const badField = (data) => FIELDS.find((field) => !VALID[field](data?.[field]));

/** @type {(id: string) => Result | undefined} */
export function resultOf(id) {
  const stored = read(KEY + id);
  return badField(stored) || stored.id !== id ? undefined : stored;
}

/** The oldest first. */
export const allResults = () =>
  keysStarting(KEY)
    .flatMap((key) => resultOf(key.slice(KEY.length)) ?? [])
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

/** @param {Result} result */
export const isWon = (result) => result.status === "won";

/** @param {Result} result */
export const resultText = (result) => JSON.stringify(result, FIELDS);

/** Nothing replaces a win. @type {(old: Result | undefined, news: Result) => Result} */
function merged(old, news) {
  if (!old) return JSON.parse(resultText(news));
  const { status, moves, elapsed, assists } = isWon(old) ? old : news;
  const at = isWon(news) && !isWon(old) ? news.at : old.at;
  const known = { daily: old.daily ?? news.daily, winnable: old.winnable ?? news.winnable };
  return { ...old, ...known, status, moves, elapsed, assists, at };
}

/** @param {Result} news */
export function record(news) {
  write(KEY + news.id, merged(resultOf(news.id), news));
}

/** Adds all or none, and counts those that told something new. @param {Result[]} results */
export function addResults(results) {
  /** @type {Map<string, Result | undefined>} */
  const replaced = new Map();
  for (const news of results) {
    const old = resultOf(news.id);
    // The file may be older than what is here, so only its win replaces how a game stands.
    const { daily, winnable } = news;
    const next = merged(old, old && !isWon(news) ? { ...old, daily, winnable } : news);
    if (old && resultText(old) === resultText(next)) continue;
    if (!replaced.has(news.id)) replaced.set(news.id, old);
    if (write(KEY + news.id, next)) continue;
    for (const [id, before] of [...replaced].reverse()) {
      if (before) write(KEY + id, before);
      else remove(KEY + id);
    }
    throw new Error("this browser's storage is full or blocked");
  }
  return replaced.size;
}
