/** A knot's clauses in words, as solver/reasons.py has them. */

import { cardSymbol } from "../core/words.js";

/** @typedef {{text: string, cards: string[]}} Link The held card comes first. */

/** In the order of the kernel's kinds of link. @type {((...names: string[]) => string)[]} */
const WORDINGS = [
  (card, target) =>
    `${card} lies on its own target, ${target}, which is face down and so can never turn up`,
  (card, target, cover) => `${card} needs ${target}, which lies under ${cover}`,
  (card, cover) => `${card} is face down under ${cover}`,
  (card, target, ...parting) =>
    `${card} needs ${target}, which rides on it until ${parting.join(" or ")} moves`,
  (king) => `${king} needs an empty column or a finished run, and these cards allow neither`,
  (card, target) => `${card} needs ${target}, which is still in the reserve`,
  () => "no column can ever be emptied",
  (card, target) => `${card} can never reach ${target}, however the spaces are used`,
];

/** @type {(kind: number, cards: string[]) => Link} */
export const linkOf = (kind, cards) => ({ text: WORDINGS[kind](...cards.map(cardSymbol)), cards });
