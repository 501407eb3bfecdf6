/** The player's games, and the one answer to "which game should open?". */

import { createGame, movesOf } from "../engine/game.js";

/**
 * @import {Game, GameData} from "../engine/game.js"
 * @import {SavedGame} from "./saves.js"
 * @typedef {{deal: string, rules: string, notes?: import("../engine/notes.js").Notes}} Deal
 * @typedef {Pick<GameData, "id" | "deal" | "rules" | "notes">} Bookmark Finds an unsaved game too.
 * @typedef {ReturnType<typeof createGames>} Games
 */

const UNFINISHED_KEPT = 1000;
const OTHERS_KEPT = 200;

/** Its moves came from a link or a record, and the player has added none. @param {GameData} game */
export const isOnlyLookedAt = ({ steps, notes }) => steps.length > 0 && !notes.result;

/** @param {GameData & {status: string}} game */
export const isUnfinished = ({ status, steps, deal }) =>
  status === "playing" && (steps.length > 0 || !deal);

/** @type {(game: GameData) => Bookmark} */
export const bookmarkOf = ({ id, deal, rules, notes }) => ({ id, deal, rules, notes });

/** What all games of one deal or position share. @param {Partial<GameData>} game */
export const rootOf = ({ rules, deal, start }) =>
  JSON.stringify([rules, deal ?? [start?.columns, start?.hidden, start?.reserve]]);

/** @param {GameData} game */
const isPlayed = ({ notes }) => Boolean(notes.result);

/** @param {import("./saves.js").Saves} saves */
export function createGames(saves) {
  /**
   * The latest undamaged game among those wanted, from the first of the kinds that has one.
   * @type {(wanted: (saved: SavedGame) => boolean, ...kinds: ((saved: SavedGame) => boolean)[]) => Game | undefined}
   */
  function first(wanted, ...kinds) {
    const candidates = saves.all().filter(wanted);
    for (const { id } of kinds.flatMap((kind) => candidates.filter(kind))) {
      const game = saves.load(id);
      if (game) return game;
    }
    return undefined;
  }
  const any = () => true;

  /** The player's own game of a deal or position before one begun elsewhere, and never one only looked at. @param {Partial<GameData>} wanted */
  function forDeal(wanted) {
    const saved = first(
      (game) => rootOf(game) === rootOf(wanted),
      (game) => isPlayed(game) && !game.assists.includes("link"),
      isPlayed,
      (game) => !game.steps.length,
    );
    return saved ?? createGame(wanted);
  }

  return {
    forDeal,

    /** Throws a Problem if a move is illegal. @param {Partial<GameData>} link */
    forLink({ deal, rules, start, steps }) {
      const same = first(
        (game) =>
          rootOf(game) === rootOf({ deal, rules, start }) && `${movesOf(game)}` === `${steps}`,
        isPlayed,
        any,
      );
      return same ?? createGame({ deal, rules, start, steps, assists: ["link"] });
    },

    /** @param {Deal} daily */
    forDaily: (daily) =>
      first(
        ({ rules, notes }) => rules === daily.rules && notes.daily === daily.notes?.daily,
        any,
      ) ?? createGame(daily),

    /** Of a result's lines, the one that won it. @param {string} result */
    forResult: (result) =>
      first(
        ({ notes }) => notes.result === result,
        ({ status }) => status === "won",
        any,
      ),

    /** @param {Bookmark} bookmark */
    forBookmark({ id, deal, rules, notes }) {
      const saved = saves.load(id);
      if (saved || !deal) return saved;
      return forDeal({ deal, rules, notes: { ...notes, result: undefined } });
    },

    /**
     * The unfinished game to go on with. One that was only looked at comes last.
     * @param {{rules?: string, deal?: string, except?: string}} [limits]
     */
    toResume: ({ rules, deal, except } = {}) =>
      first(
        (game) =>
          isUnfinished(game) &&
          game.id !== except &&
          game.rules === (rules ?? game.rules) &&
          game.deal === (deal ?? game.deal),
        (game) => !isOnlyLookedAt(game),
        any,
      ),

    /** Storage is small. Games that the player may go on with have the most room. @param {string} onTable */
    forgetOldest(onTable) {
      if (saves.count() <= OTHERS_KEPT) return;
      const room = { unfinished: UNFINISHED_KEPT, other: OTHERS_KEPT };
      for (const game of saves.all()) {
        const kind = game.status !== "won" && !isOnlyLookedAt(game) ? "unfinished" : "other";
        if (room[kind]-- <= 0 && game.id !== onTable) saves.remove(game.id);
      }
    },
  };
}
