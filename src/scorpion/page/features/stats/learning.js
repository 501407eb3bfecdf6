/** The Statistics page for puzzles solved and mistakes made. */

import { DAY_MS } from "../../core/days.js";
import { offers } from "../../core/settings.js";
import { table } from "../../ui/chapters.js";
import { figure, h } from "../../ui/dom.js";
import { CAUSES, createRecords, gradeAfter } from "../puzzles/records.js";

const PERIODS = ["Last 7 days", "Week before", "Earlier"];

/** @param {number} time */
const periodOf = (time) =>
  Math.min(Math.max(0, Math.floor((Date.now() - time) / (7 * DAY_MS))), PERIODS.length - 1);

/** @param {import("../../app.js").App} app */
export function learningSheet({ storage, results }) {
  const records = createRecords(storage);
  const [tries, mistakes] = [records.tries(), records.mistakes()];
  /** @param {{at: number}[]} dated */
  const counts = (dated) =>
    PERIODS.map((_, period) => `${dated.filter(({ at }) => periodOf(at) === period).length}`);
  const tiles = [
    figure("Puzzles solved", `${tries.filter(({ solved }) => solved).length}`),
    figure("At the first go", `${tries.filter(({ clean }) => clean).length}`),
    figure("Level", gradeAfter(tries)),
  ];
  const rows = Object.entries(CAUSES).map(([kind, name]) => [
    name,
    ...counts(mistakes.filter(({ cause }) => cause === kind)),
  ]);
  const games = ["Games played", ...counts(results.all())];
  const byCause = table(["Mistakes", ...PERIODS], ...rows, games);
  byCause.classList.add("mistakes");
  return [
    ...(offers("puzzles") ? [h("dl", { class: "tiles" }, ...tiles)] : []),
    byCause,
    h(
      "small",
      {},
      "A mistake counts once you are stuck, or the coach has told you that the game is lost. Bad luck is no mistake.",
    ),
  ];
}
