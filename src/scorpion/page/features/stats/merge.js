/** Adds another browser's results, resets, games and learning to these. Two that exchange files end up alike. */

import { newId, startsWith } from "../../engine/game.js";
import { rootOf } from "../../store/games.js";
import { joinedTries, VALID } from "../../store/learning.js";
import { keyOfReset } from "../../store/resets.js";
import { isWon, joined, keyOfResult, resultText } from "../../store/results.js";
import { keyOfGame } from "../../store/saves.js";

/**
 * @import {SavedGame} from "../../store/saves.js"
 * @import {Reset} from "../../store/resets.js"
 * @import {Result} from "../../store/results.js"
 */

/**
 * Above 0 if `a` is the later word on a game: the first win, or else the one that has played longer.
 * @type {(a: Result, b: Result) => number}
 */
function precedence(a, b) {
  /** @param {Result} result */
  const marks = (result) =>
    isWon(result)
      ? [1, -result.at]
      : [0, result.elapsed, +(result.status === "stuck"), result.moves];
  const [ours, theirs] = [marks(a), marks(b)];
  const difference = ours.map((mark, i) => mark - theirs[i]).find(Boolean);
  return difference ?? (resultText(a) > resultText(b) ? 1 : -1);
}

/** The results that tell something new, by their keys. @type {(here: Result[], arrivals: Result[]) => Map<string, Result>} */
export function newResults(here, arrivals) {
  const known = new Map(here.map((result) => [keyOfResult(result.id), result]));
  const changed = new Map();
  for (const arrival of arrivals) {
    const key = keyOfResult(arrival.id);
    const old = changed.get(key) ?? known.get(key);
    const next =
      old && precedence(old, arrival) > 0 ? joined(old, arrival) : joined(arrival, old ?? arrival);
    if (!old || resultText(old) !== resultText(next)) changed.set(key, next);
  }
  return changed;
}

/** The resets that are new or newly undone, by their keys. @type {(here: Reset[], arrivals: Reset[]) => Map<string, Reset>} */
export function newResets(here, arrivals) {
  const known = new Map(here.map((reset) => [reset.id, reset]));
  const news = arrivals.filter(
    ({ id, undone }) => !known.has(id) || (undone && !known.get(id)?.undone),
  );
  return new Map(news.map((reset) => [keyOfReset(reset.id), reset]));
}

/** @type {(game: SavedGame, other: SavedGame) => boolean} */
function supersedes(game, other) {
  const related = game.id === other.id || game.notes.result === other.notes.result;
  if (!related || !startsWith(game.steps, other.steps)) return false;
  if (game.steps.length > other.steps.length) return other.status !== "won";
  return game.savedAt >= other.savedAt;
}

/**
 * The games that tell something new, by their keys. One that has parted from the game here with its
 * id is kept beside it.
 * @type {(here: SavedGame[], arrivals: SavedGame[]) => Map<string, SavedGame>}
 */
export function newGames(here, arrivals) {
  const ids = new Set(here.map(({ id }) => id));
  /** @type {Map<string, SavedGame[]>} */
  const lines = new Map();
  /** @param {SavedGame} game */
  const linesOf = (game) => {
    const found = lines.get(rootOf(game)) ?? [];
    lines.set(rootOf(game), found);
    return found;
  };
  for (const game of here) linesOf(game).push(game);
  const changed = new Map();
  for (const arrival of arrivals) {
    const related = linesOf(arrival);
    if (related.some((game) => supersedes(game, arrival))) continue;
    const older = related.find((game) => supersedes(arrival, game));
    const id = older?.id ?? (ids.has(arrival.id) ? newId() : arrival.id);
    const assists = [...new Set([...arrival.assists, ...(older?.assists ?? [])])];
    const game = { ...arrival, id, assists };
    related.splice(older ? related.indexOf(older) : related.length, 1, game);
    ids.add(id);
    changed.set(keyOfGame(id), game);
  }
  return changed;
}

/**
 * The puzzles tried and mistakes made that tell something new, by their keys.
 * @param {import("../../store/storage.js").Storage} storage
 * @param {{kind: string, record: any}[]} arrivals
 */
export function newLearning(storage, arrivals) {
  const changed = new Map();
  for (const { kind, record } of arrivals) {
    const key = `${kind}:${record.id}`;
    const stored = changed.get(key) ?? storage.read(key);
    const old = VALID[kind](stored) ? stored : record;
    const next = kind === "puzzle" ? joinedTries(old, record) : record.at < old.at ? record : old;
    if (JSON.stringify(next) !== JSON.stringify(stored)) changed.set(key, next);
  }
  return changed;
}
