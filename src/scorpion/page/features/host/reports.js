/** What the framing page is told of the player's games. */

import { movesOf } from "../../engine/game.js";
import { statusOf } from "../../engine/status.js";

/** @import {Game} from "../../engine/game.js" */

/** @param {Game} game */
const detailsOf = (game) => ({
  rules: game.rules,
  deal: game.deal,
  moves: movesOf(game).length,
  seconds: Math.floor(game.elapsed / 1000),
  assisted: game.assists.length > 0,
});

/**
 * Games that have been won, here or before they came, even if the win has since been taken back.
 * A result's name outlasts reloads and forks, but a link has none until the player adds a move.
 * @param {import("../../store/storage.js").Storage} storage
 */
function createWonGames(storage) {
  /** @type {WeakSet<Game>} */
  const seenWon = new WeakSet();
  /** @param {Game} game */
  const keyOf = (game) => `frame-won:${game.notes.result}`;

  return {
    /** @param {Game} game */
    has: (game) => seenWon.has(game) || storage.read(keyOf(game)) === true,

    /** @param {Game} game */
    note(game) {
      if (game.positions.some(({ runs }) => runs.length === 4)) seenWon.add(game);
      if (seenWon.has(game) && game.notes.result) storage.write(keyOf(game), true);
    },
  };
}

/** @type {(app: import("../../app.js").App, report: (type: string, details?: object) => void) => void} */
export function reportGames({ events, storage, session: { state } }, report) {
  const wonGames = createWonGames(storage);
  let started = false;

  const stopWaiting = events.on("change", () => {
    stopWaiting();
    report("ready");
  });

  events.on("change", ({ kind, before }) => {
    const { game, status, aside } = state;
    if (aside) return;
    if ((kind === "moved" || kind === "finished") && !wonGames.has(game)) {
      if (!started) report("started", detailsOf(game));
      if (status !== "playing" && status !== statusOf(before)) report(status, detailsOf(game));
    }
    started = Boolean(game.notes.result);
    wonGames.note(game);
  });
}
