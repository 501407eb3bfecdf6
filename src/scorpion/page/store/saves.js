/** Saved games, one storage key each. No page ever writes over moves that another one made. */

import { attempt } from "../engine/attempt.js";
import { createGame, newId, positionOf, startsWith } from "../engine/game.js";
import { isId } from "../engine/notes.js";
import { RULE_SETS } from "../engine/rule-sets.js";
import { statusOf } from "../engine/status.js";

/**
 * @import {Game, GameData} from "../engine/game.js"
 * @typedef {GameData & {savedAt: number, status: string}} SavedGame
 * @typedef {ReturnType<typeof createSaves>} Saves
 */

/** @param {string} id */
export const keyOfGame = (id) => `game:${id}`;

/** @param {GameData} game */
const progressOf = ({ cursor, steps }) => `${cursor} ${steps}`;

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

/** Even if the win has been taken back, and waits for Redo. @param {Game} game */
const endsInWin = ({ positions }) => positions[positions.length - 1].runs.length === 4;

/** Makes it another line of the same game. @param {Game} game */
function fork(game) {
  game.id = newId();
  game.notes = { ...game.notes, forkedAt: Date.now() };
}

/** Help and time count in whichever tab they were taken. @type {(game: Game, stored: SavedGame) => void} */
function share(game, stored) {
  if (!game.assists.length) game.notes.unaided = stored.notes.unaided;
  game.assists = [...new Set([...game.assists, ...stored.assists])];
  game.elapsed = Math.max(game.elapsed, stored.elapsed);
}

/** @param {import("./storage.js").Storage} storage */
export function createSaves(storage) {
  /**
   * Each game's history as this page last read or wrote it, and the game as this page found it.
   * @type {WeakMap<Game, {history: string, found?: SavedGame, endsInWin?: boolean}>}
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
    if (game) known.set(game, { history: progressOf(game), found, endsInWin: endsInWin(game) });
    return game;
  }

  /** What saving would write over: another page's moves, or a line that this game has `left`. @param {Game} game */
  function compare(game) {
    const stored = read(game.id);
    const { history: seen, found, endsInWin: hadWon } = known.get(game) ?? {};
    const leavesWin = stored && hadWon && `${stored.steps}` !== `${game.steps}`;
    const left = leavesWin
      ? { cursor: stored.steps.length, status: "won" }
      : stored &&
        found &&
        !startsWith(game.steps, found.steps) && { cursor: found.cursor, status: found.status };
    return { stored, seen, found, left, overtaken: stored && progressOf(stored) !== seen };
  }

  /**
   * Where saving would lose a win or another page's moves, the game takes a new id and both are kept.
   * @type {(game: Game, status: string) => void}
   */
  function save(game, status) {
    if (isUntouched(game)) return;
    const { stored, seen, found, left, overtaken } = compare(game);
    const history = progressOf(game);
    // Another tab has played on, or has deleted it.
    if ((overtaken || !stored) && history === seen) return;
    if (stored) share(game, stored);
    if (left && !overtaken) storage.write(keyOfGame(game.id), { ...stored, ...left });
    if (overtaken || left) fork(game);
    known.set(game, {
      history,
      found: game.id === stored?.id ? found : undefined,
      endsInWin: endsInWin(game),
    });
    const savedAt = stored && history === seen ? stored.savedAt : Date.now();
    storage.write(keyOfGame(game.id), asSaved(game, savedAt, status));
  }

  return {
    load,
    save,

    /** Whether saving it will give it a new id. @param {Game} game */
    willFork(game) {
      const { left, overtaken } = compare(game);
      return Boolean(left || overtaken);
    },

    /** What to go on with, if another tab has changed the game. @param {Game} game */
    newer(game) {
      const stored = read(game.id);
      if (!stored) return undefined;
      const { history, found } = known.get(game) ?? {};
      if (progressOf(stored) === history) {
        share(game, stored);
        return undefined;
      }
      // Two tabs can write in the same instant, and a tab of an older release writes regardless.
      const keeps = (/** @type {GameData} */ other) => startsWith(other.steps, game.steps);
      if (keeps(stored) || (found && keeps(found))) return load(game.id);
      const own = { ...game };
      fork(own);
      save(own, statusOf(positionOf(own)));
      return own;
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
