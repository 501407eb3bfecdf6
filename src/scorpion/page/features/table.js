/** Joins the board to the game, the hints and the messages. */

import { DEAL, readMove } from "../core/rules.js";
import { byId } from "../ui/dom.js";

/** @import {App} from "../app.js" */

/** @type {(app: App) => import("../board/index.js").BoardConfig} */
export function boardConfig({ events, session, messages, later }) {
  return {
    rules: session.state.game.rules,
    coveredHeight: () => byId("bars").offsetHeight,
    onMove: (move) => session.play(move),
    onRefusal: (card, text) => events.emit("refusal", { card, text }),
    onDrawn: () => events.emit("drawn", null),
    say: messages.say,
    loadLater: later.part,
  };
}

/** @param {import("../core/game.js").Game} game */
function lastMoved({ steps, cursor, positions }) {
  const step = steps[cursor - 1] ?? "";
  return step === DEAL ? positions[cursor - 1].reserve : [readMove(step).card];
}

/** @type {(app: App, board: import("../board/index.js").Board) => void} */
export function installTable({ events, session }, board) {
  events.on("show", ({ fresh }) => {
    const { game, position, status, aside } = session.state;
    board.render({ position, status, fresh, reserveShown: aside?.reserveShown });
    board.mark("data-last", lastMoved(game).map(board.stripOf));
  });
  events.on("hint", ({ move }) => board.showHint(move));
  events.on("setting", board.fit);
  events.on("drawn", () => {
    byId("notice").style.marginInline = board.clearMargins();
  });
  new ResizeObserver(board.fit).observe(byId("bars"));
}
