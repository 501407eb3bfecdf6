/** Lights on the board: a card's target and follower, and a hint. */

import { DEAL, followerOf, readMove, spacesFor, targetOf } from "../core/rules.js";

/** @typedef {ReturnType<typeof createMarks>} Marks */

/** @param {import("./render.js").View} view */
export function createMarks(view) {
  const { stripOf, columnElement } = view;
  /** @type {Map<string, (Element | undefined)[]>} */
  const marked = new Map();
  let markedMove = "";

  /**
   * Gives an attribute to these elements of the board and takes it from all others.
   * @type {(attribute: string, elements: (Element | undefined)[], value?: string) => void}
   */
  function mark(attribute, elements, value = "") {
    for (const element of marked.get(attribute) ?? []) element?.removeAttribute(attribute);
    marked.set(attribute, elements);
    for (const element of elements) element?.setAttribute(attribute, value);
  }

  /** Lights a card's target and the card that wants it, or with no card puts the lights out. */
  function lightRelatives(card = "") {
    const spaces = spacesFor(view.position(), card);
    const targets = card ? [stripOf(targetOf(card))] : [];
    mark("data-target", [...targets, ...spaces.map(columnElement)]);
    mark("data-follower", card ? [stripOf(followerOf(card))] : []);
  }

  /** Marks what to tap to make a move. @param {string | null} move */
  function markTap(move) {
    markedMove = move ?? "";
    const tapped = move === DEAL ? view.reserveElement : stripOf(readMove(markedMove).card);
    mark("data-hint", [tapped], markedMove);
  }

  /** Marks what to tap and where it will go. @param {string | null} move */
  function showHint(move) {
    const { card, column } = readMove(move ?? "");
    const landing = column === undefined ? stripOf(card && targetOf(card)) : columnElement(column);
    markTap(move);
    mark("data-landing", [landing]);
  }

  return {
    mark,
    lightRelatives,
    markTap,
    showHint,
    /** The move that a hint or Show me has marked, or "". */
    markedMove: () => markedMove,
    clear() {
      showHint(null);
      lightRelatives();
    },
  };
}
