/** The exported file: every result and, from version 2, every saved game, puzzle tried and mistake. */

import { createGame } from "../../core/game.js";
import { asSaved, looksSaved } from "../../core/saves.js";
import { attempt } from "../../core/storage.js";
import { counted } from "../../core/words.js";
import { download } from "../../ui/files.js";
import { createRecords, VALID } from "../puzzles/records.js";
import { newGames, newLearning, newResults } from "./merge.js";
import { badField, resultText } from "./results.js";

/** @import {App} from "../../app.js" */

const FORMAT = "scorpion-statistics";
const VERSION = 2;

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
    `"results":[\n${results.all().map(resultText).join(",\n")}\n]`,
    list("games", games),
    ...Object.keys(VALID).map((kind) => list(`${kind}s`, createRecords(storage).all(kind))),
  ];
  const text = `{"format":"${FORMAT}","version":${VERSION},${lists.join()}}\n`;
  download(`${FORMAT}.json`, text, "application/json");
}

/** JSON begins with ASCII, so its first zero byte betrays UTF-16. @param {Uint8Array} bytes */
function decode(bytes) {
  const zero = bytes.subarray(0, 4).indexOf(0);
  return new TextDecoder(zero < 0 ? "utf-8" : zero % 2 ? "utf-16le" : "utf-16be").decode(bytes);
}

/** Throws an Error that names the cause. @param {File} file */
async function readFile(file) {
  if (file.size > 10_000_000) throw new Error("the file is over 10 MB");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const data = attempt(() => JSON.parse(text));
  if (!data && text.includes(FORMAT)) throw new Error("the file is cut short or damaged");
  if (data?.format !== FORMAT) throw new Error("the file does not hold Scorpion statistics");
  const { version, results, games = [] } = data;
  if (!Number.isInteger(version) || version < 1) throw new Error("the file has no valid version");
  if (version > VERSION) throw new Error(`the file is version ${version}, from a newer Scorpion`);
  if (!Array.isArray(results)) throw new Error("the file has no list of results");
  if (!Array.isArray(games)) throw new Error("the file has no list of saved games");
  for (const [i, result] of results.entries()) {
    const field = badField(result);
    if (field) throw new Error(`result ${i + 1} has no valid “${field}”`);
  }
  const saved = games.map((game, i) => {
    const sound = soundGame(game);
    if (!sound) throw new Error(`saved game ${i + 1} is damaged`);
    return sound;
  });
  const learning = Object.entries(VALID).flatMap(([kind, isValid]) => {
    const records = data[`${kind}s`] ?? [];
    if (!Array.isArray(records)) throw new Error(`the file has no list of ${kind}s`);
    const damaged = records.findIndex((record) => !isValid(record));
    if (damaged >= 0) throw new Error(`${kind} ${damaged + 1} is damaged`);
    return records.map((record) => ({ kind, record }));
  });
  return { results, games: saved, learning };
}

/**
 * Adds all or nothing. Says how much it told something new of, as ["2 games"], or throws an Error
 * that names the cause.
 * @type {(app: App, file: File) => Promise<string[]>}
 */
export async function importFile({ events, storage, saves, results }, file) {
  const arrivals = await readFile(file);
  const news = newResults(results.all(), arrivals.results);
  const games = newGames(saves.all(), arrivals.games);
  const learning = newLearning(storage, arrivals.learning);
  const all = /** @type {[string, unknown][]} */ ([...news, ...games, ...learning]);
  if (!storage.writeAll(new Map(all))) throw new Error("this browser's storage is full or blocked");
  events.emit("stored", null);
  const told = [...games.values()].map(({ id, notes }) => notes.result ?? id);
  const counts = {
    game: new Set([...told, ...[...news.values()].map(({ id }) => id)]).size,
    "learning record": learning.size,
  };
  return Object.entries(counts).flatMap(([noun, count]) => (count ? counted(count, noun) : []));
}
