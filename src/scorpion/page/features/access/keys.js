/** The keys. No shortcut is a rank or a suit, so a mistyped card never presses a button. */

import { moveCard, questionedKing, sendCard } from "../../board/intents.js";
import { board, fanOut, view } from "../../board/render.js";
import { RANKS } from "../../core/deals.js";
import { on } from "../../core/events.js";
import { DEAL, locate } from "../../core/rules.js";
import { play, state } from "../../core/session.js";
import { rankLabel, readCard, SUIT_NAMES } from "../../core/words.js";
import { h } from "../../ui/dom.js";
import { addMenuEntry, addSwitch } from "../../ui/menu.js";
import { say } from "../../ui/messages.js";
import { openPanel, panelIsOpen } from "../../ui/panel.js";
import { TOOLS } from "../../ui/toolbar.js";
import { cursor, focusBoard, focusOn, recoverFocus, stepAcross, stepDown } from "./cursor.js";
import { openFinder, openMoves } from "./panels.js";
import { readColumn, whereIs } from "./speech.js";

const lettersOn = addSwitch({
  key: "letter-keys",
  label: "Letter keys",
  initial: true,
  group: "Controls",
});

/** @type {(run: (column: number) => void) => () => void} */
const inColumn = (run) => () =>
  state.position.columns[cursor.column] ? run(cursor.column) : say("Go to a column first.");

/** @type {Record<string, import("../../ui/dom.js").Command>} */
const LETTERS = {
  E: { label: "Reserve", run: () => play(DEAL) || say("The reserve is spent.") },
  U: TOOLS.undo,
  R: TOOLS.redo,
  I: {
    label: TOOLS.hint.label,
    run() {
      // Enter is to play the hint, not to press whichever button was used last.
      focusBoard();
      TOOLS.hint.run();
    },
  },
  B: TOOLS.restart,
  N: TOOLS.newDeal,
  M: TOOLS.menu,
  L: { label: "Legal moves", run: openMoves },
  W: { label: "Find a card", run: openFinder },
  V: { label: "Read column", run: inColumn((at) => say(readColumn(state.position, at))) },
  F: { label: "Fan column", run: inColumn((at) => fanOut(view.fanned === at ? null : at)) },
  "?": { label: "This list", run: openKeys },
};

/** @type {Record<string, () => void>} */
const STEPS = {
  ArrowLeft: () => stepAcross(-1),
  ArrowRight: () => stepAcross(1),
  ArrowUp: () => stepDown(-1),
  ArrowDown: () => stepDown(1),
  Home: () => stepDown(-Infinity),
  End: () => stepDown(Infinity),
};

function openKeys() {
  /** @type {(name: string, rows: string[][]) => HTMLElement} */
  const list = (name, rows) =>
    h(
      "dl",
      { class: name },
      ...rows.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]),
    );
  const playing = [
    ["Arrows", "Go from card to card. Home and End go to a column's ends."],
    ["Enter", "Move the card. If a King asks, type its column."],
    ["8h", "Type any card to go to it: ad, 10s, kc."],
    ["Ctrl+Z", "Undo. With Shift, or Ctrl+Y: Redo."],
    ["Esc", "Cancel or close."],
  ];
  const letters = Object.entries(LETTERS).map(([key, { label }]) => [key, label]);
  openPanel("Keys", list("keys", playing), list("keys letters", letters));
}

addMenuEntry({
  label: "Keys",
  icon: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  order: 60,
  run: openKeys,
});

/** The rank of a card whose suit is still to be typed. */
let rank = "";
/** Set while what was typed names no card that shows: Enter must not move the one before it. */
let missed = false;
on("change", () => {
  rank = "";
});

/** Says whether the key was part of a card. @param {string} key */
function typeCard(key) {
  const begun = rank;
  const card = readCard(begun + key);
  rank = key === "1" || (key === "0" && begun === "T") ? "T" : RANKS.includes(key) ? key : "";
  if (rank) say(`${rankLabel(rank)} of which suit? C, D, H or S.`);
  else if (card) {
    if (locate(state.position, card)) focusOn(card);
    say(whereIs(state.position, card));
  } else if (begun) say("That is no card. Type a rank, then C, D, H or S.");
  else if (key in SUIT_NAMES) say("Type a card's rank first, as in 8h. ? lists the keys.");
  missed = Boolean(rank || begun) && !locate(state.position, card);
  return Boolean(rank || begun);
}

/** @type {(king: string, key: string) => boolean} */
function answerKing(king, key) {
  const choices = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".choice")]);
  const at = choices.findIndex((choice) => choice.matches(":focus"));
  if (/^[1-7]$/.test(key)) moveCard(king, Number(key) - 1);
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
    if (letter === "Z") (shiftKey ? TOOLS.redo : TOOLS.undo).run();
    else if (letter === "Y") TOOLS.redo.run();
    return letter === "Z" || letter === "Y";
  }
  const king = questionedKing();
  if (king && answerKing(king, key)) return true;
  const unfinished = missed;
  missed = false;
  if (letter.trim()) {
    if (!lettersOn()) return false;
    if (typeCard(letter)) return true;
    if (!repeat || "UR".includes(letter)) LETTERS[letter]?.run();
    return letter in LETTERS;
  }
  if (rank) say();
  rank = "";
  if (key in STEPS && state.status !== "won") {
    if (board.contains(document.activeElement)) STEPS[key]();
    else focusBoard();
    return true;
  }
  const card = target instanceof HTMLElement && target.dataset.card;
  if (!card || (key !== "Enter" && key !== " ")) return false;
  if (!repeat && !unfinished) sendCard(cursor.card || card);
  return true;
}

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  // A panel's own key may already have closed it.
  if (typing || event.defaultPrevented || panelIsOpen()) return;
  if (state.ready && press(event)) event.preventDefault();
  if (event.key === "Escape") recoverFocus();
});
