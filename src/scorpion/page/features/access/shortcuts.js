/** The letters that run a command. None is a rank or a suit, so a mistyped card never presses a button. */

import { whyNoDeal } from "../../engine/phrases.js";
import { DEAL, spareCards } from "../../engine/rules.js";
import { t, tell } from "../../ui/words.js";
import { readColumn } from "./reading.js";
import { announce } from "./speech.js";

/**
 * @import {Command} from "../../ui/buttons.js"
 * @typedef {Record<string, Command>} Shortcuts
 */

/**
 * @param {import("../../app.js").App} app
 * @param {import("./cursor.js").Cursor} cursor
 * @param {Record<"moves" | "finder" | "keys" | "pause", Command>} panels
 * @returns {Shortcuts}
 */
export function createShortcuts({ session, messages: { say }, commands, board }, cursor, panels) {
  const { state } = session;

  function dealReserve() {
    if (session.play(DEAL)) return;
    const [spare] = spareCards(state.position);
    if (spare) cursor.focusOn(spare);
    say(tell(whyNoDeal(state.position)));
  }

  function readPile() {
    const { column } = cursor.place;
    const showsCards = state.position.columns[column] || spareCards(state.position).length;
    say(showsCards ? readColumn(state.position, column) : t("go-to-column"));
  }

  function toggleFan() {
    const { column } = cursor.place;
    const cards = state.position.columns[column];
    if (!cards) return say(t("go-to-column"));
    if (!cards.length) return readPile();
    board.fanOut(board.fanned() === column ? null : column);
    announce(t(board.fanned() === column ? "fan-opened" : "fan-closed"));
  }

  function hint() {
    // Enter is to play the hint, not to press whichever button was used last.
    cursor.focusBoard();
    commands.hint.run();
  }

  return {
    E: { label: t("shortcut-reserve"), run: dealReserve },
    U: commands.undo,
    R: commands.redo,
    I: { ...commands.hint, run: hint },
    B: commands.restart,
    N: commands.newDeal,
    M: commands.menu,
    P: panels.pause,
    L: panels.moves,
    W: panels.finder,
    V: { label: t("shortcut-read"), run: readPile },
    F: { label: t("shortcut-fan"), run: toggleFan },
    "?": { ...panels.keys, label: t("shortcut-list") },
  };
}
