/** Rewind: back to the last position that can be won. */

import { movesOf } from "../../engine/game.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";

/** The coach counts moves from the last Restart, and the history from the start. @type {(game: import("../../engine/game.js").Game, played: number) => number} */
export const cursorAt = (game, played) => game.cursor - movesOf(game).length + played;

/**
 * @param {import("./index.js").Parts} app
 * @param {import("./bar.js").CoachBar} bar
 * @param {import("../../ui/buttons.js").Command} newDeal
 */
export async function rewind({ events, session, messages }, bar, newDeal) {
  const answer = await bar.consult("rewind");
  if (!answer) return;
  const [{ start, played }, { game }] = [answer, session.state];
  if (start === "unwinnable") {
    session.note({ winnable: false });
    bar.show(t("finding-never-winnable"), [newDeal]);
  } else if (played === null) {
    bar.show(t("rewind.undecided"));
  } else if (played === movesOf(game).length) {
    bar.show(t("rewind.needless"));
  } else {
    closePanels();
    events.emit("setback", game);
    session.rewindTo(cursorAt(game, played));
    messages.say(t("rewind.done", { number: played + 1 }));
  }
}
