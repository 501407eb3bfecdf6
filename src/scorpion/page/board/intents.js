/** What a player means by choosing a card or a column, whatever the device. */

import { emit, on } from "../core/events.js";
import { choiceMatters, destinations, moveTo, obstacle, readMove } from "../core/rules.js";
import { play, state } from "../core/session.js";
import { cardLabel, describeObstacle } from "../core/words.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { markedMove } from "./marks.js";
import { board, columnElements, fanOut } from "./render.js";

let waitingKing = "";

/** The King that is waiting to be told its column, if any. */
export const questionedKing = () => waitingKing;

/** Moves a card to a column, or says why not. @type {(card: string, column: number) => void} */
export function moveCard(card, column) {
  if (!refuse(card, column)) play(moveTo(card, column));
}

/**
 * Sends a card to its target or its hinted column, asks where a King should go, or says why not.
 * @param {string} card
 */
export function sendCard(card) {
  dropQuestion();
  if (refuse(card)) return;
  const columns = destinations(state.position, card);
  if (readMove(markedMove()).card === card) play(markedMove());
  else if (choiceMatters(state.position, columns)) askColumn(card, columns);
  else play(moveTo(card, columns[0]));
}

/** @type {(card: string, column?: number) => boolean} */
function refuse(card, column) {
  const cause = obstacle(state.position, card, column);
  if (cause) emit("refusal", { card, text: describeObstacle(cause, card) });
  return cause !== null;
}

/** @type {(king: string, columns: number[]) => void} */
function askColumn(king, columns) {
  fanOut(null);
  waitingKing = king;
  const choices = columns.map((column) => {
    const name = `Column ${column + 1}`;
    const choice = h(
      "button",
      { type: "button", class: "choice", "aria-label": name },
      `${column + 1}`,
    );
    choice.addEventListener("click", () => moveCard(king, column));
    return columnElements[column].appendChild(choice);
  });
  choices[0].focus({ preventScroll: true });
  say(`Which column for ${cardLabel(king)}? The reserve lands on the first three.`);
}

/** Withdraws the question of where a King should go. */
export function dropQuestion() {
  if (!waitingKing) return;
  waitingKing = "";
  for (const choice of board.querySelectorAll(".choice")) choice.remove();
  say();
}

on("change", dropQuestion);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  dropQuestion();
  fanOut(null);
});
