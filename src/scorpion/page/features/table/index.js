/** Joins the board to the game and its rules. */

import { createBoard } from "../../board/index.js";
import { DECK } from "../../engine/cards.js";
import { faceOf } from "../../engine/rule-sets.js";
import { DEAL, destinations, routeOf } from "../../engine/rules.js";
import { byId } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { createIntents } from "./intents.js";
import { installNoticePlacing } from "./notice.js";
import { LABELS, sceneOf } from "./scene.js";
import { createTwoTaps } from "./two-taps.js";

/** @typedef {ReturnType<typeof createTable>} Board */

/** @param {import("../../engine/game.js").Game} game */
function lastMoved({ steps, cursor, positions }) {
  const [step, before] = [steps[cursor - 1], positions[cursor - 1]];
  if (!before) return [];
  return step === DEAL ? before.reserve : [routeOf(before, step).card];
}

/** @param {Pick<import("../../app.js").App, "events" | "storage" | "session" | "messages" | "preferences">} app */
export function createTable(app) {
  const { events, session, messages, preferences } = app;
  const twoTaps = createTwoTaps(app);
  let fanExplained = false;
  const board = createBoard(byId("board"), {
    scene: sceneOf(session.state, true),
    labels: LABELS,
    coveredHeight: () =>
      byId("bars").offsetHeight +
      (byId("notice").className === "docked" ? byId("notice").offsetHeight : 0),
    isUntimed: twoTaps.wanted,
    onTap: (card) => (twoTaps.wanted() ? void intents.pickUp(card) : intents.sendCard(card, true)),
    onGuarded(card) {
      board.shake(card);
      twoTaps.explain(faceOf(session.state.position.rules, card));
    },
    onClick: (card) => intents.sendCard(card),
    onDrop(card, place) {
      if (place === "slot") intents.reject(card, t("refusal-slot"));
      else intents.moveCard(card, place);
    },
    onReserve: () => session.play(DEAL, { tapped: true }),
    onPress: (card) => intents.press(card),
    onFan: () => messages.say(),
    onDrawn: () => events.emit("drawn", null),
  });
  const intents = createIntents(app, board);
  board.element.setAttribute("aria-label", t("board"));

  installNoticePlacing(board);

  const marksMovable = preferences.addSwitch({ key: "movable", initial: false });
  function markMovable() {
    const cards = marksMovable()
      ? DECK.filter((card) => destinations(session.state.position, card).length)
      : [];
    board.mark("data-can-move", cards.map(board.stripOf));
  }
  events.on("drawn", markMovable);

  events.on("show", ({ fresh }) => {
    board.render(sceneOf(session.state, fresh));
    board.mark("data-last", lastMoved(session.state.game).map(board.stripOf));
    if (fanExplained || session.state.aside || !board.thin().includes(true)) return;
    fanExplained = true;
    messages.say(t("fan-advice"));
  });
  events.on("setting", board.fit);
  new ResizeObserver(board.fit).observe(byId("bars"));
  return { ...board, ...intents };
}
