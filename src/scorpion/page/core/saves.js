/** Saved games, one storage key each, so that tabs never write over one another. */

import { createGame, newId } from "./game.js";
import { attempt, keysStarting, read, remove, write } from "./storage.js";

/**
 * @import {Game, GameData} from "./game.js"
 * @typedef {GameData & {savedAt: number, status: string}} SavedGame
 */

const KEY = "game:";
const GAMES_KEPT = 200;

/** Each game's history as this tab last read or wrote it. @type {WeakMap<Game, string>} */
const lastSeen = new WeakMap();

/** @param {GameData} game */
const historyOf = ({ cursor, steps }) => `${cursor} ${steps}`;

/**
 * Saves a game, and says whether it will outlast the page. If another tab has played on in the
 * same game, this one takes a new id and both are kept.
 * @type {(game: Game, status: string) => boolean}
 */
export function saveGame(game, status) {
  const untouched = !game.steps.length && !game.assists.length;
  if (untouched && game.deal && !game.notes.daily) return true;
  const stored = read(KEY + game.id);
  if (stored && historyOf(stored) !== lastSeen.get(game)) {
    if (historyOf(game) === lastSeen.get(game)) return true;
    game.id = newId();
  } else if (Array.isArray(stored?.assists)) {
    // Another tab may have asked for help without moving.
    game.assists = [...new Set([...game.assists, ...stored.assists])];
  }
  lastSeen.set(game, historyOf(game));
  return write(KEY + game.id, { ...game, positions: undefined, status, savedAt: Date.now() });
}

/** The latest first. @returns {SavedGame[]} */
export function savedGames() {
  return keysStarting(KEY)
    .map(read)
    .filter((saved) => Array.isArray(saved?.steps))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** @type {(id: string) => Game | undefined} */
export function loadGame(id) {
  const saved = read(KEY + id);
  const game = saved && attempt(() => createGame(saved));
  if (game) lastSeen.set(game, historyOf(game));
  return game;
}

/** The latest undamaged game that passes a test. @param {(saved: SavedGame) => boolean} wanted */
export function findGame(wanted) {
  for (const saved of savedGames()) {
    const game = wanted(saved) && loadGame(saved.id);
    if (game) return game;
  }
  return undefined;
}

export function forgetOldGames() {
  if (keysStarting(KEY).length <= GAMES_KEPT) return;
  for (const { id } of savedGames().slice(GAMES_KEPT)) remove(KEY + id);
}
