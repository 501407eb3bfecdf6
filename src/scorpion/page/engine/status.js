/**
 * Whether a game goes on. Slides can go round for ever, so two tests say, with no search, whether
 * any lead somewhere. docs/coach.md shows that they are exact.
 */

import { DECK } from "./cards.js";
import { isReversible } from "./reversible.js";
import { fits, hasSeveralTargets } from "./rule-sets.js";
import {
  blockOf,
  canDeal,
  destinations,
  isKing,
  isPlaced,
  legalMoves,
  locate,
  moveTo,
} from "./rules.js";

/** @import {Position} from "./rules.js" */

/** Any move of the first of these cards that has one. @type {(position: Position, cards: string[]) => string | undefined} */
const firstMove = (position, cards) =>
  cards.flatMap((card) => destinations(position, card).map((to) => moveTo(position, card, to)))[0];

/** No slide changes whether a card has one. @type {(position: Position, card: string) => string | undefined} */
const exposedTarget = ({ rules, columns }, card) =>
  columns.map((cards) => cards.at(-1)).find((end) => fits(rules, card, end));

/** For a card whose only exposed target is in its own column. @type {(position: Position, faceUp: string[]) => string | undefined} */
function slideThatFrees(position, faceUp) {
  for (const card of faceUp.filter((one) => !isPlaced(position, one))) {
    const target = exposedTarget(position, card);
    const alike = faceUp.filter((other) => fits(position.rules, other, target));
    const slide = firstMove(position, [
      ...alike,
      ...alike.flatMap((one) => blockOf(position, one)),
    ]);
    if (slide) return slide;
  }
  return undefined;
}

/** Builds a run up from its Ace, in at most three slides for each piece. @type {typeof slideThatFrees} */
function slideTowardsRun(position, faceUp) {
  const coverOf = (/** @type {string} */ card) => blockOf(position, card)[1];
  /** @type {(card: string, end: string) => boolean} */
  function canFollow(card, end) {
    if (!fits(position.rules, card, end)) return false;
    if (!exposedTarget(position, card)) return coverOf(end) === card;
    return !coverOf(end) || fits(position.rules, coverOf(end), end);
  }
  const chained = new Set(faceUp.filter(isKing));
  for (const end of chained) for (const card of faceUp) if (canFollow(card, end)) chained.add(card);

  /** @type {(head: string) => string | undefined} */
  function extend(head) {
    const ends = [...chained].filter((end) => canFollow(head, end));
    const under = ends.find((end) => coverOf(end) === head);
    if (under) return extend(under);
    const bare = locate(
      position,
      ends.find((end) => !coverOf(end)),
    );
    if (bare) return moveTo(position, head, bare.column);
    return firstMove(position, [...ends.map(coverOf), head]);
  }
  const ace = faceUp.find((card) => card[0] === "A" && chained.has(card) && !coverOf(card));
  return ace && extend(ace);
}

/**
 * A move that is not reversible, or else a slide towards one. None if the game is over.
 * @type {(position: Position) => string | undefined}
 */
export function wayForward(position) {
  const lasting = legalMoves(position).find((move) => !isReversible(position, move));
  if (lasting || !hasSeveralTargets(position.rules)) return lasting;
  // In an order that slides do not change, so that asking again pursues the same aim.
  const faceUp = DECK.filter((card) => locate(position, card));
  return slideThatFrees(position, faceUp) ?? slideTowardsRun(position, faceUp);
}

/** A game in which only slides are left, and lead nowhere, is stuck too. @param {Position} position */
export function statusOf(position) {
  if (position.runs.length === 4) return "won";
  return canDeal(position) || wayForward(position) ? "playing" : "stuck";
}
