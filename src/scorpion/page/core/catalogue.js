/** The lists of winnable deals that ship with the page. docs/coach-method.md has their format. */

import { daysBetween, FIRST_DAY } from "./days.js";
import { GRADES } from "./notes.js";

/** @typedef {Required<import("./library.js").Deal>} Entry */

const [VERSION, FIRST_DEAL, SKIP] = [1, 500_001, 255];
// Every release must give the same daily deals, however long the catalogue grows.
const DAYS = 10_000;
const FEW = 100;
const PATIENCE_MS = 8000;

export function createCatalogue() {
  /** @type {Record<string, Uint8Array>} */
  const loaded = {};

  /** @type {(name: string, leastBytes?: number) => Promise<void>} */
  async function load(name, leastBytes = DAYS) {
    if (loaded[name]) return;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const bytes = await fetch(`catalogue/${name}.bin`, { signal })
      .then(async (response) => new Uint8Array(await response.arrayBuffer()))
      .catch(() => null);
    if (bytes?.[0] === VERSION && bytes.length > leastBytes) loaded[name] = bytes.subarray(1);
  }

  /** Empty if it cannot be loaded. The first few are far quicker to fetch. @param {string} rules */
  async function entries(rules, { firstFew = false } = {}) {
    const name = firstFew ? `${rules}-first` : rules;
    await load(name, firstFew ? FEW : DAYS);
    /** @type {Entry[]} */
    const listed = [];
    let number = FIRST_DEAL;
    for (const byte of loaded[name] ?? []) {
      number += Math.floor(byte / GRADES.length);
      if (byte === SKIP) continue;
      const notes = { grade: GRADES[byte % GRADES.length], winnable: true };
      listed.push({ deal: `${number++}`, rules, notes });
    }
    return listed;
  }

  /** @type {(rules: string, day: string) => Promise<Entry | undefined>} */
  async function daily(rules, day) {
    const entry = (await entries(rules))[((daysBetween(FIRST_DAY, day) % DAYS) + DAYS) % DAYS];
    if (entry) entry.notes.daily = day;
    return entry;
  }

  return { load, entries, daily };
}
