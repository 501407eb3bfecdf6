/** The one-minute lesson, played on the real board, under the rules of the game there. */

import { createGame, movesOf, startsWith, takeStep } from "../../engine/game.js";
import { moveArguments } from "../../engine/phrases.js";
import { faceOf, RULE_SETS } from "../../engine/rule-sets.js";
import { DEAL, moveTo } from "../../engine/rules.js";
import { showInAddress } from "../../store/address.js";
import { openAsideBar } from "../../ui/aside-bar.js";
import { sentences, t, tell } from "../../ui/words.js";
import { lessonUnder, TRAP } from "./lesson-script.js";

/**
 * @param {import("../../app.js").App} app
 * @param {number} [done] How many steps a reload has left behind.
 * @param {() => void} [leave] Goes back to what the player came for.
 */
export function startLesson(app, done = 0, leave = app.session.comeBack) {
  const { session, messages, board, threads } = app;
  const { rules } = session.state.game;
  const { start, steps, hasTrap } = lessonUnder(rules);
  const gameAfter = (/** @type {string[]} */ moves) =>
    createGame({ id: "lesson", rules, start, steps: moves });
  const whole = gameAfter([]);
  for (const [i, { card, column = 0 }] of steps.entries())
    takeStep(whole, card ? moveTo(whole.positions[i], card, column) : DEAL);
  const script = whole.steps;
  const bar = openAsideBar(app, "lesson");
  const aside = {
    title: t("lesson"),
    barsNewDeal: true,
    hint() {
      const { game, position } = session.state;
      const move = script[movesOf(game).length] ?? null;
      return {
        move,
        text: move ? t("hint-simple", moveArguments(move, position)) : t("lesson.over"),
      };
    },
    onChange: teach,
    onEnd() {
      bar.close();
      showInAddress("lesson", null);
    },
  };

  /** @param {number} at */
  function tellStep(at) {
    const { name, card, column = 0 } = steps[at];
    const { space, suits } = RULE_SETS[rules];
    const target = whole.positions[at].columns[column].at(-1);
    const cards = { card: card && faceOf(rules, card), target: target && faceOf(rules, target) };
    // Cards fold for good only in the games that have the trap.
    const fold = name === "space" && hasTrap ? t("lesson.fold") : "";
    const words = sentences(t(`lesson.${name}`, { ...cards, space, suits }), fold);
    return t("lesson.step", { number: at + 1, total: steps.length, words });
  }

  function teach() {
    const made = movesOf(session.state.game);
    const avoidsTrap = hasTrap && `${made}` === `${[...script.slice(0, -1), TRAP.way]}`;
    if (!startsWith(script, made) && !avoidsTrap) {
      session.stepAside(gameAfter(made.slice(0, -1)), aside);
      return messages.say(t(made.length > script.length ? "lesson.over" : "lesson.other-move"));
    }
    showInAddress("lesson", `${made.length + 1}`);
    const play = { label: t("lesson.start-playing"), primary: true, run: leave };
    if (made.length < script.length) {
      bar.show(tellStep(made.length), [{ label: t("lesson.skip"), run: leave }]);
      board.showHint(script[made.length]);
    } else if (hasTrap && !avoidsTrap) {
      bar.show(sentences(...TRAP.why.map(tell), t("lesson.undo")), [play]);
      threads.draw([{ cards: TRAP.cards }]);
    } else bar.show(sentences(avoidsTrap ? t("review-keeps") : "", t("lesson.done")), [play]);
  }

  session.stepAside(gameAfter(script.slice(0, Math.max(0, done))), aside);
}
