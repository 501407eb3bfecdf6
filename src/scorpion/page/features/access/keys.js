/** Takes each key to what it does. */

import { RULE_SETS } from "../../engine/rule-sets.js";
import { panelIsOpen } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { announce } from "./speech.js";
import { createTyping } from "./typing.js";

/**
 * The capital letter, digit or sign that a key types. In another script it is the one at the same
 * place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function characterOf({ key, code, shiftKey }) {
  // Without Shift, AZERTY's row of digits types signs.
  if (/^Digit/.test(code) && !shiftKey) return code.slice(-1);
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  if (/^\w+$/.test(key) && key !== "Process") return "";
  return code === "Slash" && shiftKey ? "?" : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "");
}

/**
 * @param {import("../../app.js").App} app
 * @param {import("./cursor.js").Cursor} cursor
 * @param {import("./shortcuts.js").Shortcuts} shortcuts
 * @param {() => boolean} lettersOn
 */
export function installKeys(app, cursor, shortcuts, lettersOn) {
  const {
    session: { state },
    messages: { say },
    commands,
    board,
  } = app;
  const { focusBoard, recoverFocus, stepAcross, stepDown } = cursor;
  const typing = createTyping(app, cursor);

  /** @type {Record<string, () => void>} */
  const steps = {
    ArrowLeft: () => stepAcross(-1),
    ArrowRight: () => stepAcross(1),
    ArrowUp: () => stepDown(-1),
    ArrowDown: () => stepDown(1),
    Home: () => stepDown(-Infinity),
    End: () => stepDown(Infinity),
  };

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
  function press(event) {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    const letter = characterOf(event);
    if (altKey || key === "Shift") return false;
    if (ctrlKey || metaKey) {
      if (letter === "Z") (shiftKey ? commands.redo : commands.undo).run();
      else if (letter === "Y") commands.redo.run();
      return letter === "Z" || letter === "Y";
    }
    const waiting = board.questionedCard();
    if (waiting && chooseColumn(waiting, letter || key)) return true;

    if (letter.trim()) {
      if (!lettersOn()) return false;
      if (typing.type(letter)) return true;
      if (!repeat || "UR".includes(letter)) shortcuts[letter]?.run();
      return letter in shortcuts;
    }
    const missed = typing.end();
    if (key in steps) {
      const before = document.activeElement;
      const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (across && state.aside?.step && !board.element.contains(before)) state.aside.step(across);
      else if (state.status === "won") announce(t("game-is-won"));
      else if (!board.element.contains(before)) focusBoard();
      else {
        steps[key]();
        if (document.activeElement === before) announce(t("no-card-that-way"));
      }
      return true;
    }
    if (!(target instanceof HTMLElement) || (key !== "Enter" && key !== " ")) return false;
    const [card, { column, reserve }] = [board.cardOf(target), target.dataset];
    if (!card && (column ?? reserve) === undefined) return false;
    if (repeat) return true;
    if (missed) say(t("nothing-moved"));
    else if (card) (shiftKey ? board.sendElsewhere : board.sendCard)(cursor.place.card || card);
    else if (!column) shortcuts.E.run();
    else
      say(
        t(RULE_SETS[state.position.rules].space === "king" ? "refusal-not-king" : "space-by-keys"),
      );
    return true;
  }

  addEventListener("keydown", (event) => {
    // A panel that has closed can hold the focus for another frame.
    const inField = event.target instanceof Element && event.target.matches("input:not(dialog *)");
    // A panel's own key may already have closed it.
    if (inField || event.defaultPrevented || panelIsOpen()) return;
    if (state.ready && press(event)) event.preventDefault();
    if (event.key === "Escape") recoverFocus();
  });
}
