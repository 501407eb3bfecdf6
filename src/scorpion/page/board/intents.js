/** What a player means by choosing a card or a column, whatever the device. */

import { blockOf, choiceMatters, destinations, moveTo, obstacle, readMove } from "../core/rules.js";
import { cardLabel, describeObstacle } from "../core/words.js";
import { h } from "../ui/dom.js";

/** @typedef {ReturnType<typeof createIntents>} Intents */

/**
 * @param {import("./render.js").View} view
 * @param {import("./marks.js").Marks} marks
 * @param {import("./index.js").BoardConfig} config
 */
export function createIntents(view, marks, { onMove, onRefusal, say }) {
  let waitingKing = "";

  /** The King that is waiting to be told its column, if any. */
  const questionedKing = () => waitingKing;

  /** Moves a card to a column, or says why not. @type {(card: string, column: number) => void} */
  function moveCard(card, column) {
    if (!refuse(card, column)) onMove(moveTo(view.position(), card, column));
  }

  /**
   * Sends a card to its target or its hinted column, asks where a King should go, or says why not.
   * @param {string} card
   */
  function sendCard(card) {
    dropQuestion();
    if (refuse(card)) return;
    const columns = destinations(view.position(), card);
    if (readMove(marks.markedMove()).card === card) onMove(marks.markedMove());
    else if (choiceMatters(view.position(), columns)) askColumn(card, columns);
    else moveCard(card, columns[0]);
  }

  /** @type {(card: string, column?: number) => boolean} */
  function refuse(card, column) {
    const cause = obstacle(view.position(), card, column);
    if (cause) reject(card, describeObstacle(cause, card));
    return cause !== null;
  }

  /** @type {(king: string, columns: number[]) => void} */
  function askColumn(king, columns) {
    view.fanOut(null);
    waitingKing = king;
    const choices = columns.map((column) => {
      const name = `Column ${column + 1}`;
      const choice = h(
        "button",
        { type: "button", class: "choice", "aria-label": name },
        `${column + 1}`,
      );
      choice.addEventListener("click", () => moveCard(king, column));
      return view.columnElement(column).appendChild(choice);
    });
    choices[0].focus({ preventScroll: true });
    say(`Which column for ${cardLabel(king)}? The reserve lands on the first three.`);
  }

  /** Withdraws the question of where a King should go. */
  function dropQuestion() {
    if (!waitingKing) return;
    waitingKing = "";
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

  return { questionedKing, moveCard, sendCard, dropQuestion, reject };
}
