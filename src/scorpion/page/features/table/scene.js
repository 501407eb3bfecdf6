/** A position as the board takes it: its piles, its moves and its labels. */

import { DECK } from "../../engine/cards.js";
import { cardArgument } from "../../engine/phrases.js";
import { faceOf, fits, hasSeveralTargets, RULE_SETS } from "../../engine/rule-sets.js";
import { destinations, reserveSize } from "../../engine/rules.js";
import { cardName, t } from "../../ui/words.js";

/** @import {Labels, Scene} from "../../board/index.js" */

/** @type {(state: import("../../store/session.js").Session["state"], fresh: boolean) => Scene} */
export function sceneOf({ position, status, aside }, fresh) {
  const ruleSet = RULE_SETS[position.rules];
  return {
    ...position,
    shape: {
      columns: position.columns.length,
      reserveSize: reserveSize(ruleSet),
      spares: ruleSet.reserve === "face-up",
      kingsOnly: ruleSet.space === "king",
      placedStay: ruleSet.space === "king" && !hasSeveralTargets(position.rules),
    },
    destinations: new Map(DECK.map((card) => [card, destinations(position, card)])),
    fits: (card, onto) => fits(position.rules, card, onto),
    faceOf: (card) => faceOf(position.rules, card),
    nameOf: (card) => cardArgument(position, card),
    status,
    fresh,
    reserveShown: aside?.reserveShown,
  };
}

/** @type {Labels} */
export const LABELS = {
  card: (card) => cardName(card),
  fold: (first, last) => t("board-fold", { first, last }),
  choice: (column) => t("board-column.choice", { column: column + 1 }),
  column: ({ columns, faceDown }, column) =>
    t("board-column", {
      column: column + 1,
      cards: columns[column].length,
      faceDown: faceDown[column],
    }),
  reserve({ shape, reserve, reserveShown, faceOf }) {
    if (!reserve.length) return t("board-reserve.spent");
    if (shape.spares) return t("board-reserve.spare", { cards: reserve.length });
    return reserveShown
      ? t("board-reserve.shown", { names: reserve.map(faceOf).map((card) => cardName(card)) })
      : t("board-reserve");
  },
};
