/** Notes a game's costliest mistake, once the player knows that it is lost. */

import { movesOf, startsWith } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { knownOf } from "../../engine/notes.js";

/** The same for the same moves of the same game, in any browser. @param {string} text */
function idFrom(text) {
  let hash = 0n;
  for (const letter of text) hash = (hash * 131n + BigInt(letter.charCodeAt(0))) % (2n ** 61n - 1n);
  return `m${hash.toString(36)}`;
}

/** @param {import("../../app.js").App} app @param {ReturnType<typeof import("../../store/learning.js").createLearning>} learning */
export function watchForMistakes({ events, gameOdds }, learning) {
  /** The last game that was reviewed, as far as the move that lost it. */
  let reviewed = [""];

  /** @param {import("../../engine/game.js").Game} game */
  async function note(game) {
    const { deal, rules, notes, assists } = game;
    const played = movesOf(game);
    if (!deal || !notes.result || assists.includes("link")) return;
    const playthrough = [notes.result, ...played];
    if (startsWith(playthrough, reviewed)) return;
    reviewed = playthrough;
    const story = await gameOdds.storyOf(game);
    if (story instanceof Problem || story.lost_at === null) return;
    if (reviewed === playthrough) reviewed = playthrough.slice(0, 1 + story.lost_at);
    if (!story.focus) return;
    const moves = played.slice(0, story.focus);
    learning.noteMistake({
      id: idFrom(`${notes.result} ${moves}`),
      cause: (story.focus === story.lost_at && story.cause) || "none",
      rules,
      deal,
      moves,
      winnable: knownOf(game).winnable,
    });
  }

  events.on("setback", note);
}
