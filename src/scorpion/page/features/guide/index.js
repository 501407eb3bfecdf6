/** The lesson, the guide and its puzzles: their places in the menu, and the offer to a newcomer. */

import { offers } from "../../core/settings.js";
import { installPuzzles } from "../puzzles/index.js";

/** @type {(app: import("../../app.js").App, board: import("../../board/index.js").Board) => void} */
export function installGuide(app, board) {
  const puzzles = installPuzzles(app, board);
  const { menu, later } = app;
  const lesson = later.part(async () => (await import("./lesson.js")).createLesson(app, board));
  const startLesson = later.action(lesson, (start) => start());
  const guide = later.part(() => import("./panel.js"));
  if (offers("lesson") && !new URLSearchParams(location.search).has("puzzle")) {
    later.part(async () => (await import("./welcome.js")).welcome(app, startLesson));
  }
  menu.addEntry({
    label: "Lesson",
    icon: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5",
    section: "Learn",
    shown: () => offers("lesson"),
    run: startLesson,
  });
  menu.addEntry({
    label: "Guide",
    icon: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
    section: "Learn",
    run: later.action(guide, ({ showGuide }) => showGuide(puzzles, app.session.state.game.rules)),
  });
}
