/** "Find the best move", and a player's own mistake. The judge answers, and no card is turned up. */

import { chanceOf } from "../../engine/chance.js";
import { positionOf } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { moveArguments } from "../../engine/phrases.js";
import { isReversible } from "../../engine/reversible.js";
import { hasSeveralTargets, RULE_SETS } from "../../engine/rule-sets.js";
import { namesUnseen, reasonAsIf } from "../../ui/cause.js";
import { sentences, t } from "../../ui/words.js";
import { badgesFor, tellChances, tellWhy } from "../coach/index.js";
import { gameOf, HABIT_OF } from "./collection.js";

/**
 * @import {MoveChance} from "../../coach/odds.js"
 * @import {Puzzle} from "./collection.js"
 */

/** As in a review, or half of a chance that is less than twice this. */
const LEAST_MISTAKE = 0.05;

/** @type {(chances: MoveChance[], move: string) => number} */
const chanceAfter = (chances, move) => chances.find((each) => each.move === move)?.chance ?? 0;

/** @type {(coach: import("../../app.js").App["coach"], puzzle: Puzzle, signal: AbortSignal) => Promise<MoveChance[] | Problem>} */
export const chancesIn = (coach, puzzle, signal) =>
  coach.ask("compare", signal, puzzle.history ?? gameOf(puzzle), { winnable: puzzle.winnable });

/** The moves for good that are better than the trap and no mistake, the best first. @type {(puzzle: Puzzle, chances: MoveChance[]) => string[]} */
export function answersTo(puzzle, chances) {
  const [best, position] = [chances[0].chance, positionOf(gameOf(puzzle))];
  return chances
    .filter(({ chance }) => chanceOf(chance) > chanceOf(chanceAfter(chances, puzzle.trap)))
    .filter(({ chance }) => best - chance < Math.min(LEAST_MISTAKE, best / 2))
    .flatMap(({ move }) => (isReversible(position, move) ? [] : move));
}

/** @type {import("./play.js").Kind} */
export function findTheBestMove({ session: { state }, coach, board, drawBadges }, puzzle, stage) {
  const { kind, trap, habit, rules } = puzzle;
  const { bar, next, giveUp } = stage;
  /** @type {MoveChance[] | undefined} */
  let known;
  let isAnswered = false;

  /** Undefined if the player has moved on, or has been told why there are none. @param {AbortSignal} signal */
  async function judged(signal) {
    if (!known) bar.show(t("thinking"), [giveUp]);
    const answer = known ?? (await chancesIn(coach, puzzle, signal));
    if (signal.aborted) return undefined;
    if (answer instanceof Problem) return void stage.ask(t("no-answer", { excuse: answer }));
    known = answer;
    return known;
  }

  /** As in Review, a sure loss of the player's own has its proved cause. @type {(worse: string, signal: AbortSignal) => Promise<string>} */
  async function causeOf(worse, signal) {
    const { position } = state;
    if (kind !== "mistake" || hasSeveralTargets(rules)) return "";
    const answer = await coach.ask("loss", signal, gameOf(puzzle, [worse]));
    const loss = "loss" in answer && answer.loss;
    const broken = loss && !namesUnseen(loss, position) && HABIT_OF[loss.cause];
    if (!loss || !broken || !RULE_SETS[rules].habits.includes(broken)) return "";
    return sentences(
      t("puzzle.trap", moveArguments(worse, position)),
      reasonAsIf(loss, position),
      t("habit", { habit: t(`habit-${broken}`) }),
    );
  }

  /** @type {(better: string, worse: string, signal: AbortSignal) => Promise<string>} */
  async function contrastOf(better, worse, signal) {
    const reason = await coach.ask("contrast", signal, state.game, { moves: [better, worse] });
    return reason instanceof Problem ? "" : tellWhy({ ...reason, better }, state.position);
  }

  /** @type {(lead: string, chances: MoveChance[], moves: string[], signal: AbortSignal) => Promise<void>} */
  async function explain(lead, chances, [better, worse], signal) {
    isAnswered = true;
    const cause = !chanceAfter(chances, worse) && (await causeOf(worse, signal));
    const reason = cause || (await contrastOf(better, worse, signal));
    if (signal.aborted) return;
    // A move that can be played back is no answer, and its figure would be the best one's.
    const badges = badgesFor(chances, state.position).filter(({ kind }) => kind !== "idle");
    /** @param {boolean} pressed */
    function show(pressed) {
      const compare = { label: t("compare"), pressed, run: () => show(!pressed) };
      const text = pressed ? tellChances(badges, state.position) : sentences(lead, reason);
      bar.show(text, [next, compare]);
    }
    show(false);
    board.showHint(better);
    drawBadges(badges);
  }

  /** After the answer, any other move can be tried for its reason. @param {string} move */
  async function takeAnswer(move) {
    if (isReversible(state.position, move) && !isAnswered)
      return stage.ask(t("puzzle.settles-nothing"));
    const signal = stage.nextQuestion();
    const chances = await judged(signal);
    if (!chances) return;
    const answers = answersTo(puzzle, chances);
    const [best, isRight] = [answers[0], answers.includes(move)];
    if (isAnswered) {
      const isWorse = chanceOf(chanceAfter(chances, move)) < chanceOf(chanceAfter(chances, best));
      return explain("", chances, [best, isWorse ? move : trap], signal);
    }
    stage.record(isRight);
    if (!isRight) return stage.ask(t("puzzle.not-best", moveArguments(move, state.position)));
    const praise = t(stage.wasShown() ? "puzzle.followed" : "puzzle.solved");
    return explain(praise, chances, [move, trap], signal);
  }

  async function reveal() {
    const signal = stage.nextQuestion();
    const chances = await judged(signal);
    if (!chances) return;
    const [best] = answersTo(puzzle, chances);
    const lead = t("puzzle.shown-best", moveArguments(best, state.position));
    await explain(lead, chances, [best, trap], signal);
  }

  return {
    takeAnswer,
    reveal,
    onChange: () => isAnswered || stage.ask(""),
    hint: () => ({
      move: null,
      text: habit
        ? t(`habit-${habit}.rule`, { hidden: "yes" })
        : t("puzzle.played", moveArguments(trap, state.position)),
    }),
  };
}
