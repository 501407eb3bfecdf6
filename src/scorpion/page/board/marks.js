/** Lights on the board: a card's target and follower, a hint, and a refusal. */

import { on } from "../core/events.js";
import {
  blockOf,
  DEAL,
  destinations,
  followerOf,
  isKing,
  locate,
  readMove,
  targetOf,
} from "../core/rules.js";
import { state } from "../core/session.js";
import { shake } from "./motion.js";
import { board, columnElements, pieces, reserveElement } from "./render.js";

/** The element that shows a face-up card: its own, or the label of its fold. */
export function stripOf(card = "") {
  if (!locate(state.position, card)) return undefined;
  return pieces.get(pieces.get(card)?.place.fold?.[0] ?? card)?.element;
}

/** @type {Map<string, (Element | undefined)[]>} */
const marked = new Map();

/**
 * Gives an attribute to these elements of the board and takes it from all others.
 * @type {(attribute: string, elements: (Element | undefined)[], value?: string) => void}
 */
export function mark(attribute, elements, value = "") {
  for (const element of marked.get(attribute) ?? []) element?.removeAttribute(attribute);
  marked.set(attribute, elements);
  for (const element of elements) element?.setAttribute(attribute, value);
}

/** Lights a card's target and the card that wants it, or with no card puts the lights out. */
export function lightRelatives(card = "") {
  const kingColumns = isKing(card) ? destinations(state.position, card) : [];
  const targets = card ? [stripOf(targetOf(card))] : [];
  mark("data-target", [...targets, ...kingColumns.map((column) => columnElements[column])]);
  mark("data-follower", card ? [stripOf(followerOf(card))] : []);
}

/** Marks what to tap to make a move. @param {string} move */
export function markTap(move) {
  mark("data-hint", [move === DEAL ? reserveElement : stripOf(readMove(move).card)], move);
}

/** The move that a hint or Show me has marked, or "". */
export const markedMove = () => board.querySelector("[data-hint]")?.getAttribute("data-hint") ?? "";

/** Marks what to tap and where it will go. @param {string | null} move */
function showHint(move) {
  const { card, column } = readMove(move ?? "");
  const landing = column === undefined ? stripOf(card && targetOf(card)) : columnElements[column];
  markTap(move ?? "");
  mark("data-landing", [landing]);
}

on("hint", ({ move }) => showHint(move));
on("change", () => {
  showHint(null);
  lightRelatives();
});
on("refusal", ({ card }) => {
  for (const shaken of blockOf(state.position, card ?? "")) {
    const face = pieces.get(shaken)?.face;
    if (face) shake(face);
  }
});
