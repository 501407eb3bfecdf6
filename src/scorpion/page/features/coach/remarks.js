/** What Review says at each step. The board shows the position before the move that is told of. */

import { chanceOf } from "../../engine/chance.js";
import { moveArguments } from "../../engine/phrases.js";
import { sentences, t, tell } from "../../ui/words.js";

/**
 * @import {Odds} from "../../coach/odds.js"
 * @import {Position} from "../../engine/rules.js"
 * @import {Story} from "./game-odds.js"
 */

/** A smaller swing, or cost, may be noise. */
const [NOTABLE, SLIGHT] = [0.05, 0.02];

/** @type {(id: string, before: number, after: number) => string} */
export const tellChange = (id, before, after) =>
  t(id, { before: chanceOf(before), after: chanceOf(after) });

/** @type {(mistake: Pick<Odds, "better" | "why" | "habit">, before: Position) => string} */
export const tellWhy = ({ better, why, habit }, before) =>
  sentences(
    ...why.map(tell),
    // A reason that is made of the two moves names the better one itself.
    why[0].args?.way ? "" : t("odds.better", moveArguments(`${better}`, before)),
    habit ? t("habit", { habit: t(`habit-${habit}`) }) : "",
  );

/** The chance in the position after so many moves. @type {(story: Story, played: number) => number} */
export const chanceAt = ({ odds, chance }, played) => odds[played]?.best ?? chance;

/** The solver's verdict, unless the chance says enough. @type {(story: Story, played: number) => string} */
function tellVerdict(story, played) {
  const verdict = story.timeline[played - 1]?.verdict ?? story.start;
  return chanceAt(story, played) % 1 && verdict === "winnable" ? "" : t(`review.${verdict}`);
}

/** A cost that shows on the graph, but is too small for a mistake. @param {Odds} odds */
const tellSlip = ({ best, played }) =>
  best - played >= SLIGHT ? tellChange("odds.slip", best, played) : "";

/** What a move's cards did, if it is worth telling. @type {(story: Story, played: number) => string} */
function tellSwing(story, played) {
  const [odds, next] = [story.odds[played], chanceAt(story, played + 1)];
  const isNotable = odds?.shows && Math.abs(next - odds.played) >= NOTABLE;
  return isNotable ? tellChange("odds.swing", odds.played, next) : "";
}

/** @type {(story: Story, played: number) => string} */
function tellChance(story, played) {
  const chance = chanceAt(story, played);
  return tellSwing(story, played) || (chance % 1 ? t("odds", { percent: chanceOf(chance) }) : "");
}

/**
 * Which move it is, and then what the coach makes of it.
 * @type {(story: Story, played: number, shown: Position, isHinted: boolean) => string[]}
 */
export function tellStep(story, played, shown, isHinted) {
  const [odds, isFatal] = [story.odds[played], story.lost_at === played + 1];
  const rest = sentences(tellVerdict(story, played), tellChance(story, played));
  if (!odds) return story.lost_at ? ["", rest] : [tell(story.text), tellChance(story, played)];
  const lead = isFatal
    ? tell(story.text)
    : t("review.move", { number: played + 1, ...moveArguments(odds.move, shown) });
  if (isHinted && odds.best > odds.played) return [lead, t("odds.hinted")];
  if (!odds.mistake)
    return [lead, sentences(tellSlip(odds), isFatal ? tellSwing(story, played) : rest)];
  const isPlain = isFatal && odds.best - odds.played === 1;
  const change = isFatal && odds.played > 0 ? "odds.fatal" : "odds.mistake";
  const isLate = story.lost_at !== null && story.lost_at <= played;
  return [
    lead,
    sentences(
      isPlain ? "" : tellChange(change, odds.best, odds.played),
      tellWhy(odds, shown),
      isLate ? t("review.already-lost") : "",
    ),
  ];
}
