/** The chance after each legal move, anywhere in Review. */

import { chanceOf } from "../../engine/chance.js";
import { movesOf, startsWith } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { moveArguments } from "../../engine/phrases.js";
import { isReversible } from "../../engine/reversible.js";
import { sentences, t } from "../../ui/words.js";
import { chanceAt } from "./remarks.js";

/**
 * @import {MoveChance} from "../../coach/odds.js"
 * @import {Game} from "../../engine/game.js"
 * @import {Position} from "../../engine/rules.js"
 */

/**
 * Gives the function that asks for a position's chances.
 * @param {import("./client.js").CoachClient} coach
 * @param {import("./game-odds.js").Story} story
 */
export function createComparer(coach, story) {
  const moves = story.odds.map(({ move }) => move);
  /** @type {Map<string, MoveChance[]>} */
  const known = new Map();

  /** The game's own figures draw on its later moves too, so the others are scaled to agree. @type {(chances: MoveChance[], played: number) => MoveChance[]} */
  function inStep(chances, played) {
    const [odds, top] = [story.odds[played], chances[0].chance];
    const scaled = chances.map(({ move, chance }) => ({
      move,
      chance: move === odds?.move ? odds.played : top && (chance / top) * chanceAt(story, played),
    }));
    return scaled.sort((a, b) => b.chance - a.chance);
  }

  /** @type {(game: Game, signal: AbortSignal) => Promise<MoveChance[] | Problem>} */
  return async function chancesIn(game, signal) {
    const now = movesOf(game);
    const chances = known.get(`${now}`) ?? (await coach.ask("compare", signal, game));
    if (chances instanceof Problem) return chances;
    known.set(`${now}`, chances);
    return startsWith(moves, now) ? inStep(chances, now.length) : chances;
  };
}

/** A move that can be taken back only borrows the best one's chance. @type {(chances: MoveChance[], position: Position) => import("./badges.js").Badge[]} */
export const badgesFor = (chances, position) =>
  chances.map((each, place) => {
    if (place && isReversible(position, each.move)) return { ...each, kind: "idle" };
    const isBest = each.chance && chanceOf(each.chance) === chanceOf(chances[0].chance);
    return isBest ? { ...each, kind: "best" } : each;
  });

/** @type {(badges: import("./badges.js").Badge[], position: Position) => string} */
export function tellChances(badges, position) {
  /** @type {(id: string, isIdle: boolean) => string} */
  function list(id, isIdle) {
    const moves = badges
      .filter(({ kind }) => (kind === "idle") === isIdle)
      .map(({ move, chance }) =>
        t(isIdle ? "move-name" : "compare.move", {
          ...moveArguments(move, position),
          percent: chanceOf(chance),
        }),
      );
    return moves.length ? t(id, { moves }) : "";
  }
  return sentences(list("compare.all", false), list("compare.idle", true));
}
