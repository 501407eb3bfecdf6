/** The cause of a loss, as it is told to a player who may not have seen all its cards. */

import { isFaceUp } from "../../core/rules.js";
import { withPlainSuits } from "./asking.js";

/**
 * @import {Position} from "../../core/rules.js"
 * @import {Command} from "../../ui/dom.js"
 * @typedef {Pick<import("./bar.js").CoachBar, "show"> | import("../../ui/aside-bar.js").AsideBar} Bar
 * @typedef {{lost_at: number, why: string[], cause: string, cause_cards: string[], would_keep: string[]}} Loss
 */

const UNSEEN = "The reason involves cards you have not seen.";

/** @param {Loss} loss */
const reasonOf = ({ why }) => withPlainSuits(why.join(" "));

/** For a move that was not played. @param {Loss} loss */
export const reasonAsIf = (loss) =>
  reasonOf(loss)
    .replace(" put ", " would put ")
    .replace(" gave ", " would give ")
    .replace(" changed ", " would change ");

/** Whether it names a card that shows in none of these positions. @type {(loss: Loss, ...positions: Position[]) => boolean} */
export const namesUnseen = ({ cause_cards: cards }, ...positions) =>
  cards.some(
    (card) => !positions.some((seen) => isFaceUp(seen, card) || seen.runs.includes(card[1])),
  );

/**
 * In words, and on the cards.
 * @type {(stage: {bar: Bar, threads: import("./threads.js").Threads}, lead: string, loss: Loss, commands: Command[]) => void}
 */
export function tellCause({ bar, threads }, lead, loss, commands) {
  bar.show(`${lead} ${reasonOf(loss)}`, commands, { onClose: threads.clear });
  threads.draw([{ cards: loss.cause_cards }]);
}

/** @type {(bar: Bar, lead: string, commands: Command[], reveal: () => void) => void} */
export function offerToReveal(bar, lead, commands, reveal) {
  bar.show(`${lead} ${UNSEEN}`, [...commands, { label: "Reveal them", run: reveal }]);
}
