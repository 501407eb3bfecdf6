/** Winnable and daily deals, from the catalogue that ships with the page. */

import { on } from "../../core/events.js";
import { createGame } from "../../core/game.js";
import { RULE_SETS } from "../../core/rules.js";
import { findGame } from "../../core/saves.js";
import { begin, newDeal, providers, state } from "../../core/session.js";
import { byId } from "../../ui/dom.js";
import { afterFirstDraw } from "../../ui/later.js";
import { addChoice } from "../../ui/menu.js";
import { say } from "../../ui/messages.js";

/** @typedef {{deal: string, notes: {grade: string, winnable: true}}} Entry */

const GRADES = ["easy", "medium", "hard"];
const [VERSION, FIRST_DEAL, SKIP] = [1, 500_001, 255];
// Every release must give the same daily deals, however long the catalogue grows.
const [FIRST_DAY, DAYS] = [Date.UTC(2026, 0, 1), 10_000];
const DAY_MS = 86_400_000;
const PATIENCE_MS = 8000;

/** @type {Record<string, Uint8Array>} */
const loaded = {};

/** @param {string} rules */
async function load(rules) {
  if (loaded[rules]) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const bytes = await fetch(`catalogue/${rules}.bin`, { signal })
    .then(async (response) => new Uint8Array(await response.arrayBuffer()))
    .catch(() => null);
  if (bytes?.[0] === VERSION && bytes.length > DAYS) loaded[rules] = bytes.subarray(1);
}

afterFirstDraw(() => Object.keys(RULE_SETS).map(load));

/** Empty if it cannot be loaded. @param {string} rules */
async function catalogue(rules) {
  await load(rules);
  /** @type {Entry[]} */
  const entries = [];
  let number = FIRST_DEAL;
  for (const byte of loaded[rules] ?? []) {
    number += Math.floor(byte / 3);
    if (byte === SKIP) continue;
    entries.push({ deal: `${number++}`, notes: { grade: GRADES[byte % 3], winnable: true } });
  }
  return entries;
}

const wanted = addChoice({
  key: "deals",
  label: "New deals",
  choices: { winnable: "Winnable", easy: "Easy", medium: "Medium", hard: "Hard", any: "Any deal" },
  note: "Easy, medium and hard can all be won",
});

const anyDeal = providers.pickDeal;
let unproven = "";

providers.pickDeal = async (rules) => {
  if (wanted() === "any") return anyDeal(rules);
  const entries = (await catalogue(rules)).filter(
    ({ deal, notes }) => ["winnable", notes.grade].includes(wanted()) && deal !== state.game.deal,
  );
  if (entries.length) return entries[Math.floor(Math.random() * entries.length)];
  unproven = String(await anyDeal(rules));
  return unproven;
};

const UNLOADED = "The list of winnable deals did not load";

export async function openDaily(rules = state.game.rules) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const daily = new Date(day).toISOString().slice(0, 10);
  const { game } = state;
  const entry = (await catalogue(rules))[((((day - FIRST_DAY) / DAY_MS) % DAYS) + DAYS) % DAYS];
  if (game !== state.game) return;
  if (!entry) return say(`${UNLOADED}, so there is no daily deal.`);
  const saved = findGame((game) => game.rules === rules && game.notes?.daily === daily);
  begin(saved ?? createGame({ deal: entry.deal, rules, notes: { ...entry.notes, daily } }));
}

/** A winnable deal's number would promise nothing under other rules. @param {string} rules */
export function openCounterpart(rules) {
  if (state.game.notes.daily) return openDaily(rules);
  const saved = findGame(
    ({ notes, ...game }) =>
      game.rules === rules && game.status !== "won" && !!notes?.grade && !notes.daily,
  );
  return saved ? begin(saved) : newDeal(rules);
}

on("change", ({ kind }) => {
  if (kind !== "new") return;
  const { deal, steps, notes } = state.game;
  byId("deal").dataset.kind = notes.daily ? "daily" : notes.grade ? "winnable" : "";
  const name = notes.daily ? `The daily deal for ${notes.daily}` : "This deal";
  if (notes.grade && !steps.length) say(`${name} is winnable. Difficulty: ${notes.grade}.`);
  if (deal === unproven) say(`${UNLOADED}, so this deal is picked at random.`);
});
