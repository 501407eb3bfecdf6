/** A knot's clauses. */

import { message, series } from "../engine/message.js";
import { cardArgument } from "../engine/phrases.js";
import { hasSeveralTargets } from "../engine/rule-sets.js";
import { cardIn } from "./kernel.js";

/** @typedef {{text: import("../engine/message.js").Message, cards: string[]}} Link The held card comes first. */

/** In the order of the kernel's kinds of link. */
const LINKS = [
  "link-on-target",
  "link-buried",
  "link-face-down",
  "link-rides",
  "link-king",
  "link-in-reserve",
  "link-no-space",
  "link-unreachable",
  "link-none-first",
  "link-none-last",
];

/** @type {(position: import("../engine/rules.js").Position, read: import("./kernel.js").Reader) => Link[]} */
export const readKnot = (position, read) =>
  read.rest(() => {
    const [kind, cards] = [read.number(), read.list().map((name) => cardIn(position, name))];
    return hasSeveralTargets(position.rules)
      ? wholeKnot(position, kind, cards)
      : linkOf(kind, cards);
  });

/** @type {(kind: number, cards: string[]) => Link} */
function linkOf(kind, cards) {
  const [card, other, ...others] = cards;
  const rest = series(
    "either",
    others.map((card) => message("card", { card })),
  );
  return { text: message(LINKS[kind], { card, other, rest }), cards };
}

/** Where cards have several targets, a knot is one link. @type {(position: import("../engine/rules.js").Position, kind: number, cards: string[]) => Link} */
function wholeKnot(position, kind, cards) {
  const names = cards.map((card) => message("card", { card: cardArgument(position, card) }));
  const listed = series("both", names);
  return { text: message(LINKS[kind], { cards: listed, count: cards.length }), cards };
}
