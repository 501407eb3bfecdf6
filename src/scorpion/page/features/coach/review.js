/** Review on the board. It shows a copy of the game, so looking round and trying moves lose nothing. */

import { copyOfGame, movesOf, playthroughOf, startsWith } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { wasHinted } from "../../engine/notes.js";
import { moveArguments } from "../../engine/phrases.js";
import { isPark } from "../../engine/reversible.js";
import { routeOf } from "../../engine/rules.js";
import { oneAtATime } from "../../store/session.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { asPast, namesUnseen, tellCause } from "../../ui/cause.js";
import { sentences, t, tell } from "../../ui/words.js";
import { badgesFor, createComparer, tellChances } from "./compare.js";
import { tellStep } from "./remarks.js";
import { cursorAt } from "./rewind.js";
import { createTimeline } from "./timeline.js";
import { judgeTrial } from "./trials.js";

/**
 * @import {Command} from "../../ui/buttons.js"
 * @typedef {ReturnType<typeof startReview>} Stage
 */

/** In Wasp, dozens of moves to a space may keep a win. */
const MOST_NAMED = 8;

/**
 * @param {import("./index.js").Parts} app
 * @param {import("./game-odds.js").Story} story Of the game on the table.
 * @param {() => unknown} showKnot On the position that shows.
 */
export function startReview(app, story, showKnot) {
  const { session, messages, coach, board, threads, drawBadges } = app;
  const { state } = session;
  const { game } = state;
  const [{ moves }, { odds, lost_at: lostAt }] = [playthroughOf(game), story];
  const timeline = createTimeline(story, goTo, () => answer(t("skill.meaning"), []));
  const bar = openAsideBar({ session, messages }, "review", moves.length ? [timeline.element] : []);
  const aside = { title: t("review"), onChange: describe, onEnd, step: timeline.step };
  const [nextQuestion, chancesIn] = [oneAtATime(session), createComparer(coach, story)];
  /** Whether the losing move left some chance, so that it lost by how the hidden cards lay. */
  const isHindsight = Boolean(odds[Number(lostAt) - 1]?.played);
  /** @type {import("./trials.js").Offer | undefined} */
  let offer;
  let isComparing = false;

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

  async function describe() {
    offer = undefined;
    const now = movesOf(state.game);
    const parting = now.findIndex((move, i) => move !== moves[i]);
    timeline.show(parting < 0 ? now.length : parting);
    if (startsWith(moves, now)) describeStep(now.length);
    else offer = (await judgeTrial(app, stage, parting)) ?? offer;
  }

  /** Says this alone, and takes away all that was marked. @type {(text: string, commands: Command[]) => void} */
  function say(text, commands) {
    threads.clear();
    drawBadges([]);
    board.showHint(null);
    const pressed = isComparing && state.status === "playing";
    function run() {
      isComparing = !pressed;
      describe();
    }
    const compare = state.status === "playing" ? [{ label: t("compare"), pressed, run }] : [];
    bar.show(text, [...commands, ...compare]);
  }

  /** While moves are compared, their chances take the place of the rest. @type {(lead: string, rest: string, commands: Command[]) => Promise<void>} */
  async function tellOrCompare(lead, rest, commands) {
    const signal = nextQuestion();
    if (!isComparing || state.status !== "playing") return say(sentences(lead, rest), commands);
    say(lead || t("thinking"), commands);
    const chances = await chancesIn(state.game, signal);
    if (signal.aborted) return;
    if (chances instanceof Problem) return say(t("no-answer", { excuse: chances }), commands);
    const badges = badgesFor(chances, state.position);
    say(sentences(lead, tellChances(badges, state.position)), commands);
    const now = movesOf(state.game);
    if (startsWith(moves, now)) markMoves(moves.slice(now.length, now.length + 1));
    drawBadges(badges);
  }

  /** An answer that was asked for ends comparing, and any question that is still open. @type {typeof say} */
  function answer(text, commands) {
    isComparing = false;
    nextQuestion();
    say(text, commands);
  }

  /** @param {import("../../coach/odds.js").Odds} mistake */
  function markMistake({ move, played, better, best }) {
    board.showHint(better);
    drawBadges([
      { move: `${better}`, chance: best, kind: "best" },
      { move, chance: played, kind: "played" },
    ]);
  }

  /** @param {string[]} marked */
  function markMoves(marked) {
    const cards = marked.map((move) => routeOf(state.position, move).card);
    board.feature(cards);
    board.mark(
      "data-landing",
      cards.map((card) => board.stripOf(card) ?? board.reserveElement),
    );
  }

  /** @type {(id: string, listed: string[]) => string} */
  function tellMoves(id, listed) {
    const named = listed
      .slice(0, MOST_NAMED)
      .map((move) => t("move-name", moveArguments(move, state.position)));
    const others = listed.length - MOST_NAMED;
    if (others > 0) named.push(t("review.others", { others }));
    return t(id, { moves: named, count: listed.length });
  }

  /** @type {(lead: string, loss: import("../../ui/cause.js").Loss, commands: Command[]) => void} */
  const tellLoss = (lead, loss, commands) =>
    tellCause({ bar: { show: answer }, threads, state }, lead, loss, commands);

  function showWinningMoves() {
    goTo(Number(lostAt) - 1);
    const parks = (/** @type {string} */ move) => +isPark(state.position, move);
    const winning = [...story.would_keep].sort((a, b) => parks(a) - parks(b));
    answer(
      sentences(tellMoves("review.these-keep", winning), isHindsight ? t("review.hindsight") : ""),
      [],
    );
    markMoves(winning);
  }

  function showCause() {
    goTo(Number(lostAt));
    const winning = { label: t("review.winning"), run: showWinningMoves };
    tellLoss(tell(asPast(story.text)), story, story.would_keep.length ? [winning] : []);
  }

  function showKnotOfStart() {
    isComparing = false;
    goTo(0);
    showKnot();
  }

  /** @param {number} played */
  const trapsAt = (played) =>
    story.traps.flatMap(({ at, move }) => (at === played + 1 ? move : []));

  /** What makes a step worth going to. @param {number} played */
  function kindOf(played) {
    if (lostAt === played + 1) return "losing-move";
    return odds[played].mistake ? "mistake" : trapsAt(played).length ? "trap" : "";
  }

  /** @type {(played: number) => Command[]} */
  function commandsAt(played) {
    const stops = [...moves.keys()].filter((at) => at !== played && kindOf(at));
    const next = stops.find((at) => at > played) ?? stops[0];
    const commands = [];
    if (lostAt === 0) commands.push({ label: t("review.why-not"), run: showKnotOfStart });
    if (lostAt === played + 1) {
      const isHidden = isHindsight || namesUnseen(story, state.position);
      commands.push({ label: t(isHidden ? "review.hidden" : "review.why-lost"), run: showCause });
    }
    if (next === undefined) return commands;
    const way = kindOf(next) === "losing-move" ? "" : next > played ? "next-" : "first-";
    return [...commands, { label: t(`review.${way}${kindOf(next)}`), run: () => goTo(next) }];
  }

  /** @param {number} played */
  function describeStep(played) {
    const [entry, traps] = [odds[played], trapsAt(played)];
    const isHinted = wasHinted(game.notes, played, moves[played]);
    const [lead, rest] = tellStep(story, played, state.position, isHinted);
    const tellsTraps = traps.length > 0 && !entry.mistake;
    tellOrCompare(lead, tellsTraps ? tellMoves("review.trap", traps) : rest, commandsAt(played));
    if (isComparing || !entry) return;
    if (entry.mistake) markMistake(entry);
    else markMoves(tellsTraps ? traps : [entry.move]);
  }

  const stage = {
    goTo,
    nextQuestion,
    chancesIn,
    markMistake,
    tellLoss,
    say: answer,
    wait: () => say(t("thinking"), []),
    tell: tellOrCompare,
    /** Whether moves that are tried after so many of the game's may go on to a win that it lacks. @param {number} played */
    mayImprove: (played) => story.finding !== "won" && played < (lostAt ?? Infinity),
    leave() {
      offer = undefined;
      session.comeBack();
    },
  };
  goTo((story.focus || lostAt || moves.length + 1) - 1);
  bar.focus();
  return stage;
}
