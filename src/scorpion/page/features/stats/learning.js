/** The Statistics page for puzzles solved and mistakes made. */

import { DAY_MS } from "../../engine/days.js";
import { CAUSES, createLearning, gradeAfter } from "../../store/learning.js";
import { offers } from "../../store/settings.js";
import { table } from "../../ui/chapters.js";
import { figure, h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

const PERIODS = ["this-week", "last-week", "earlier"];

/** @param {number} time */
const periodOf = (time) =>
  Math.min(Math.max(0, Math.floor((Date.now() - time) / (7 * DAY_MS))), PERIODS.length - 1);

/** @param {import("../../app.js").App} app */
export function learningSheet({ storage, results }) {
  const learning = createLearning(storage);
  const [tries, mistakes] = [learning.tries(), learning.mistakes()];
  /** @param {{at: number}[]} dated */
  const counts = (dated) =>
    PERIODS.map((_, period) => `${dated.filter(({ at }) => periodOf(at) === period).length}`);
  const tiles = [
    figure(t("learning.solved"), `${tries.filter(({ solved }) => solved).length}`),
    figure(t("learning.first-go"), `${tries.filter(({ clean }) => clean).length}`),
    figure(t("learning.level"), t("grade-name", { grade: gradeAfter(tries) })),
  ];
  const rows = CAUSES.map((kind) => [
    t(`trap-${kind}`),
    ...counts(mistakes.filter(({ cause }) => cause === kind)),
  ]);
  const games = [t("learning.games"), ...counts(results.all())];
  const byCause = table(
    ["mistakes", ...PERIODS].map((name) => t(`learning.${name}`)),
    ...rows,
    games,
  );
  byCause.classList.add("mistakes");
  return [
    ...(offers("puzzles") ? [h("dl", { class: "tiles" }, ...tiles)] : []),
    byCause,
    h("small", {}, t("learning.note")),
  ];
}
