/** "Which move loses?" and "Win from here", which the solver judges. */

import { movesOf, playthroughOf } from "../../engine/game.js";
import { Problem } from "../../engine/message.js";
import { moveArguments } from "../../engine/phrases.js";
import { lastingMoves } from "../../engine/reversible.js";
import { pastMove, reasonAsIf, tellCause, verdictOnLoss } from "../../ui/cause.js";
import { sentences, t } from "../../ui/words.js";
import { gameOf } from "./collection.js";

/** @type {import("./play.js").Kind} */
export function faceUpPuzzle({ session: { state }, coach, board, threads }, puzzle, stage) {
  const { kind, trap } = puzzle;
  const { bar, next, shares, giveUp, setUp, record, wasShown } = stage;
  const skip = { ...next, primary: false };
  const again = { label: t("try-again"), primary: true, run: () => setUp() };
  /** Stands before the question, until the next move. */
  let remark = "";
  let isGuided = false;

  /** Once the answer is out, the move that wins is marked at each turn. @param {AbortSignal} signal */
  async function guide(signal) {
    const answer = await coach.ask("line", signal);
    const move = "moves" in answer && answer.moves[0];
    if (signal.aborted || !move) return;
    board.showHint(move);
    bar.show(t("puzzle.play-marked"), [skip]);
  }

  /** @param {AbortSignal} signal */
  async function congratulate(signal) {
    record(true);
    const praise = t(wasShown() ? "puzzle.followed" : "puzzle.solved");
    bar.show(praise, [next, ...shares]);
    const answer = await coach.ask("loss", signal, gameOf(puzzle, [trap]));
    if (signal.aborted || answer instanceof Problem || !answer.loss) return;
    const look = { label: t("puzzle.see-trap"), run: () => setUp([trap]) };
    const told = sentences(
      praise,
      t("puzzle.trap", pastMove(trap)),
      reasonAsIf(answer.loss, state.position),
    );
    bar.show(told, [next, look, ...shares]);
  }

  /** Any move is an answer to "Which move loses?". @type {(move: string, loss: import("../../ui/cause.js").Loss | null) => void} */
  function judgeAnswer(move, loss) {
    record(loss !== null);
    if (loss) {
      const lead = t(wasShown() ? "puzzle.shown-loser" : "puzzle.found-loser", moveArguments(move));
      return tellCause({ bar, threads, state }, lead, loss, [next, ...shares]);
    }
    remark = t("puzzle.keeps", moveArguments(move));
    setUp();
  }

  async function respond() {
    const signal = stage.nextQuestion();
    const playthrough = playthroughOf(state.game);
    const { moves } = playthrough;
    function ask() {
      stage.ask(remark);
      return isGuided ? guide(signal) : undefined;
    }
    if (!moves.length) return ask();
    remark = "";
    bar.show(t("thinking"), [giveUp]);
    const answer = await coach.ask(
      "loss",
      signal,
      kind === "lose" ? gameOf(puzzle, [moves[0]]) : state.game,
    );
    if (signal.aborted) return;
    if (answer instanceof Problem) return bar.show(t("no-answer", { excuse: answer }), [again]);
    const { verdict, loss } = answer;
    if (!loss && verdict !== "winnable") return bar.show(t(`review.${verdict}`), [again, skip]);
    if (kind === "lose") return judgeAnswer(moves[0], loss);
    if (loss) {
      record(false);
      return tellCause({ bar, threads, state }, verdictOnLoss(playthrough, loss.lost_at), loss, [
        again,
        skip,
      ]);
    }
    if (!lastingMoves(playthrough).length) return ask();
    if (state.status === "won") return congratulate(signal);
    return isGuided ? guide(signal) : bar.show(t("puzzle.go-on"), [giveUp]);
  }

  return {
    reserveShown: true,
    onChange: respond,
    hint: () =>
      kind === "lose" && !movesOf(state.game).length
        ? { move: trap, text: t("puzzle.hint", moveArguments(trap)) }
        : undefined,
    reveal() {
      isGuided = kind === "win";
      setUp(isGuided ? [] : [trap]);
    },
  };
}
