/** One puzzle on the board: its question, the coach's judgement of each move, and its explanation. */

import { courseOf } from "../../core/game.js";
import { realMoves } from "../../core/idle.js";
import { moveLabel } from "../../core/labels.js";
import { shareLink } from "../../core/share-link.js";
import { attempt } from "../../core/storage.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { oneAtATime } from "../coach/asking.js";
import { reasonAsIf, tellCause } from "../coach/cause.js";
import { share, siteName } from "../games/sharing.js";
import { gameOf } from "./collection.js";

/** @import {Command} from "../../ui/dom.js" */

const QUESTIONS = {
  lose: "Which move loses? Play it. Every other move keeps the win.",
  win: "Win from here.",
  mistake: "You lost a game here. Find a move that keeps the win.",
};

/** @type {(address: string, number: string | null) => string} */
function withPuzzle(address, number) {
  const url = new URL(address);
  if (number) url.searchParams.set("puzzle", number);
  else url.searchParams.delete("puzzle");
  return url.href;
}

/** @param {string | null} number */
const showInAddress = (number) =>
  attempt(() => history.replaceState(history.state, "", withPuzzle(location.href, number)));

/**
 * @param {import("../../app.js").App} app
 * @param {Pick<import("../coach/advisor.js").Stage, "board" | "threads">} stage
 * @param {import("./collection.js").Puzzle} puzzle
 * @param {{noteTry: (outcome: {id: string, clean: boolean, solved: boolean}) => void, next: () => unknown}} trainer
 */
export function playPuzzle({ session, messages, coach }, { board, threads }, puzzle, trainer) {
  const { state } = session;
  const { id, kind, grade, trap } = puzzle;
  const number = kind === "mistake" ? null : id;
  const nextQuestion = oneAtATime(session);
  const next = { label: "Next puzzle", primary: true, run: trainer.next };
  const again = { label: "Try again", primary: true, run: () => setUp() };
  const giveUp = { label: "Show the answer", run: showAnswer };
  let [hinted, answerShown] = [false, false];

  const link = withPuzzle(shareLink(gameOf(puzzle)), number);
  const aside = {
    title: number ? `Puzzle ${number} · ${grade}` : "Your own mistake",
    reserveShown: true,
    onTitle: number
      ? () => share("Share this puzzle", `${siteName()} puzzle ${number}:`, link)
      : undefined,
    onChange: respond,
    onEnd() {
      bar.close();
      showInAddress(null);
    },
  };
  const bar = openAsideBar({ session, messages }, "puzzle");

  /** @param {string[]} [steps] */
  const setUp = (steps) => session.stepAside(gameOf(puzzle, steps), aside);

  /** @param {boolean} solved */
  const record = (solved) =>
    trainer.noteTry({ id, solved: solved && !answerShown, clean: solved && !hinted });

  function showAnswer() {
    record(false);
    answerShown = true;
    setUp(kind === "lose" ? [trap] : []);
  }

  /** Once the answer is out, the move that wins is marked at each turn. @type {(signal: AbortSignal) => Promise<void>} */
  async function guide(signal) {
    const { moves: [move] = [] } = await coach.ask("line", signal);
    if (signal.aborted || !move) return;
    board.showHint(move);
    bar.show("Play the marked move.", [{ ...next, primary: false }]);
  }

  /** @type {(signal: AbortSignal) => Promise<void>} */
  async function congratulate(signal) {
    record(true);
    const praise = answerShown ? "That is the way." : "Solved.";
    bar.show(praise, [next]);
    const loss = await coach.ask("judge", signal, gameOf(puzzle, [trap]));
    if (signal.aborted || !loss.why) return;
    const name = moveLabel(trap, "the reserve");
    const look = { label: "See the trap", run: () => setUp([trap]) };
    bar.show(`${praise} The trap was ${name}. ${reasonAsIf(loss)}`, [next, look]);
  }

  /** @type {(lead: string, loss: import("../coach/cause.js").Loss, commands: Command[]) => void} */
  const explain = (lead, loss, commands) => tellCause({ bar, threads }, lead, loss, commands);

  async function respond() {
    const signal = nextQuestion();
    const { game, status } = state;
    hinted ||= game.assists.includes("hint");
    const made = realMoves(courseOf(game));
    if (!made.length) {
      bar.show(QUESTIONS[kind], [giveUp]);
      return answerShown && kind !== "lose" ? guide(signal) : undefined;
    }
    const answer = await coach.ask("judge", signal);
    if (signal.aborted) return;
    if (answer.excuse) return bar.show(`No answer: ${answer.excuse}.`, [again]);
    if (kind === "lose" && made[0] === trap) {
      record(true);
      return explain(answerShown ? "This one loses." : "Solved: that one loses.", answer, [next]);
    }
    if (kind === "lose" || answer.why) record(false);
    if (kind === "lose") return bar.show("No, that one keeps the win.", [again, giveUp]);
    if (answer.why) return explain("That loses.", answer, [again, { ...next, primary: false }]);
    if (kind === "mistake" || status === "won") return congratulate(signal);
    return answerShown ? guide(signal) : bar.show("Good. Go on to the win.", [giveUp]);
  }

  setUp();
  showInAddress(number);
}
