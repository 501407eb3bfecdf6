/** Joins the board to the game, the hints and the messages. */

import { opensGame } from "../core/events.js";
import { RULE_SETS } from "../core/rules.js";
import { byId } from "../ui/dom.js";

/** @import {App} from "../app.js" */

/** @type {(app: App) => import("../board/index.js").BoardConfig} */
export function boardConfig({ events, session, messages, later }) {
  return {
    ruleSet: RULE_SETS[session.state.game.rules],
    coveredHeight: () => byId("bars").offsetHeight,
    onMove: (move) => session.play(move),
    onRefusal: (card, text) => events.emit("refusal", { card, text }),
    onDrawn: () => events.emit("drawn", null),
    say: messages.say,
    loadLater: later.part,
  };
}

/** @type {(app: App, board: import("../board/index.js").Board) => void} */
export function installTable({ events, session }, board) {
  events.on("show", (change) => {
    const { game, position, status } = session.state;
    board.render({ ruleSet: RULE_SETS[game.rules], position, status, fresh: opensGame(change) });
  });
  events.on("hint", ({ move }) => board.showHint(move));
  events.on("setting", board.fit);
  events.on("drawn", () => {
    byId("notice").style.marginInline = board.clearMargins();
  });
  new ResizeObserver(board.fit).observe(byId("bars"));
}
