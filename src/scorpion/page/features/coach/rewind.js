/** Rewind: back to the last position that can be won. */

import { movesOf } from "../../core/game.js";
import { closePanels } from "../../ui/closing.js";

/** The coach counts moves from the last Restart, and the history from the start. @type {(game: import("../../core/game.js").Game, played: number) => number} */
export const cursorAt = (game, played) => game.cursor - movesOf(game).length + played;

/** @param {import("../../app.js").App} app @param {import("./bar.js").CoachBar} bar */
export async function rewind({ events, session, messages, tools }, bar) {
  const answer = await bar.consult("rewind");
  if (!answer) return;
  const [{ start, played }, { game }] = [answer, session.state];
  if (start === "unwinnable") {
    bar.show("This game could not be won from the start. No move was at fault.", [tools.newDeal]);
  } else if (played === null) {
    bar.show("The search could not find a position that can be won.");
  } else if (played === movesOf(game).length) {
    bar.show("No need: this game can still be won.");
  } else {
    closePanels();
    events.emit("setback", game);
    session.rewindTo(cursorAt(game, played));
    messages.say(`Back before move ${played + 1}, where the game can be won. Redo returns.`);
  }
}
