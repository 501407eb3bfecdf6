/** The one-minute lesson, played on the real board. */

import { createGame, movesOf, startsWith } from "../../core/game.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { withPlainSuits } from "../coach/asking.js";
import { createThreads } from "../coach/threads.js";

const COLUMNS = [
  "KH QH JH TH 9H 4H",
  "3S",
  "7C 6C 5C 4C 3C 2C AC 2H",
  "7H",
  "KC QC JC TC 9C 8C AD",
  "3H KS QS JS TS 9S 8S 7S 6S 5S 4S",
  "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D 6H 5H AS",
];
export const START = {
  columns: COLUMNS.map((cards) => cards.split(" ")),
  hidden: COLUMNS.map(() => 0),
  reserve: ["8H", "2S", "AH"],
  runs: [],
};
export const STEPS = [
  ["3S", "A card goes only on the next higher card of its suit. Move 3♠ onto 4♠."],
  ["6H", "A covered card can move too, and takes all that lies on it. Move 6♥ onto 7♥."],
  ["KS-2", "Only a King can fill a space. Move K♠ there."],
  ["deal", "The reserve is dealt once, onto the first three columns. Deal it."],
  ["AS", "A suit that reads King to Ace leaves the table, and four such runs win. Move A♠."],
  ["7H", "Some moves lose the game. Try one: move 7♥ onto 8♥."],
];
export const TRAP = {
  cards: ["4H", "5H"],
  text: "That put 5♥ on top of 4♥, which needs it. 4♥ had to move first.",
};

/** Gives the function that starts it. @param {import("../../app.js").App} app @param {import("../../board/index.js").Board} board */
export function createLesson({ events, session, messages }, board) {
  const threads = createThreads(events, board);
  const script = STEPS.map(([move]) => move);
  const gameAfter = (/** @type {string[]} */ steps) =>
    createGame({ id: "lesson", start: START, steps });

  return function startLesson() {
    const bar = openAsideBar({ session, messages }, "lesson");
    const aside = { title: "Lesson", onChange: teach, onEnd: bar.close };

    function teach() {
      const made = movesOf(session.state.game);
      if (!startsWith(script, made)) {
        session.stepAside(gameAfter(made.slice(0, -1)), aside);
        messages.say("That is a legal move too. For now, play the marked one.");
      } else if (made.length < STEPS.length) {
        const [move, words] = STEPS[made.length];
        const skip = { label: "Skip", run: session.comeBack };
        bar.show(withPlainSuits(`${made.length + 1}/${STEPS.length} · ${words}`), [skip]);
        board.showHint(move);
      } else {
        const play = { label: "Start playing", primary: true, run: session.comeBack };
        bar.show(withPlainSuits(`${TRAP.text} In a game, Undo takes it back.`), [play]);
        threads.draw([TRAP]);
      }
    }

    session.stepAside(gameAfter([]), aside);
  };
}
