/** Saved games, one storage key each. No page ever writes over moves that another one made. */

import { createGame, newId, positionOf, startsWith } from "./game.js";
import { isId } from "./notes.js";
import { RULE_SETS, statusOf } from "./rules.js";
import { attempt } from "./storage.js";

/**
 * @import {Game, GameData} from "./game.js"
 * @typedef {GameData & {savedAt: number, status: string}} SavedGame
 * @typedef {ReturnType<typeof createSaves>} Saves
 */

/** @param {string} id */
export const keyOfGame = (id) => `game:${id}`;

/** @param {GameData} game */
const historyOf = ({ cursor, steps }) => `${cursor} ${steps}`;

/** A numbered deal with nothing done to it is found again by its number. @param {GameData} game */
const isUntouched = ({ deal, steps, assists, notes }) =>
  deal && !steps.length && !assists.length && !notes.daily;

/**
 * Whether it can be listed. Only replaying it shows whether it opens.
 * @param {any} data
 * @returns {data is SavedGame}
 */
export const looksSaved = (data) =>
  isId(data?.id) &&
  Object.hasOwn(RULE_SETS, data.rules) &&
  [data.steps, data.assists].every(Array.isArray) &&
  [data.cursor, data.elapsed, data.savedAt].every(Number.isFinite) &&
  data.notes instanceof Object;

/** @type {(game: Game, savedAt: number, status?: string) => SavedGame} */
export function asSaved(game, savedAt, status = statusOf(positionOf(game))) {
  const { positions: _, ...data } = game;
  return { ...data, status, savedAt };
}

/** Help and time count in whichever tab they were taken. @type {(game: Game, stored: SavedGame) => void} */
function share(game, stored) {
  game.assists = [...new Set([...game.assists, ...stored.assists])];
  game.elapsed = Math.max(game.elapsed, stored.elapsed);
}

/** @param {import("./storage.js").Storage} storage */
export function createSaves(storage) {
  /**
   * Each game's history as this page last read or wrote it, and the game as this page found it.
   * @type {WeakMap<Game, {history: string, found?: SavedGame}>}
   */
  const known = new WeakMap();

  /** @param {string} id */
  function read(id) {
    const stored = storage.read(keyOfGame(id));
    return looksSaved(stored) && stored.id === id ? stored : undefined;
  }

  /** @param {string} id */
  function load(id) {
    const found = read(id);
    const game = found && attempt(() => createGame(found));
    if (game) known.set(game, { history: historyOf(game), found });
    return game;
  }

  /**
   * Where saving would lose another page's moves, the game takes a new id and both are kept.
   * @type {(game: Game, status: string) => void}
   */
  function save(game, status) {
    if (isUntouched(game)) return;
    const [stored, history] = [read(game.id), historyOf(game)];
    const { history: seen, found } = known.get(game) ?? {};
    const overtaken = stored && historyOf(stored) !== seen;
    if (overtaken && history === seen) return;
    const departs = stored && found && !startsWith(game.steps, found.steps);
    if (stored) share(game, stored);
    if (departs && !overtaken) {
      storage.write(keyOfGame(game.id), { ...stored, cursor: found.cursor, status: found.status });
    }
    if (overtaken || departs) game.id = newId();
    known.set(game, { history, found: game.id === stored?.id ? found : undefined });
    const savedAt = stored && history === seen ? stored.savedAt : Date.now();
    storage.write(keyOfGame(game.id), asSaved(game, savedAt, status));
  }

  return {
    load,
    save,

    /** What to go on with, if another tab has changed the game. @param {Game} game */
    newer(game) {
      const stored = read(game.id);
      if (!stored) return undefined;
      const { history, found } = known.get(game) ?? {};
      if (historyOf(stored) === history) {
        share(game, stored);
        return undefined;
      }
      // Two tabs can write in the same instant, and a tab of an older release writes regardless.
      const keeps = (/** @type {GameData} */ other) => startsWith(other.steps, game.steps);
      if (keeps(stored) || (found && keeps(found))) return load(game.id);
      const fork = { ...game, id: newId() };
      save(fork, statusOf(positionOf(fork)));
      return fork;
    },

    /** The latest first. */
    all: () =>
      storage
        .keysStarting(keyOfGame(""))
        .flatMap((key) => read(key.slice(keyOfGame("").length)) ?? [])
        .sort((a, b) => b.savedAt - a.savedAt || (a.id < b.id ? -1 : 1)),

    count: () => storage.keysStarting(keyOfGame("")).length,

    /** @param {string} id */
    remove: (id) => storage.remove(keyOfGame(id)),

    /** Takes back a removal. @param {SavedGame} saved */
    restore: (saved) => storage.write(keyOfGame(saved.id), saved),
  };
}
