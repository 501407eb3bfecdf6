/** The cause of a loss, as it is told to a player who may not have seen all its cards. */

import { locate } from "../../core/rules.js";
import { withPlainSuits } from "./client.js";

/**
 * @import {Position} from "../../core/rules.js"
 * @typedef {{lost_at: number, why: string[], cause: string, cause_cards: string[], would_keep: string[]}} Loss
 */

export const UNSEEN = "The reason involves cards you have not seen.";

/** @param {Loss} loss */
export const reasonOf = ({ why }) => withPlainSuits(why.join(" "));

/** For a move that was not played. @param {Loss} loss */
export const reasonAsIf = (loss) =>
  reasonOf(loss)
    .replace(" put ", " would put ")
    .replace(" gave ", " would give ")
    .replace(" changed ", " would change ");

/** Whether it names a card that shows in none of these positions. @type {(loss: Loss, ...positions: Position[]) => boolean} */
export const namesUnseen = ({ cause_cards: cards }, ...positions) =>
  cards.some(
    (card) => !positions.some((seen) => locate(seen, card) || seen.runs.includes(card[1])),
  );
