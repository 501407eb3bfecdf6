/** What a player means by choosing a card or a column, whatever the device. */

import { DECK } from "../../engine/cards.js";
import { cardArgument, refusal } from "../../engine/phrases.js";
import { faceOf, hasSeveralTargets } from "../../engine/rule-sets.js";
import {
  blockOf,
  canDeal,
  DEAL,
  destinations,
  entersSpace,
  locate,
  moveTo,
  obstacle,
  routeOf,
  spacesFor,
} from "../../engine/rules.js";
import { tapColumns } from "../../engine/taps.js";
import { sentences, t, tell } from "../../ui/words.js";

/**
 * @param {Pick<import("../../app.js").App, "events" | "session" | "messages">} app
 * @param {ReturnType<typeof import("../../board/index.js").createBoard>} board
 */
export function createIntents({ events, session, messages }, board) {
  const { state } = session;
  let waitingCard = "";
  let markedMove = "";
  /** The card whose question the latest press withdrew. */
  let putDown = "";

  /** Marks what to tap to make a move, and makes a tap there mean that move. @param {string | null} move */
  function markTap(move) {
    markedMove = move ?? "";
    const tapped =
      move === DEAL
        ? board.reserveElement
        : board.stripOf(routeOf(state.position, markedMove).card);
    board.mark("data-hint", [tapped], markedMove);
  }

  /** Marks what to tap and where it will go. @param {string | null} move */
  function showHint(move) {
    markTap(move);
    const { card, column } = routeOf(state.position, markedMove);
    const cards = state.position.columns[column];
    if (cards) board.feature([card, ...cards.slice(-1)]);
    board.mark(
      "data-landing",
      cards ? [board.stripOf(cards.at(-1)) ?? board.pileElement(column)] : [],
    );
  }

  /** Moves a card to a column, or says why not. @type {(card: string, column: number, tapped?: boolean) => void} */
  function moveCard(card, column, tapped = false) {
    if (!refuse(card, column)) session.play(moveTo(state.position, card, column), { tapped });
  }

  /**
   * Sends a card to its hinted column or else the sensible one, and gives that column. Or it says
   * why not, or asks where if that matters.
   * @type {(card: string, tapped?: boolean) => number | undefined}
   */
  function sendCard(card, tapped = false) {
    dropQuestion();
    if (refuse(card)) return void board.lightRelatives(card);
    const hinted = routeOf(state.position, markedMove);
    const columns = hinted.card === card ? [hinted.column] : tapColumns(state.position, card);
    if (columns.length > 1) return void askColumn(card, columns);
    moveCard(card, columns[0], tapped);
    return columns[0];
  }

  /** The first of two taps. A second on the same card puts it down again. @param {string} card */
  function pickUp(card) {
    if (refuse(card)) board.lightRelatives(card);
    else if (card !== putDown) offerColumns(card, destinations(state.position, card));
  }

  /** To a space or, where a card has several targets, to any column. Asks which, if there are several. @param {string} card */
  function sendElsewhere(card) {
    dropQuestion();
    if (hasSeveralTargets(state.position.rules))
      return refuse(card) || askColumn(card, destinations(state.position, card));
    const spaces = spacesFor(state.position, card);
    if (spaces.length > 1) askColumn(card, spaces);
    else if (spaces.length) moveCard(card, spaces[0]);
    else
      reject(
        card,
        t(entersSpace(state.position, card) ? "refusal-none-empty" : "refusal-not-king"),
      );
  }

  /** @type {(card: string, column?: number) => boolean} */
  function refuse(card, column) {
    const cause = obstacle(state.position, card, column);
    if (!cause) return false;
    const { position } = state;
    const { column: own = -1 } =
      blockOf(position, card).length === 1 ? (locate(position, card) ?? {}) : {};
    const follower =
      column === undefined && DECK.find((other) => destinations(position, other).includes(own));
    const offer = follower
      ? t("can-take", {
          follower: cardArgument(position, follower),
          card: faceOf(position.rules, card),
        })
      : "";
    reject(card, sentences(tell(refusal(cause, card, position.rules)), offer));
    return true;
  }

  /** @type {(card: string, text: string) => void} */
  function reject(card, text) {
    board.shake(card);
    events.emit("refusal", { card, text });
  }

  /** @type {(card: string, columns: number[]) => void} */
  function offerColumns(card, columns) {
    board.fanOut(null);
    board.feature([card]);
    messages.say();
    waitingCard = card;
    board.offerColumns(card, columns, (column) => moveCard(card, column, true));
  }

  /** @type {typeof offerColumns} */
  function askColumn(card, columns) {
    offerColumns(card, columns);
    const { position } = state;
    const toSpace = !position.columns[columns[0]].length;
    const id = toSpace && canDeal(position) ? "which-column.before-reserve" : "which-column";
    messages.say(t(id, { card: cardArgument(position, card), last: position.reserve.length }));
  }

  /** Withdraws the question of where a card should go. */
  function dropQuestion() {
    if (!waitingCard) return;
    waitingCard = "";
    board.withdrawColumns();
    messages.say();
  }

  events.on("changing", () => {
    dropQuestion();
    showHint(null);
  });
  events.on("hint", ({ move }) => showHint(move));
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    dropQuestion();
    board.fanOut(null);
  });

  /** The card that is waiting to be told its column, if any. */
  const questionedCard = () => waitingCard;
  return {
    markTap,
    showHint,
    questionedCard,
    moveCard,
    sendCard,
    pickUp,
    /** @param {string} card */
    press(card) {
      putDown = card === waitingCard ? card : "";
      dropQuestion();
    },
    sendElsewhere,
    reject,
  };
}
