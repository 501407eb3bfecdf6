/** What a player means by choosing a card or a column, whatever the device. */

import {
  blockOf,
  canDeal,
  choiceMatters,
  destinations,
  entersSpace,
  isKing,
  moveTo,
  obstacle,
  readMove,
  spacesFor,
} from "../core/rules.js";
import { cardLabel, describeObstacle } from "../core/words.js";
import { h } from "../ui/dom.js";

/** @typedef {ReturnType<typeof createIntents>} Intents */

/**
 * @param {import("./render.js").View} view
 * @param {import("./marks.js").Marks} marks
 * @param {import("./index.js").BoardConfig} config
 */
export function createIntents(view, marks, { onMove, onRefusal, say }) {
  let waitingCard = "";

  /** The card that is waiting to be told its column, if any. */
  const questionedCard = () => waitingCard;

  /** Moves a card to a column, or says why not. @type {(card: string, column: number) => void} */
  function moveCard(card, column) {
    if (!refuse(card, column)) onMove(moveTo(view.position(), card, column));
  }

  /**
   * Sends a card to its hinted column, else its target, else a space, or says why not. A King asks
   * where it should go, if that matters.
   * @param {string} card
   */
  function sendCard(card) {
    dropQuestion();
    if (refuse(card)) return;
    const position = view.position();
    const spaces = spacesFor(position, card);
    const onTarget = destinations(position, card).find((column) => !spaces.includes(column));
    if (readMove(marks.markedMove()).card === card) onMove(marks.markedMove());
    else if (isKing(card) && choiceMatters(position, spaces)) askColumn(card, spaces);
    else moveCard(card, onTarget ?? spaces[0]);
  }

  /** Asks which, if there are several. @param {string} card */
  function sendToSpace(card) {
    dropQuestion();
    const spaces = spacesFor(view.position(), card);
    if (spaces.length > 1) askColumn(card, spaces);
    else if (spaces.length) moveCard(card, spaces[0]);
    else if (entersSpace(view.position(), card)) reject(card, "No column is empty.");
    else reject(card, describeObstacle("not-king", card));
  }

  /** @type {(card: string, column?: number) => boolean} */
  function refuse(card, column) {
    const cause = obstacle(view.position(), card, column);
    if (cause) reject(card, describeObstacle(cause, card));
    return cause !== null;
  }

  /** @type {(card: string, columns: number[]) => void} */
  function askColumn(card, columns) {
    view.fanOut(null);
    waitingCard = card;
    const choices = columns.map((column) => {
      const name = `Column ${column + 1}`;
      const choice = h(
        "button",
        { type: "button", class: "choice", "aria-label": name },
        `${column + 1}`,
      );
      choice.addEventListener("click", () => moveCard(card, column));
      return view.columnElement(column).appendChild(choice);
    });
    choices[0].focus({ preventScroll: true });
    const { length } = view.position().reserve;
    const warning = canDeal(view.position()) ? ` The reserve lands on columns 1 to ${length}.` : "";
    say(`Which column for ${cardLabel(card)}?${warning}`);
  }

  /** Withdraws the question of where a card should go. */
  function dropQuestion() {
    if (!waitingCard) return;
    waitingCard = "";
    for (const choice of view.board.querySelectorAll(".choice")) choice.remove();
    say();
  }

  /** Shakes a card's block, and says why. @type {(card: string, text: string) => void} */
  function reject(card, text) {
    for (const shaken of blockOf(view.position(), card)) {
      const face = view.pieces.get(shaken)?.face;
      if (face) view.shake(face);
    }
    onRefusal(card, text);
  }

  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    dropQuestion();
    view.fanOut(null);
  });

  return { questionedCard, moveCard, sendCard, sendToSpace, dropQuestion, reject };
}
