/** One puzzle on the board. All that it says comes from the coach, about the position that shows. */

import { movesOf, playthroughOf } from "../../engine/game.js";
import { shareLink } from "../../engine/links.js";
import { Problem } from "../../engine/message.js";
import { moveArguments } from "../../engine/phrases.js";
import { lastingMoves } from "../../engine/reversible.js";
import { showInAddress } from "../../store/address.js";
import { oneAtATime } from "../../store/session.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { pastMove, reasonAsIf, tellCause, verdictOnLoss } from "../../ui/cause.js";
import { share, siteName } from "../../ui/share.js";
import { sentences, t } from "../../ui/words.js";
import { welcomeOffer } from "../guide/index.js";
import { gameOf } from "./collection.js";

/**
 * @param {import("../../app.js").App} app
 * @param {import("./collection.js").Puzzle} puzzle
 * @param {{noteTry: (outcome: {id: string, clean: boolean, solved: boolean}) => void, next: () => unknown}} trainer
 */
export function playPuzzle(app, puzzle, trainer) {
  const { events, session, coach, board, threads } = app;
  const { state } = session;
  const { id, kind, grade, trap } = puzzle;
  const number = kind === "mistake" ? null : id;
  const nextQuestion = oneAtATime(session);
  const next = { label: t("puzzle.next"), primary: true, run: trainer.next };
  const skip = { ...next, primary: false };
  const again = { label: t("try-again"), primary: true, run: () => setUp() };
  const giveUp = { label: t("puzzle.show-answer"), run: showAnswer };
  const shares = number ? [{ label: t("share"), run: sharePuzzle }] : [];
  const welcome = welcomeOffer(app, puzzle.rules, () => playPuzzle(app, puzzle, trainer));
  let answerShown = false;
  /** Stands before the question, until the next move. */
  let remark = welcome?.text ?? "";

  const stopNotingHints = events.on("hint", ({ move }) => move && record(false));
  const aside = {
    title: number ? t("puzzle", { number, grade }) : t("puzzle.own"),
    reserveShown: true,
    share: number ? { label: t("puzzle.share"), run: sharePuzzle } : undefined,
    hint: () =>
      kind === "lose" && !movesOf(state.game).length
        ? { move: trap, text: t("puzzle.hint", moveArguments(trap)) }
        : undefined,
    onChange: respond,
    onEnd() {
      stopNotingHints();
      bar.close();
      showInAddress("puzzle", null);
    },
  };
  const bar = openAsideBar(app, "puzzle");

  /** @param {string[]} [steps] */
  const setUp = (steps) => session.stepAside(gameOf(puzzle, steps), aside);

  /** Only the first that is recorded can be clean. @param {boolean} solved */
  const record = (solved) => trainer.noteTry({ id, solved: solved && !answerShown, clean: solved });

  function sharePuzzle() {
    const link = new URL(shareLink(gameOf(puzzle)));
    link.searchParams.set("puzzle", id);
    share(t("puzzle.share"), t("puzzle.shared", { site: siteName(), number: id }), link.href);
  }

  function showAnswer() {
    record(false);
    answerShown = true;
    setUp(kind === "lose" ? [trap] : []);
  }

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
    const praise = t(answerShown ? "puzzle.followed" : "puzzle.solved");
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
      const lead = t(
        answerShown ? "puzzle.shown-loser" : "puzzle.found-loser",
        moveArguments(move),
      );
      return tellCause({ bar, threads, state }, lead, loss, [next, ...shares]);
    }
    remark = t("puzzle.keeps", moveArguments(move));
    setUp();
  }

  async function respond() {
    const signal = nextQuestion();
    const playthrough = playthroughOf(state.game);
    const { moves } = playthrough;
    function ask() {
      bar.show(sentences(remark, t(`puzzle.${kind}`)), [
        giveUp,
        ...(welcome ? [welcome.lesson] : shares),
      ]);
      return answerShown && kind !== "lose" ? guide(signal) : undefined;
    }
    if (!moves.length) return ask();
    remark = "";
    welcome?.answer();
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
    if (kind === "mistake" || state.status === "won") return congratulate(signal);
    return answerShown ? guide(signal) : bar.show(t("puzzle.go-on"), [giveUp]);
  }

  setUp();
  showInAddress("puzzle", number);
}
