/** The cause of a loss, as it is told to a player who may not have seen all its cards. */

import { moveArguments } from "../engine/phrases.js";
import { isCollected, isFaceUp } from "../engine/rules.js";
import { sentences, t, tell } from "./words.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @import {Command} from "./buttons.js"
 * @typedef {{show(text: string, commands: Command[], options?: import("./messages.js").BarOptions): unknown}} Bar
 * @typedef {{why: import("../engine/message.js").Message[], cause_cards: string[]}} Loss
 */

/** For a move that was not played. @param {Loss} loss */
export const reasonAsIf = ({ why }) =>
  sentences(...why.map(({ id, args }) => t(id, { ...args, played: "no" })));

/** Whether it names a card that shows in none of these positions. @type {(loss: Loss, ...positions: Position[]) => boolean} */
export const namesUnseen = ({ cause_cards: cards }, ...positions) =>
  cards.some((card) => !positions.some((seen) => isFaceUp(seen, card) || isCollected(seen, card)));

/**
 * In words, and on the cards.
 * @type {(stage: {bar: Bar, threads: import("./threads.js").Threads}, lead: string, loss: Loss, commands: Command[]) => void}
 */
export function tellCause({ bar, threads }, lead, loss, commands) {
  bar.show(sentences(lead, ...loss.why.map(tell)), commands, { onClose: threads.clear });
  threads.draw([{ cards: loss.cause_cards }]);
}

/** @type {(bar: Bar, lead: string, commands: Command[], reveal: () => void) => void} */
export function offerToReveal(bar, lead, commands, reveal) {
  bar.show(sentences(lead, t("unseen-reason")), [
    ...commands,
    { label: t("unseen-reason.reveal"), run: reveal },
  ]);
}

/** Names the move that lost, unless it is the last one. @type {(game: import("../engine/game.js").Playthrough, lostAt: number) => string} */
export const verdictOnLoss = ({ moves, positions }, lostAt) =>
  lostAt === moves.length
    ? t("that-loses")
    : t("finding-mistake", {
        number: lostAt,
        ...moveArguments(moves[lostAt - 1], positions[lostAt - 1]),
      });
