/** Review on the board. It shows a copy of the game, so looking round and trying moves lose nothing. */

import { copyOfGame, courseOf, movesOf, positionOf, startsWith } from "../../core/game.js";
import { isPark, realMoves } from "../../core/idle.js";
import { moveLabel } from "../../core/labels.js";
import { readMove, statusOf } from "../../core/rules.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { oneAtATime, withPlainSuits } from "./asking.js";
import { namesUnseen, offerToReveal, tellCause } from "./cause.js";
import { cursorAt } from "./rewind.js";
import { createTimeline } from "./timeline.js";

/**
 * @import {Command} from "../../ui/dom.js"
 * @import {Loss} from "./cause.js"
 * @typedef {Loss & {text: string, start: string, timeline: {verdict: string}[], traps: {at: number, move: string}[]}} Review
 */

/** @type {Record<string, string>} */
const STANDINGS = {
  winnable: "It can still be won.",
  unwinnable: "It cannot be won.",
  undecided: "The search could not decide it.",
};
const FIND_A_MOVE = "The game can be won from here. Find a move that keeps the win.";

/** @param {string} move */
const nameOf = (move) => moveLabel(move, "the reserve");
/** In Wasp, dozens of moves to a space may keep a win. */
const MOST_NAMED = 8;

/**
 * @param {import("../../app.js").App} app
 * @param {import("./advisor.js").Stage} stage
 * @param {Review} review Of the game on the table.
 * @param {() => unknown} showKnot Of the position on the board.
 */
export function startReview({ session, messages, coach }, { board, threads }, review, showKnot) {
  const { state } = session;
  const game = state.game;
  const [moves, lostAt] = [movesOf(game), review.lost_at];
  const traps = new Map(
    review.traps.map(({ at }) => [at - 1, review.traps.filter((t) => t.at === at)]),
  );
  const timeline = createTimeline({ length: moves.length, lostAt, traps: [...traps.keys()] }, goTo);
  const bar = openAsideBar({ session, messages }, "review", moves.length ? [timeline.element] : []);
  const nextQuestion = oneAtATime(session);
  const aside = { title: "Review", onChange: describe, onEnd: bar.close };

  /** @param {number} played */
  function goTo(played) {
    const copy = copyOfGame(game);
    copy.steps.length = game.cursor;
    session.stepAside({ ...copy, cursor: cursorAt(game, played) }, aside);
  }

  function describe() {
    const now = movesOf(state.game);
    const parting = now.findIndex((move, i) => move !== moves[i]);
    timeline.show(parting < 0 ? now.length : parting);
    if (startsWith(moves, now)) describeStep(now.length);
    else judgeTrial(now, parting);
  }

  /** @type {(lead: string, loss: Loss, commands: Command[]) => void} */
  function tellLoss(lead, loss, commands) {
    const run = () => tellCause({ bar, threads }, lead, loss, commands);
    if (!namesUnseen(loss, positionOf(game), state.position)) run();
    else offerToReveal(bar, lead, commands, run);
  }

  /** @type {(text: string, marked: string[]) => void} */
  function showMoves(text, marked) {
    const names = marked.slice(0, MOST_NAMED).map(nameOf).join(", ");
    const others = marked.length - MOST_NAMED;
    bar.show(`${text} ${names}${others > 0 ? ` and ${others} more` : ""}.`);
    const elements = marked.map(
      (move) => board.stripOf(readMove(move).card) ?? board.reserveElement,
    );
    board.mark("data-landing", elements);
  }

  function showBetterMoves() {
    goTo(lostAt - 1);
    const better = review.would_keep.toSorted((a, b) => +isPark(a) - +isPark(b));
    showMoves("These keep the win:", better);
  }

  /** @param {number} played */
  function describeStep(played) {
    const better = review.would_keep.length
      ? [{ label: "Better moves", run: showBetterMoves }]
      : [];
    const where = played ? `Move ${played}, ${nameOf(moves[played - 1])}.` : "The start.";
    const risks = traps.get(played)?.map(({ move }) => move);
    if (lostAt && played === lostAt) {
      const retry = { label: "Retry", primary: true, run: () => goTo(lostAt - 1) };
      tellLoss(withPlainSuits(review.text), review, [retry, ...better]);
    } else if (lostAt && played === lostAt - 1) bar.show(FIND_A_MOVE, better);
    else if (risks) showMoves(`${where} A trap, to try for its cause:`, risks);
    else if (!lostAt && played === moves.length) bar.show(review.text, nextSteps(played));
    else {
      const verdict = review.timeline[played - 1]?.verdict ?? review.start;
      bar.show(`${where} ${STANDINGS[verdict]}`, nextSteps(played));
    }
  }

  /** @type {(played: number) => Command[]} */
  function nextSteps(played) {
    if (lostAt) return [{ label: "Losing move", run: () => goTo(lostAt) }];
    function run() {
      goTo(0);
      showKnot();
    }
    if (lostAt === 0) return [{ label: "Why not?", run }];
    const ahead = [...traps.keys()].find((at) => at > played);
    if (ahead !== undefined) return [{ label: "Next trap", run: () => goTo(ahead) }];
    return traps.size ? [{ label: "First trap", run: () => goTo(Math.min(...traps.keys())) }] : [];
  }

  /** The game goes on from the moves that were tried. @type {(tried: string[], parting: number) => void} */
  function playOn(tried, parting) {
    session.comeBack();
    session.jumpTo(cursorAt(state.game, parting));
    for (const move of tried.slice(parting)) session.play(move, { automatic: true });
  }

  /** @type {(tried: string[], parting: number) => Promise<void>} */
  async function judgeTrial(tried, parting) {
    const signal = nextQuestion();
    const positions = courseOf(state.game).positions.slice(parting);
    const idle = !realMoves({ positions, moves: tried.slice(parting) }).length;
    bar.show("Thinking…");
    const answer = await coach.ask("judge", signal);
    if (signal.aborted) return;
    const again = { label: "Try again", primary: true, run: () => goTo(parting) };
    if (answer.excuse) bar.show(`No answer: ${answer.excuse}.`, [again]);
    else if (answer.lost_at > parting) tellLoss("That loses the win.", answer, [again]);
    else if (answer.verdict !== "winnable") bar.show(STANDINGS[answer.verdict], [again]);
    // A move that can be played back settles nothing.
    else if (idle) bar.show("The game can still be won. Now find a move that keeps the win.");
    else {
      const adopt = {
        label: "Play on from here",
        primary: true,
        run: () => playOn(tried, parting),
      };
      const isWon = statusOf(positionOf(game)) === "won";
      bar.show("Yes, that keeps the win.", isWon ? [{ ...again, label: "Back" }] : [adopt]);
    }
  }

  goTo(lostAt || moves.length);
  bar.focus();
}
