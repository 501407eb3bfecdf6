/** Works out a game's skill and luck in the background, a move at a time. */

import { skillOf, storyOf } from "../../coach/odds.js";
import { percentOf } from "../../engine/chance.js";
import { copyOfGame, movesOf } from "../../engine/game.js";
import { rootOf } from "../../store/games.js";
import { knownOf } from "./client.js";

/**
 * @import {Odds} from "../../coach/odds.js"
 * @import {Game} from "../../engine/game.js"
 * @typedef {ReturnType<typeof storyOf> & {chance: number}} OddsSummary
 * @typedef {ReturnType<typeof createGameOdds>} GameOdds
 */

/** @param {import("./client.js").CoachClient} coach */
export function createGameOdds(coach) {
  /** Of the latest deal, by the moves so far, so that the win screen and Review share the work. */
  let weighed = { start: "", odds: /** @type {Map<string, Promise<Odds | null>>} */ (new Map()) };

  /**
   * Null if the coach cannot tell, or `onOdds` has heard enough.
   * @param {Game} game A copy, which later play leaves as it is.
   * @param {(odds: Odds[]) => boolean} onOdds Gets the odds so far, and says whether to go on.
   */
  async function weighMoves(game, onOdds = () => true) {
    const start = rootOf(game) + knownOf(game).winnable;
    if (start !== weighed.start) weighed = { start, odds: new Map() };
    const [known, moves, odds] = [weighed.odds, movesOf(game), /** @type {Odds[]} */ ([])];
    for (const at of moves.keys()) {
      const key = moves.slice(0, at + 1).join();
      if (!known.has(key)) known.set(key, coach.askQuietly("odds", game, { at }));
      const entry = await known.get(key);
      if (!entry) known.delete(key);
      else odds.push(entry);
      if (!entry || !onOdds(odds)) return null;
    }
    return odds;
  }

  return {
    /**
     * `finding` is the review's.
     * @type {(played: Game, finding: string, onOdds: (odds: Odds[]) => boolean) => Promise<OddsSummary | null>}
     */
    async sumUp(played, finding, onOdds) {
      const game = copyOfGame(played);
      const odds = await weighMoves(game, onOdds);
      if (!odds) return null;
      const chance = await coach.askQuietly("chance", game);
      return chance === null ? null : { chance, ...storyOf(odds, { chance, finding }) };
    },

    /** In percent. @param {Game} game */
    async skillIn(game) {
      const odds = await weighMoves(copyOfGame(game));
      return odds ? percentOf(skillOf(odds)) : undefined;
    },
  };
}
