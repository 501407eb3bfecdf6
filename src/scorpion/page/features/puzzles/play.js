/** One puzzle on the board: what every kind has. All that it says comes from the coach. */

import { shareLink } from "../../engine/links.js";
import { showInAddress } from "../../store/address.js";
import { oneAtATime } from "../../store/session.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { share, siteName } from "../../ui/share.js";
import { sentences, t } from "../../ui/words.js";
import { welcomeOffer } from "../guide/index.js";
import { findTheBestMove } from "./best-move.js";
import { gameOf } from "./collection.js";
import { faceUpPuzzle } from "./face-up.js";

/**
 * @import {App} from "../../app.js"
 * @import {Aside} from "../../store/session.js"
 * @import {Command} from "../../ui/buttons.js"
 * @import {Puzzle} from "./collection.js"
 *
 * @typedef {object} Stage
 * @property {import("../../ui/aside-bar.js").AsideBar} bar
 * @property {Command} next
 * @property {Command} giveUp
 * @property {Command[]} shares
 * @property {() => AbortSignal} nextQuestion
 * @property {() => boolean} wasShown
 * @property {(steps?: string[]) => void} setUp
 * @property {(solved: boolean) => void} record
 * @property {(remark: string) => void} ask The remark stands before the question.
 *
 * @typedef {(app: App, puzzle: Puzzle, stage: Stage) => Omit<Aside, "title"> & {reveal: () => unknown}} Kind
 */

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {ReturnType<typeof import("../../store/learning.js").createLearning>} learning
 * @param {() => unknown} startNext
 */
export function playPuzzle(app, puzzle, learning, startNext) {
  const { events, session } = app;
  const { id, kind, grade } = puzzle;
  const number = kind === "mistake" ? null : id;
  const welcome = welcomeOffer(app, puzzle.rules, () =>
    playPuzzle(app, puzzle, learning, startNext),
  );
  const bar = openAsideBar(app, "puzzle");
  const shares = number ? [{ label: t("share"), run: sharePuzzle }] : [];
  const giveUp = { label: t("puzzle.show-answer"), run: showAnswer };
  const stopNotingHints = events.on("hint", () => learning.noteTry(id, "missed"));

  /** @type {Stage} */
  const stage = {
    bar,
    shares,
    giveUp,
    next: { label: t("puzzle.next"), primary: true, run: startNext },
    nextQuestion: oneAtATime(session),
    wasShown: () => learning.wasShown(id),
    setUp: (steps) => session.stepAside(gameOf(puzzle, steps), aside),
    record(solved) {
      welcome?.answer();
      learning.noteTry(id, solved ? "solved" : "missed");
    },
    ask(remark) {
      const text = sentences(remark || (welcome?.text ?? ""), t(`puzzle.${kind}`));
      bar.show(text, [giveUp, ...(welcome ? [welcome.lesson] : shares)]);
    },
  };
  const { reveal, ...own } = (["lose", "win"].includes(kind) ? faceUpPuzzle : findTheBestMove)(
    app,
    puzzle,
    stage,
  );
  /** @type {Aside} */
  const aside = {
    ...own,
    title: number ? t("puzzle", { number, grade }) : t("puzzle.own"),
    share: number ? { label: t("puzzle.share"), run: sharePuzzle } : undefined,
    onEnd() {
      stopNotingHints();
      bar.close();
      showInAddress("puzzle", null);
    },
  };

  function sharePuzzle() {
    const link = new URL(shareLink(gameOf(puzzle)));
    link.searchParams.set("puzzle", id);
    const text = t("puzzle.shared", { site: siteName(), number: id });
    share(t("puzzle.share"), text, link.href, gameOf(puzzle));
  }

  function showAnswer() {
    learning.noteTry(id, "shown");
    reveal();
  }

  stage.setUp();
  showInAddress("puzzle", number);
}
