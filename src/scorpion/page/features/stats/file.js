/** The exported file: every result, reset, saved game, puzzle tried and mistake. */

import { attempt } from "../../engine/attempt.js";
import { createGame } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { createLearning, VALID } from "../../store/learning.js";
import { isReset } from "../../store/resets.js";
import { badField, resultText } from "../../store/results.js";
import { asSaved, looksSaved } from "../../store/saves.js";
import { upgradedResults } from "../../store/upgrade.js";
import { download, textOf } from "../../ui/files.js";
import { newGames, newLearning, newResets, newResults } from "./merge.js";

/** @import {App} from "../../app.js" */

const FORMAT = "scorpion-statistics";
const VERSION = 3;

/** The game as it is stored, or undefined if it does not replay. @param {unknown} data */
const soundGame = (data) =>
  looksSaved(data) ? attempt(() => asSaved(createGame(data), data.savedAt)) : undefined;

/** @type {(app: App) => void} */
export function exportFile({ storage, saves, results }) {
  const games = saves.all().flatMap((game) => soundGame(game) ?? []);
  /** @type {(name: string, items: unknown[]) => string} */
  const list = (name, items) =>
    `"${name}":[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  const lists = [
    `"results":[\n${results.ever().map(resultText).join(",\n")}\n]`,
    list("resets", results.resets.all()),
    list("games", games),
    ...Object.keys(VALID).map((kind) => list(`${kind}s`, createLearning(storage).all(kind))),
  ];
  const text = `{"format":"${FORMAT}","version":${VERSION},${lists.join()}}\n`;
  download(`${FORMAT}.json`, text, "application/json");
}

/** Throws a Problem. @param {File} file */
async function readFile(file) {
  if (file.size > 10_000_000) throw new Problem("problem-file-too-large");
  const text = await textOf(file);
  const data = attempt(() => JSON.parse(text));
  if (!data && text.includes(FORMAT)) throw new Problem("problem-file-cut-short");
  if (data?.format !== FORMAT) throw new Problem("problem-file-foreign");
  const { version, results, games = [], resets = [] } = data;
  if (!Number.isInteger(version) || version < 1) throw new Problem("problem-file-no-version");
  if (version > VERSION) throw new Problem("problem-file-newer", { version });
  if (!Array.isArray(results)) throw new Problem("problem-file-no-list", { kind: "result" });
  if (!Array.isArray(games)) throw new Problem("problem-file-no-list", { kind: "game" });
  if (!Array.isArray(resets) || !resets.every(isReset)) throw new Problem("problem-file-resets");
  for (const [i, result] of results.entries()) {
    const field = badField(result);
    if (field) throw new Problem("problem-file-result", { number: i + 1, field });
  }
  const saved = games.map((game, i) => {
    const sound = soundGame(game);
    if (!sound) throw new Problem("problem-file-damaged", { kind: "game", number: i + 1 });
    return sound;
  });
  const learning = Object.entries(VALID).flatMap(([kind, isValid]) => {
    const records = data[`${kind}s`] ?? [];
    if (!Array.isArray(records)) throw new Problem("problem-file-no-list", { kind });
    const damaged = records.findIndex((record) => !isValid(record));
    if (damaged >= 0) throw new Problem("problem-file-damaged", { kind, number: damaged + 1 });
    return records.map((record) => ({ kind, record }));
  });
  return { results, resets, games: saved, learning };
}

/**
 * Adds all or nothing, or throws a Problem. It counts what it told something new of, and apart
 * from those the games that a reset keeps out of the statistics.
 * @type {(app: App, file: File) => Promise<{games: number, learning: number, cleared: number}>}
 */
export async function importFile({ events, storage, saves, results }, file) {
  const arrivals = await readFile(file);
  const idsOf = (/** @type {{id: string}[]} */ some) => new Set(some.map(({ id }) => id));
  const here = results.ever();
  const countedBefore = idsOf(results.resets.spared(here));
  // Whether its own games were left, this browser knows better than an old file.
  const own = idsOf(here.filter(({ device }) => device === results.device()));
  const upgraded = upgradedResults(arrivals.results, () => false);
  const added = newResults(
    here,
    upgraded.map((one, i) => (own.has(one.id) ? arrivals.results[i] : one)),
  );
  const resets = newResets(results.resets.all(), arrivals.resets);
  const games = newGames(saves.all(), arrivals.games);
  const learning = newLearning(storage, arrivals.learning);
  const all = /** @type {[string, unknown][]} */ ([...added, ...resets, ...games, ...learning]);
  if (!storage.writeAll(new Map(all))) throw new Problem("problem-storage-full");
  events.emit("stored", null);
  const merged = results.ever();
  const [ever, counted] = [idsOf(merged), idsOf(results.resets.spared(merged))];
  const told = new Set([
    ...[...games.values()].map(({ id, notes }) => notes.result ?? id),
    ...idsOf([...added.values()]),
    ...[...ever].filter((id) => counted.has(id) !== countedBefore.has(id)),
  ]);
  const cleared = [...told].filter((id) => ever.has(id) && !counted.has(id)).length;
  return { games: told.size - cleared, learning: learning.size, cleared };
}
