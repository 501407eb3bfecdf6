/** Notes the move that lost a game, once the player knows that it is lost. */

import { movesOf, startsWith } from "../../engine/game.js";

/** The same for the same moves of the same game, in any browser. @param {string} text */
function idFrom(text) {
  let hash = 0n;
  for (const letter of text) hash = (hash * 131n + BigInt(letter.charCodeAt(0))) % (2n ** 61n - 1n);
  return `m${hash.toString(36)}`;
}

/** @param {import("../../app.js").App} app @param {ReturnType<typeof import("../../store/learning.js").createLearning>} learning */
export function watchForMistakes({ events, coach }, learning) {
  /** The last game that was reviewed, as far as the move that lost it. */
  let reviewed = [""];

  /** @param {import("../../engine/game.js").Game} game */
  async function note(game) {
    const { deal, rules, notes, assists } = game;
    const played = movesOf(game);
    if (!deal || !notes.result || assists.includes("link") || !coach.isHere()) return;
    const playthrough = [notes.result, ...played];
    if (startsWith(playthrough, reviewed)) return;
    reviewed = playthrough;
    const review = await coach.askQuietly("review", game);
    if (!review || review.lost_at === null) return;
    if (reviewed === playthrough) reviewed = playthrough.slice(0, 1 + review.lost_at);
    if (review.finding !== "mistake") return;
    const moves = played.slice(0, review.lost_at);
    learning.noteMistake({
      id: idFrom(`${notes.result} ${moves}`),
      cause: review.cause ?? "none",
      rules,
      deal,
      moves,
    });
  }

  events.on("setback", note);
}
