/** Cards and columns in sentences. They tell only what shows. */

import { cardSign, DECK } from "../../engine/cards.js";
import { refusal } from "../../engine/phrases.js";
import { faceOf, fits } from "../../engine/rule-sets.js";
import {
  blockOf,
  cardsShowing,
  isCollected,
  locate,
  obstacle,
  spareCards,
} from "../../engine/rules.js";
import { sentences, t, tell } from "../../ui/words.js";

/** @import {Position} from "../../engine/rules.js" */

/** Of every card that has this face. @type {(position: Position, face: string) => string} */
export function whereAre(position, face) {
  const alike = DECK.filter((card) => faceOf(position.rules, card) === face);
  const shown = cardsShowing(position, face);
  if (shown.length) return sentences(...shown.map((card) => whereIs(position, card)));
  if (!alike.length) return t("where-absent", { card: face });
  return t(
    alike.every((card) => isCollected(position, card)) ? "where-collected" : "where-unseen",
    { card: face },
  );
}

/** For a face-up card. @type {(position: Position, card: string) => string} */
export function whereIs(position, card) {
  const face = faceOf(position.rules, card);
  const place = locate(position, card);
  const cards = blockOf(position, card).length - 1;
  const cause = obstacle(position, card);
  return sentences(
    place
      ? t("where-column", { card: face, column: place.column + 1, cards })
      : t("where-reserve", { card: face }),
    cause ? tell(refusal(cause, card, position.rules)) : t("it-can-move"),
  );
}

/**
 * From the deepest card to the exposed one. A face-up reserve comes after the last column.
 * @type {(position: Position, column: number) => string}
 */
export function readColumn(position, column) {
  const { rules, columns, faceDown } = position;
  if (!columns[column]) return t("read-reserve", { contents: spareCards(position).map(cardSign) });
  /** @type {string[][]} */
  const sequences = [];
  for (const card of columns[column].slice(faceDown[column]).map((one) => faceOf(rules, one))) {
    const last = sequences.at(-1);
    if (last && fits(rules, card, last.at(-1))) last.push(card);
    else sequences.push([card]);
  }
  const contents = sequences.map(([first, ...rest]) =>
    rest.length ? t("read-column.sequence", { first, last: rest.at(-1) }) : cardSign(first),
  );
  if (faceDown[column]) contents.unshift(t("read-column.face-down", { cards: faceDown[column] }));
  return t(contents.length ? "read-column" : "read-column.empty", { column: column + 1, contents });
}
