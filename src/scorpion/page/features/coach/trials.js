/** Moves that are tried in Review. The judge answers, from what can be seen; the rest is for the asking. */

import { chanceOf } from "../../engine/chance.js";
import { playthroughOf } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { lastingMoves } from "../../engine/reversible.js";
import { hasUnseen } from "../../engine/rules.js";
import { verdictOnLoss } from "../../ui/cause.js";
import { t } from "../../ui/words.js";
import { tellChange, tellWhy } from "./remarks.js";
import { cursorAt } from "./rewind.js";

/**
 * @import {Command} from "../../ui/buttons.js"
 * @import {Odds} from "../../coach/odds.js"
 * @typedef {{text: string, keep: Command}} Offer What is said of tried moves that are sure to win, and the way to keep them.
 */

/**
 * Judges the last move on the board.
 * @param {import("./index.js").Parts} app
 * @param {import("./review.js").Stage} stage
 * @param {number} parting How many of the game's own moves came first.
 * @returns {Promise<Offer | undefined>}
 */
export async function judgeTrial({ session, coach }, stage, parting) {
  const { state } = session;
  const [signal, { moves, positions }] = [stage.nextQuestion(), playthroughOf(state.game)];
  const mayImprove = stage.mayImprove(parting);
  const again = { label: t("try-again"), run: () => stage.goTo(parting) };
  const excuse = (/** @type {Problem} */ excuse) => stage.say(t("no-answer", { excuse }), [again]);
  const hidden = { label: t("review.hidden"), run: tellTruth };

  /** The game goes on from the moves that were tried. */
  function playOn() {
    stage.leave();
    session.noteAssist("verdict");
    session.jumpTo(cursorAt(state.game, parting));
    for (const move of moves.slice(parting)) session.play(move, { automatic: true });
  }

  async function tellTruth() {
    const asking = stage.nextQuestion();
    const answer = await coach.ask("loss", asking);
    if (asking.aborted) return;
    if (answer instanceof Problem) return excuse(answer);
    const { loss, verdict } = answer;
    const commands = [{ ...again, primary: true }];
    if (loss && loss.lost_at > parting)
      stage.tellLoss(verdictOnLoss(playthroughOf(state.game), loss.lost_at), loss, commands);
    else stage.say(t(`review.${verdict}`), verdict === "winnable" ? [keep("keeps")] : commands);
  }

  /** @param {string} outcome */
  const keep = (outcome) =>
    mayImprove ? { label: t(`review-${outcome}.keep`), primary: true, run: playOn } : again;

  /** With the figures that Compare moves gives. @param {Odds} odds */
  async function tellOdds(odds) {
    const chances = await stage.chancesIn({ ...state.game, cursor: state.game.cursor - 1 }, signal);
    if (signal.aborted) return;
    if (chances instanceof Problem) return excuse(chances);
    const [best, played] = [odds.better ?? chances[0].move, odds.move].map(
      (move) => chances.find((each) => each.move === move)?.chance ?? 0,
    );
    function showWhy() {
      session.undo({ automatic: true });
      stage.say(tellWhy(odds, state.position), []);
      stage.markMistake({ ...odds, best, played });
    }
    const why = { label: t("why"), run: showWhy };
    if (odds.mistake && chanceOf(best) > chanceOf(played))
      stage.tell(tellChange("trial-mistake", best, played), "", [
        { ...again, primary: true },
        why,
        hidden,
      ]);
    else {
      const praise = t(chanceOf(best) > chanceOf(played) ? "trial-sound" : "trial-best");
      stage.tell(praise, "", [{ ...keep("keeps"), primary: false }, hidden]);
    }
  }

  stage.wait();
  const answer = await coach.ask("trial", signal);
  if (signal.aborted) return undefined;
  if (answer instanceof Problem) return void excuse(answer);
  const { odds, verdict } = answer;
  const [isSure, isOpen] = [odds.played === 1, !hasUnseen(positions[positions.length - 2])];
  if (!lastingMoves({ positions: positions.slice(parting), moves: moves.slice(parting) }).length)
    stage.tell(t("review.settles-nothing"), "", [again]);
  else if (isSure && verdict === "winnable") {
    const outcome = state.status === "won" ? "wins" : "keeps";
    stage.tell(t(`review-${outcome}`), "", [keep(outcome)]);
    return mayImprove ? { text: t(`review-${outcome}.offer`), keep: keep(outcome) } : undefined;
  } else if (isOpen) await tellTruth();
  else if (!odds.best && verdict === "unwinnable") stage.tell(t("review.unwinnable"), "", [again]);
  else await tellOdds(odds);
  return undefined;
}
