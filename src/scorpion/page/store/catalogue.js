/** The lists of winnable deals that ship with the page. docs/coach.md has their format. */

import { daysBetween, FIRST_DAY } from "../engine/days.js";
import { GRADES } from "../engine/notes.js";
import { downloadOnce } from "./downloads.js";

/** @typedef {Required<import("./games.js").Deal>} Entry */

const [VERSION, FIRST_DEAL, SKIP] = [1, 500_001, 255];
// Every release must give the same daily deals, however long the catalogue grows.
const DAYS = 10_000;

const PATIENCE_MS = 8000;

/** @param {string} letter */
const byteOf = (letter) => letter.charCodeAt(0) - "#".charCodeAt(0);

/**
 * Every rule set's lists, as web/site.py joins them.
 * @type {(response: Response) => Promise<{winnable: Record<string, string>, vetted: Record<string, number[]>}>}
 */
async function readLists(response) {
  const lists = await response.json();
  const isWhole = (/** @type {string} */ text) => byteOf(text) === VERSION && text.length > DAYS;
  if (!Object.values(lists.winnable).every(isWhole)) throw new Error(response.url);
  return lists;
}

/** @type {(listed: Entry[], day: string) => Entry | undefined} */
function dailyAmong(listed, day) {
  const entry = listed[((daysBetween(FIRST_DAY, day) % DAYS) + DAYS) % DAYS];
  return entry && { ...entry, notes: { ...entry.notes, daily: day } };
}

export function createCatalogue() {
  const download = downloadOnce("catalogue/deals.json", PATIENCE_MS, readLists);

  /** Empty if it cannot be loaded. @param {string} rules */
  async function entries(rules) {
    /** @type {Entry[]} */
    const listed = [];
    let number = FIRST_DEAL;
    for (const letter of (await download().catch(() => null))?.winnable[rules]?.slice(1) ?? "") {
      const byte = byteOf(letter);
      number += Math.floor(byte / GRADES.length);
      if (byte === SKIP) continue;
      const notes = { grade: GRADES[byte % GRADES.length], winnable: true };
      listed.push({ deal: `${number++}`, rules, notes });
    }
    return listed;
  }

  /** @type {(rules: string, day: string) => Promise<Entry | undefined>} */
  const daily = async (rules, day) => dailyAmong(await entries(rules), day);

  /** A deal as the daily of one of these days, if it is that. @type {(rules: string, deal: string, days: string[]) => Promise<Entry | undefined>} */
  async function asDaily(rules, deal, days) {
    const listed = Number(deal) < FIRST_DEAL ? [] : await entries(rules);
    return days.map((day) => dailyAmong(listed, day)).find((entry) => entry?.deal === deal);
  }

  /** Deals that the fair player wins, of a level or for a "first" game. @type {(rules: string, list: string) => Promise<string[]>} */
  async function vetted(rules, list) {
    const gaps = (await download().catch(() => null))?.vetted[`${rules} ${list}`] ?? [];
    let number = 0;
    return gaps.map((gap) => {
      number += gap;
      return `${number}`;
    });
  }

  return { download, vetted, entries, daily, asDaily };
}
