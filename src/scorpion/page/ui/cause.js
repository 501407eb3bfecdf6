/** The cause of a loss, as it is told to a player who may not have seen all its cards. */

import { cardArgument, moveArguments } from "../engine/phrases.js";
import { isCollected, isFaceUp } from "../engine/rules.js";
import { sentences, t } from "./words.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @import {Message} from "../engine/message.js"
 * @import {Command} from "./buttons.js"
 * @typedef {{show(text: string, commands: Command[], options?: import("./messages.js").BarOptions): unknown}} Bar
 * @typedef {{why: Message[], cause_cards: string[]}} Loss
 */

/** Its cards have the columns of the board that is shown. @type {(loss: Loss, shown: Position, played?: string) => string} */
function causeOn({ why, cause_cards: cards }, shown, played = "yes") {
  const [card, other, cover] = cards.map((card) => cardArgument(shown, card));
  return sentences(...why.map(({ id }) => t(id, { card, other, cover, played })));
}

/** For a move that was not played. @type {(loss: Loss, shown: Position) => string} */
export const reasonAsIf = (loss, shown) => causeOn(loss, shown, "no");

/** A message that names a move, for a later board, on which its card has left its column. @type {(said: Message) => Message} */
export const asPast = ({ id, args }) => ({
  id,
  args: { ...args, card: `${args?.card}`.slice(0, 2) },
});

/** @param {string} move */
export const pastMove = (move) => ({ ...moveArguments(move), card: move.slice(0, 2) });

/** Whether it names a card that shows in none of these positions. @type {(loss: Loss, ...positions: Position[]) => boolean} */
export const namesUnseen = ({ cause_cards: cards }, ...positions) =>
  cards.some((card) => !positions.some((seen) => isFaceUp(seen, card) || isCollected(seen, card)));

/**
 * In words, and on the cards.
 * @type {(stage: {bar: Bar, threads: import("./threads.js").Threads, state: {position: Position}}, lead: string, loss: Loss, commands: Command[]) => void}
 */
export function tellCause({ bar, threads, state }, lead, loss, commands) {
  bar.show(sentences(lead, causeOn(loss, state.position)), commands, { onClose: threads.clear });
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
export const verdictOnLoss = ({ moves }, lostAt) =>
  lostAt === moves.length
    ? t("that-loses")
    : t("finding-mistake", { number: lostAt, ...pastMove(moves[lostAt - 1]) });
