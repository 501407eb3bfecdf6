/** Review on the board. It shows a copy of the game, so looking round and trying moves lose nothing. */

import { copyOfGame, movesOf, playthroughOf, positionOf, startsWith } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { moveArguments } from "../../engine/phrases.js";
import { isPark, lastingMoves } from "../../engine/reversible.js";
import { routeOf } from "../../engine/rules.js";
import { statusOf } from "../../engine/status.js";
import { oneAtATime } from "../../store/session.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { namesUnseen, offerToReveal, tellCause, verdictOnLoss } from "../../ui/cause.js";
import { byId } from "../../ui/dom.js";
import { sentences, t, tell } from "../../ui/words.js";
import { tellBetter, tellOdds } from "./remarks.js";
import { cursorAt } from "./rewind.js";
import { createTimeline } from "./timeline.js";

/**
 * @import {Command} from "../../ui/buttons.js"
 * @import {Loss} from "../../ui/cause.js"
 * @typedef {import("../../coach/answers.js").Answer<"review">} Review
 */

/** In Wasp, dozens of moves to a space may keep a win. */
const MOST_NAMED = 8;

/**
 * @param {import("./index.js").Parts} app
 * @param {Review} review Of the game on the table.
 * @param {() => unknown} showKnot Of the position on the board.
 */
export function startReview(app, review, showKnot) {
  const { session, messages, coach, gameOdds, board, threads } = app;
  const { state } = session;
  const game = state.game;
  const [{ moves, positions }, lostAt] = [playthroughOf(game), review.lost_at];
  const traps = new Map(
    review.traps.map(({ at }) => [at - 1, review.traps.filter((t) => t.at === at)]),
  );
  const timeline = createTimeline(
    { length: moves.length, lostAt, traps: [...traps.keys()] },
    goTo,
    explainFigures,
  );
  const bar = openAsideBar({ session, messages }, "review", moves.length ? [timeline.element] : []);
  const nextQuestion = oneAtATime(session);
  const aside = { title: t("review"), onChange: describe, onEnd };
  /** What is said of moves that were tried and may be kept, and the way to keep them. @type {{text: string, keep: Command} | null} */
  let offer = null;
  /** These three fill up as the coach weighs the moves. @type {import("../../coach/odds.js").Odds[]} */
  let odds = [];
  /** @type {number[]} */
  let chances = [];
  /** @type {import("./game-odds.js").OddsSummary | null} */
  let summary = null;
  let isUntouched = true;

  /** Closing must not drop a win, or the way to one. */
  function onEnd() {
    bar.close();
    const last = offer;
    queueMicrotask(() => {
      if (last && state.game === game) messages.showBar(last.text, [last.keep], { id: "coach" });
    });
  }

  /** @param {number} played */
  function goTo(played) {
    const copy = copyOfGame(game);
    copy.steps.length = game.cursor;
    session.stepAside({ ...copy, cursor: cursorAt(game, played) }, aside);
  }

  function describe() {
    offer = null;
    isUntouched = false;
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

  /** @type {(lead: string, id: string, marked: string[]) => void} */
  function showMoves(lead, id, marked) {
    const named = marked
      .slice(0, MOST_NAMED)
      .map((move) => t("move-name", moveArguments(move, state.position)));
    const others = marked.length - MOST_NAMED;
    const moves = others > 0 ? t("review.and-more", { moves: named, others }) : named;
    bar.show(sentences(lead, t(id, { moves })));
    const elements = marked.map(
      (move) => board.stripOf(routeOf(state.position, move).card) ?? board.reserveElement,
    );
    board.feature(marked.map((move) => routeOf(state.position, move).card));
    board.mark("data-landing", elements);
  }

  function showBetterMoves() {
    const before = Number(lostAt) - 1;
    goTo(before);
    const parks = (/** @type {string} */ move) => +isPark(state.position, move);
    const better = [...review.would_keep].sort((a, b) => parks(a) - parks(b));
    showMoves(tellBetter("odds.best", odds[before], state.position), "review.these-keep", better);
  }

  /** A cause waits to be asked for if it is a hidden card's, or would give Retry's answer away. @type {(lead: string, commands: Command[]) => void} */
  function describeLoss(lead, commands) {
    if (!review.cause_tells && review.finding !== "bad luck")
      return tellLoss(lead, review, commands);
    bar.show(lead, [...commands, { label: t("why"), run: () => tellLoss(lead, review, commands) }]);
  }

  /** @param {number} played */
  function describeStep(played) {
    const better = review.would_keep.length
      ? [{ label: t("review.better"), run: showBetterMoves }]
      : [];
    const [weighed, before] = [odds[played - 1], positions[played - 1]];
    const where = played
      ? t("review.move", { number: played, ...moveArguments(moves[played - 1], before) })
      : t("review.start");
    const remark = tellOdds(weighed, chances[played]);
    const fault = weighed?.mistake
      ? sentences(where, remark, tellBetter("odds.better", weighed, before))
      : "";
    const risks = traps.get(played)?.map(({ move }) => move);
    const retry = { label: t("review.retry"), primary: true, run: () => goTo(played - 1) };
    if (lostAt && played === lostAt) {
      const fall = fault && weighed.best - weighed.played < 1 ? remark : "";
      describeLoss(sentences(tell(review.text), fall), [retry, ...better]);
    } else if (lostAt && played === lostAt - 1) {
      bar.show(sentences(fault, t("review.find-a-move")), better);
    } else if (risks) showMoves(fault || where, "review.trap", risks);
    else if (fault) bar.show(fault, [{ ...retry, label: t("odds.try") }, ...nextSteps(played)]);
    else if (!lostAt && played === moves.length) bar.show(tell(review.text), nextSteps(played));
    else {
      const verdict = review.timeline[played - 1]?.verdict ?? review.start;
      bar.show(sentences(where, t(`review.${verdict}`), remark), nextSteps(played));
    }
  }

  function explainFigures() {
    if (!summary) return;
    const { worst } = summary;
    threads.clear();
    bar.show(
      sentences(tell(summary.text), t("skill.meaning")),
      worst ? [{ label: t("odds.worst"), run: () => goTo(worst) }] : [],
    );
  }

  /** Once all is weighed, the worst decision comes first, unless the cards lost the game, or the player has begun to look round. */
  async function weighMoves() {
    summary = await gameOdds.sumUp(game, review.finding, (soFar) => {
      [odds, chances] = [soFar, soFar.map(({ best }) => best)];
      timeline.draw(odds, chances);
      return state.aside === aside;
    });
    if (state.aside !== aside) return;
    if (summary) chances.push(summary.chance);
    timeline.draw(odds, chances);
    timeline.sumUp(summary);
    const wasTheCards = ["bad luck", "never winnable"].includes(review.finding);
    if (summary?.worst && isUntouched && !wasTheCards) goTo(summary.worst);
  }

  /** @type {(played: number) => Command[]} */
  function nextSteps(played) {
    if (lostAt) return [{ label: t("review.losing-move"), run: () => goTo(lostAt) }];
    function run() {
      goTo(0);
      showKnot();
    }
    if (lostAt === 0) return [{ label: t("review.why-not"), run }];
    const ahead = [...traps.keys()].find((at) => at > played);
    if (ahead !== undefined) return [{ label: t("review.next-trap"), run: () => goTo(ahead) }];
    return traps.size
      ? [{ label: t("review.first-trap"), run: () => goTo(Math.min(...traps.keys())) }]
      : [];
  }

  /** The game goes on from the moves that were tried. @type {(tried: string[], parting: number) => void} */
  function playOn(tried, parting) {
    offer = null;
    session.comeBack();
    session.noteAssist("verdict");
    session.jumpTo(cursorAt(state.game, parting));
    for (const move of tried.slice(parting)) session.play(move, { automatic: true });
  }

  /** @type {(tried: string[], parting: number) => Promise<void>} */
  async function judgeTrial(tried, parting) {
    const signal = nextQuestion();
    const positions = playthroughOf(state.game).positions.slice(parting);
    const reversible = !lastingMoves({ positions, moves: tried.slice(parting) }).length;
    bar.show(t("thinking"));
    const answer = await coach.ask("judge", signal);
    if (signal.aborted) return;
    const again = { label: t("try-again"), primary: true, run: () => goTo(parting) };
    if (answer instanceof Problem) bar.show(t("no-answer", { excuse: answer }), [again]);
    else if (answer.loss && answer.loss.lost_at > parting)
      tellLoss(verdictOnLoss(playthroughOf(state.game), answer.loss.lost_at), answer.loss, [again]);
    else if (answer.verdict !== "winnable") bar.show(t(`review.${answer.verdict}`), [again]);
    // A move that can be played back settles nothing.
    else if (reversible) bar.show(t("review.settles-nothing"));
    else {
      const outcome = state.status === "won" ? "wins" : "keeps";
      const keep = {
        label: t(`review-${outcome}.keep`),
        primary: true,
        run: () => playOn(tried, parting),
      };
      const wasWon = statusOf(positionOf(game)) === "won";
      if (!wasWon) offer = { text: t(`review-${outcome}.offer`), keep };
      bar.show(t(`review-${outcome}`), [wasWon ? { ...again, label: t("back") } : keep]);
    }
  }

  goTo(lostAt || moves.length);
  bar.focus();
  isUntouched = true;
  byId("review").addEventListener("click", () => {
    isUntouched = false;
  });
  if (moves.length) weighMoves();
}
