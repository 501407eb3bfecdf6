/** Reads a card's name as a player may type it. */

import { DECK, RANKS, rankLabel, SUIT_SIGNS } from "../../engine/cards.js";
import { withPlainDigits } from "../../ui/names.js";
import { t } from "../../ui/words.js";

/** @param {string} words */
const squeezed = (words) =>
  withPlainDigits(words)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\p{M}\p{Cf}\p{P}]/gu, "");

/** @type {(list: string, place: number) => string[]} */
const namesIn = (list, place) => t(`card-words.${list}`).split(",")[place].split("/");

/** @param {string[]} names */
const oneOf = (names) => `(?:${names.map(squeezed).join("|")})`;

/** The card in "8h", "10♥", "the eight of hearts" or "Herz Acht", if it is one. @param {string} text */
export function readCard(text) {
  const between = `${oneOf(namesIn("between", 0))}{0,2}`;
  const typed = squeezed(text);
  return DECK.find(([rank, suit]) => {
    const rankName = t("rank-name", { rank: Number(rank) || rank });
    const ranks = oneOf([
      rank,
      rankLabel(rank),
      rankName,
      ...namesIn("ranks", RANKS.indexOf(rank)),
    ]);
    const suits = [SUIT_SIGNS[suit], t("suit-name", { suit })];
    suits.push(...namesIn("suits", "CDHS".indexOf(suit)));
    const orders = `${ranks}${between}${oneOf([suit, ...suits])}|${oneOf(suits)}${between}${ranks}`;
    return new RegExp(`^${between}(?:${orders})$`).test(typed);
  });
}
