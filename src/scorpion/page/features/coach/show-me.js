/** Show me: a winning line that plays itself. */

import { panelIsOpen } from "../../ui/closing.js";

const MOVE_MS = 1100;

/**
 * @param {import("../../app.js").App} app
 * @param {import("../../board/index.js").Board} board
 * @param {import("./bar.js").CoachBar} bar
 */
export function createShowMe({ session }, board, bar) {
  const mustWait = () => document.hidden || panelIsOpen() || board.isHeld();

  /**
   * Stands before move `done` of a line. Any other change of the game closes the bar, and so ends it.
   * @type {(line: string[], done?: number, paused?: boolean) => HTMLElement}
   */
  function present(line, done = 0, paused = false) {
    let timer = 0;
    const step = (/** @type {boolean} */ thenPause) => {
      const focused = buttons.findIndex((button) => button.matches(":focus"));
      session.play(line[done], { automatic: true });
      if (session.state.status === "won") return;
      present(line, done + 1, thenPause)
        .querySelectorAll("button")
        [focused]?.focus();
    };
    const restartTimer = () => {
      clearTimeout(timer);
      if (!paused) timer = setTimeout(() => (mustWait() ? restartTimer() : step(false)), MOVE_MS);
    };
    const commands = [
      { label: paused ? "Play" : "Pause", run: () => present(line, done, !paused) },
      { label: "Step", run: () => step(true) },
    ];
    const onClose = () => {
      clearTimeout(timer);
      board.markTap(null);
    };
    const shown = bar.show(`Move ${done + 1} of ${line.length}`, commands, { onClose });
    const buttons = [...shown.querySelectorAll("button")];
    shown.classList.add("line");
    if (done) shown.ariaLive = "off";
    // The next move replaces the bar, and must not do so in the middle of a press.
    shown.onpointerdown = shown.onkeydown = restartTimer;
    board.markTap(line[done]);
    restartTimer();
    return shown;
  }

  return async function showMe() {
    const answer = await bar.consult("line");
    if (answer?.moves.length) {
      session.noteAssist("solution");
      present(answer.moves).querySelector("button")?.focus();
    } else if (answer?.verdict === "unwinnable") bar.show("No line wins from here.");
    else if (answer) bar.show("The search ran out before it found a winning line.");
  };
}
