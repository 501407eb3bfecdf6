/** The ways to a puzzle: the menu, a link, and the guide. */

import { offers } from "../../core/settings.js";

/** @typedef {{start: (cause: string) => unknown, areHere: () => boolean}} Puzzles */

/** @type {(app: import("../../app.js").App, board: import("../../board/index.js").Board) => Puzzles} */
export function installPuzzles(app, board) {
  const { menu, later, coach } = app;
  const trainer = later.part(async () => (await import("./trainer.js")).createTrainer(app, board));
  const start = (cause = "") => later.action(trainer, ({ startNext }) => startNext(cause))();
  const areHere = () => offers("puzzles") && coach.isHere();
  menu.addEntry({
    label: "Puzzles",
    icon: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
    section: "Play",
    order: 2,
    shown: areHere,
    run: start,
  });

  const linked = new URLSearchParams(location.search).get("puzzle");
  if (linked !== null && offers("puzzles"))
    later.afterFirstDraw(later.action(trainer, ({ startLinked }) => startLinked(linked)));
  return { start, areHere };
}
