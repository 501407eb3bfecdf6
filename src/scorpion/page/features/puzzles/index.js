/** Chooses the next puzzle: one of the rule set on the table or, every other time, a mistake of their own. */

import { attempt } from "../../engine/attempt.js";
import { anyOf } from "../../engine/chance.js";
import { clipped } from "../../engine/message.js";
import { hidesCards, RULE_SETS } from "../../engine/rule-sets.js";
import { showInAddress } from "../../store/address.js";
import { downloadOnce } from "../../store/downloads.js";
import { createLearning, gradeAfter } from "../../store/learning.js";
import { offers } from "../../store/settings.js";
import { button } from "../../ui/buttons.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { answersTo, chancesIn } from "./best-move.js";
import { laidOut, listingOf, readPuzzles } from "./collection.js";
import { watchForMistakes } from "./mistakes.js";
import { playPuzzle } from "./play.js";

/**
 * @import {Listed} from "./collection.js"
 * @typedef {ReturnType<typeof installPuzzles>} Puzzles
 */

const PATIENCE_MS = 30_000;

/** Those that pass the test, or all if none does. @type {(puzzles: Listed[], test: (puzzle: Listed) => boolean) => Listed[]} */
const preferring = (puzzles, test) => (puzzles.some(test) ? puzzles.filter(test) : puzzles);

/** @param {import("../../app.js").App} app  */
export function installPuzzles(app) {
  const { events, storage, session, messages, menu, coach } = app;
  const loadPuzzles = downloadOnce("catalogue/puzzles.txt", PATIENCE_MS, readPuzzles);
  const learning = createLearning(storage);
  watchForMistakes(app, learning);
  /** @type {Listed | undefined} */
  let last;
  /** The mistakes offered in this visit, the latest last. @type {string[]} */
  const offered = [];

  /** One that the judge no longer finds fault with is passed over. @type {(rules: string, signal: AbortSignal) => Promise<Listed | undefined>} */
  async function ownMistake(rules, signal) {
    const tries = new Map(learning.tries().map((one) => [one.id, one]));
    const { deal: inPlay } = session.ownGame();
    /** Each takes its turn, so one that stays unsolved hides no other. @param {Listed} puzzle */
    const turn = ({ id }) => 2 * offered.lastIndexOf(id) + (tries.has(id) ? Math.random() : 0);
    const waiting = learning
      .mistakes()
      .reverse()
      .map(listingOf)
      .filter((one) => one.rules === rules && one.deal !== inPlay)
      .filter(({ id }) => !tries.get(id)?.solved && !learning.wasShown(id))
      .map((listed) => ({ listed, at: turn(listed) }));
    for (const { listed } of waiting.sort((a, b) => a.at - b.at)) {
      const puzzle = attempt(() => laidOut(listed, rules));
      const chances = puzzle && (await chancesIn(coach, puzzle, signal));
      if (puzzle && Array.isArray(chances) && answersTo(puzzle, chances).length) return listed;
    }
    return undefined;
  }

  /** @param {Listed[]} shipped @param {string} rules @param {string} [habit] */
  function atLevel(shipped, rules, habit) {
    const tries = learning.tries();
    const tried = new Set(tries.map(({ id }) => id));
    const grade = gradeAfter(tries);
    /** @type {((puzzle: Listed) => boolean)[]} */
    const wishes = [
      (puzzle) => RULE_SETS[puzzle.rules].family === RULE_SETS[rules].family,
      (puzzle) => puzzle !== last && (!habit || puzzle.habit === habit),
      (puzzle) => hidesCards(puzzle.rules) === hidesCards(rules),
      (puzzle) => !tried.has(puzzle.id),
      (puzzle) => puzzle.grade === grade,
      (puzzle) => puzzle.kind !== last?.kind,
    ];
    return /** @type {Listed} */ (anyOf(wishes.reduce(preferring, shipped)));
  }

  /** @type {(listed: Listed, rules: string, habit?: string) => void} */
  function start(listed, rules, habit) {
    last = listed;
    offered.push(listed.id);
    playPuzzle(app, laidOut(listed, rules), learning, () => startNext(rules, habit));
  }

  /** Null if they did not come, or the player has moved on. @param {AbortSignal} signal */
  async function shippedPuzzles(signal) {
    const shipped = await loadPuzzles().catch(() => messages.say(t("puzzles.not-loaded")));
    return shipped && !signal.aborted ? shipped : null;
  }

  /** @param {string} rules @param {string} [habit] */
  async function startNext(rules, habit) {
    const signal = session.signal();
    const own = habit || last?.kind === "mistake" ? undefined : await ownMistake(rules, signal);
    const shipped = await shippedPuzzles(signal);
    if (shipped) start(own ?? atLevel(shipped, rules, habit), rules, habit);
  }

  /** @param {string} number As a link has it, perhaps at the end of a sentence. */
  async function startLinked(number) {
    const shipped = await shippedPuzzles(session.signal());
    if (!shipped) return;
    const puzzle = shipped.find(({ id }) => id === /^\s*0*(\d+)\W*$/.exec(number)?.[1]);
    if (puzzle && coach.isHere()) return start(puzzle, session.ownGame().rules);
    showInAddress("puzzle", null);
    const cause = puzzle
      ? t("problem-puzzle-coach")
      : t("problem-puzzle-number", { last: `${shipped.length}`, text: clipped(number) });
    messages.showBar(t("bad-link", { cause }), [], { id: "bad-link" });
  }

  const areHere = () => offers("puzzles") && coach.isHere();
  menu.addEntry({
    label: t("puzzles"),
    icon: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
    order: 2,
    shown: areHere,
    run: () => startNext(session.ownGame().rules),
  });

  const linked = new URLSearchParams(location.search).get("puzzle");
  events.on("ready", () => {
    if (linked !== null && offers("puzzles")) startLinked(linked);
    else if (areHere()) loadPuzzles().catch(() => {});
  });

  return {
    areHere,

    /** For a panel: the way to a habit's puzzles, if there is one. @type {(label: string, rules: string, habit: string) => HTMLElement[]} */
    buttonFor(label, rules, habit) {
      function run() {
        closePanels();
        startNext(rules, habit);
      }
      const element = button({ label, run });
      element.setAttribute("aria-description", t(`habit-${habit}`));
      return areHere() ? [element] : [];
    },
  };
}
