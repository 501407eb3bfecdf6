/** The lesson and the guide: their places in the menu, and the offer to a newcomer. */

import { opensGame } from "../../store/events.js";
import { offers } from "../../store/settings.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { startLesson } from "./lesson.js";
import { showGuide } from "./panel.js";
import { showWelcome } from "./welcome.js";

/** @import {App} from "../../app.js" */

/**
 * @param {App} app
 * @param {import("../puzzles/index.js").Puzzles} puzzles
 * @param {() => import("../../ui/buttons.js").Command[]} keyHelp
 */
export function installGuide(app, puzzles, keyHelp) {
  const { events, menu, session } = app;

  events.on("ready", () => {
    const asked = new URLSearchParams(location.search);
    if (asked.has("lesson") && offers("lesson")) startLesson(app, Number(asked.get("lesson")) - 1);
    else if (!(asked.has("puzzle") && puzzles.areHere())) showWelcome(app);
    events.on("change", (change) => opensGame(change) && showWelcome(app));
  });
  function run() {
    closePanels();
    startLesson(app);
  }
  const lesson = offers("lesson") ? [{ label: t("welcome.lesson"), primary: true, run }] : [];
  menu.addEntry({
    label: t("guide"),
    icon: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
    order: 7,
    run: () => showGuide(puzzles, session.state.game.rules, [...lesson, ...keyHelp()]),
  });
}
