/** The keys. No shortcut is a rank or a suit, so a mistyped card never presses a button. */

import { RANKS } from "../../core/deals.js";
import { DEAL, isFaceUp, RULE_SETS, spareCards } from "../../core/rules.js";
import { rankLabel, readCard, SUIT_NAMES, whyNoDeal } from "../../core/words.js";
import { panelIsOpen } from "../../ui/closing.js";
import { announce } from "./speech.js";

/**
 * @import {Command} from "../../ui/dom.js"
 * @typedef {Record<string, Command>} Letters
 */

const WAYS_IN = {
  king: "Only a King enters an empty column.",
  "any-card": "Go to a card, and Shift+Enter moves it to an empty column.",
};

/**
 * Gives the letters' commands, for the list of keys.
 * @param {import("../../app.js").App} app
 * @param {import("../../board/index.js").Board} board
 * @param {import("./cursor.js").Cursor} cursor
 * @param {Record<"moves" | "finder" | "keys" | "pause", Command>} panels
 * @param {() => boolean} lettersOn
 */
export function installKeys(
  { events, session, messages, later, tools },
  board,
  cursor,
  panels,
  lettersOn,
) {
  const { state } = session;
  const { say } = messages;
  const { focusBoard, focusOn, recoverFocus, stepAcross, stepDown } = cursor;

  const reading = later.part(() => import("./reading.js"));
  /** @param {number} column */
  const sayColumn = (column) =>
    later.action(reading, ({ readColumn }) => say(readColumn(state.position, column)))();
  /** @param {string} card */
  const sayWhereIs = (card) =>
    later.action(reading, ({ whereIs }) => say(whereIs(state.position, card)))();

  /** @type {(run: (column: number) => void) => () => void} */
  const inColumn = (run) => () =>
    state.position.columns[cursor.place.column]
      ? run(cursor.place.column)
      : say("Go to a column first.");

  /** @param {number} column */
  function toggleFan(column) {
    if (!state.position.columns[column].length) return sayColumn(column);
    board.fanOut(board.fanned() === column ? null : column);
    announce(board.fanned() === column ? "Fanned out." : "Fan closed.");
  }

  function dealReserve() {
    if (session.play(DEAL)) return;
    const [spare] = spareCards(state.position);
    if (spare) focusOn(spare);
    say(whyNoDeal(state.position));
  }

  function readPile() {
    if (spareCards(state.position).length) sayColumn(cursor.place.column);
    else inColumn(sayColumn)();
  }

  /** @type {Letters} */
  const letters = {
    E: { label: "Reserve", run: dealReserve },
    U: tools.undo,
    R: tools.redo,
    I: {
      label: tools.hint.label,
      run() {
        // Enter is to play the hint, not to press whichever button was used last.
        focusBoard();
        tools.hint.run();
      },
    },
    B: tools.restart,
    N: tools.newDeal,
    M: tools.menu,
    P: panels.pause,
    L: panels.moves,
    W: panels.finder,
    V: { label: "Read column", run: readPile },
    F: { label: "Fan column", run: inColumn(toggleFan) },
    "?": { label: "This list", run: panels.keys.run },
  };

  /** @type {Record<string, () => void>} */
  const steps = {
    ArrowLeft: () => stepAcross(-1),
    ArrowRight: () => stepAcross(1),
    ArrowUp: () => stepDown(-1),
    ArrowDown: () => stepDown(1),
    Home: () => stepDown(-Infinity),
    End: () => stepDown(Infinity),
  };

  /** The rank of a card whose suit is still to be typed. */
  let rank = "";
  /** Set while what was typed names no card that shows: Enter must not move the one before it. */
  let missed = false;
  events.on("change", () => {
    rank = "";
  });

  /** Says whether the key was part of a card. @param {string} key */
  function typeCard(key) {
    const begun = rank;
    const card = readCard(begun + key);
    rank = key === "1" || (key === "0" && begun === "T") ? "T" : RANKS.includes(key) ? key : "";
    if (rank) say(`${rankLabel(rank)} of which suit? C, D, H or S.`);
    else if (card) {
      if (isFaceUp(state.position, card)) focusOn(card);
      sayWhereIs(card);
    } else if (begun) say("That is no card. Type a rank, then C, D, H or S.");
    else if (key in SUIT_NAMES) say("Type a card's rank first, as in 8h. ? lists the keys.");
    missed = Boolean(rank || begun) && !isFaceUp(state.position, card);
    return Boolean(rank || begun);
  }

  /** As on the row of digits, 0 is the tenth. @type {(card: string, key: string) => boolean} */
  function chooseColumn(card, key) {
    const choices = /** @type {HTMLElement[]} */ ([...board.element.querySelectorAll(".choice")]);
    const at = choices.findIndex((choice) => choice.matches(":focus"));
    const column = [..."1234567890"].indexOf(key);
    if (state.position.columns[column]) board.moveCard(card, column);
    else if (/^Arrow(Left|Up)/.test(key)) choices.at(Math.max(0, at) - 1)?.focus();
    else if (/^Arrow/.test(key)) choices[(at + 1) % choices.length].focus();
    else return false;
    return true;
  }

  /** Says whether the key was used. @param {KeyboardEvent} event */
  function press({ key, target, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
    const letter = key.length === 1 ? key.toUpperCase() : "";
    if (altKey || key === "Shift") return false;
    if (ctrlKey || metaKey) {
      if (letter === "Z") (shiftKey ? tools.redo : tools.undo).run();
      else if (letter === "Y") tools.redo.run();
      return letter === "Z" || letter === "Y";
    }
    const asking = board.questionedCard();
    if (asking && chooseColumn(asking, key)) return true;
    const unfinished = missed;
    missed = false;
    if (letter.trim()) {
      if (!lettersOn()) return false;
      if (typeCard(letter)) return true;
      if (!repeat || "UR".includes(letter)) letters[letter]?.run();
      return letter in letters;
    }
    if (rank) say();
    rank = "";
    if (key in steps) {
      const before = document.activeElement;
      if (state.status === "won") announce("The game is won.");
      else if (!board.element.contains(before)) focusBoard();
      else {
        steps[key]();
        if (document.activeElement === before) announce("No card that way.");
      }
      return true;
    }
    if (!(target instanceof HTMLElement) || (key !== "Enter" && key !== " ")) return false;
    const { card, column, reserve } = target.dataset;
    if ((card ?? column ?? reserve) === undefined) return false;
    if (repeat) return true;
    if (unfinished) say("Nothing was moved.");
    else if (card) (shiftKey ? board.sendToSpace : board.sendCard)(cursor.place.card || card);
    else if (column) say(WAYS_IN[RULE_SETS[state.position.rules].space]);
    else dealReserve();
    return true;
  }

  addEventListener("keydown", (event) => {
    // A panel that has closed can hold the focus for another frame.
    const typing = event.target instanceof Element && event.target.matches("input:not(dialog *)");
    // A panel's own key may already have closed it.
    if (typing || event.defaultPrevented || panelIsOpen()) return;
    if (state.ready && press(event)) event.preventDefault();
    if (event.key === "Escape") recoverFocus();
  });
  return letters;
}
