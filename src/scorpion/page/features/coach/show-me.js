/** Show me: a winning line that plays itself. */

import { paced } from "../../board/motion.js";
import { createWakeLock } from "../../ui/awake.js";
import { panelIsOpen } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { noteHints } from "./hints.js";

const MOVE_MS = 1100;

/** @param {import("./index.js").Parts} app @param {import("./bar.js").CoachBar} bar */
export function createShowMe({ events, session, board }, bar) {
  const keepAwake = createWakeLock();
  const mustWait = () => document.hidden || panelIsOpen() || board.isHeld();

  /**
   * Stands before move `done` of a line. Any other change of the game closes the bar, and so ends it.
   * @type {(line: string[], done?: number, paused?: boolean) => HTMLElement}
   */
  function present(line, done = 0, paused = false) {
    let timer = 0;
    /** @type {(by: 1 | -1, thenPause: boolean) => void} */
    const step = (by, thenPause) => {
      const focused = buttons.findIndex((button) => button.matches(":focus"));
      if (by > 0) session.play(line[done], { automatic: true });
      else session.undo({ automatic: true });
      if (session.state.status === "won") return;
      present(line, done + by, thenPause)
        .querySelectorAll("button")
        [focused]?.focus();
    };
    const restartTimer = () => {
      clearTimeout(timer);
      if (!paused)
        timer = setTimeout(() => (mustWait() ? restartTimer() : step(1, false)), paced(MOVE_MS));
    };
    const commands = [
      { label: t(paused ? "resume" : "pause"), run: () => present(line, done, !paused) },
      { label: t("back"), enabled: () => done > 0, run: () => done && step(-1, true) },
      { label: t("show-me.step"), run: () => step(1, true) },
    ];
    const onClose = () => {
      clearTimeout(timer);
      keepAwake(false);
      board.markTap(null);
    };
    const shown = bar.show(t("move-of", { number: done + 1, total: line.length }), commands, {
      onClose,
    });
    const buttons = [...shown.querySelectorAll("button")];
    shown.classList.add("line");
    if (done) shown.ariaLive = "off";
    // The next move replaces the bar, and must not do so in the middle of a press.
    shown.onpointerdown = shown.onkeydown = restartTimer;
    board.markTap(line[done]);
    keepAwake(!paused);
    restartTimer();
    return shown;
  }

  return async function showMe() {
    const answer = await bar.consult("line");
    if (answer?.moves.length) {
      session.noteAssist("solution");
      noteHints(session, answer.moves);
      present(answer.moves).querySelector("button")?.focus();
    } else if (answer?.verdict === "unwinnable") {
      events.emit("setback", session.state.game);
      bar.show(t("show-me.unwinnable"));
    } else if (answer) bar.show(t("show-me.undecided"));
  };
}
