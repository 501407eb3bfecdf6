/** Keys, speech, large targets and display settings. */

import { watchForKeys } from "../../ui/screens.js";
import { createCursor } from "./cursor.js";
import { installDisplay } from "./display.js";
import { installKeys } from "./keys.js";
import { installSpeech } from "./speech.js";

/** @type {(app: import("../../app.js").App, board: import("../../board/index.js").Board) => void} */
export function installAccess(app, board) {
  const { menu, later } = app;
  const panels = later.part(() => import("./panels.js"));
  const moves = {
    label: "Legal moves",
    icon: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
    run: later.action(panels, ({ openMoves }) => openMoves(app.session)),
  };
  const finder = {
    label: "Find a card",
    icon: "M15 15a6.4 6.4 0 1 0-9-9 6.4 6.4 0 0 0 9 9l5 5",
    run: later.action(panels, ({ openFinder }) => openFinder(app.session.state.position)),
  };
  const keys = {
    label: "Keys",
    icon: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
    run: later.action(panels, ({ openKeys }) => openKeys(letters)),
  };
  const pausing = menu.addLater(async () => (await import("../pause.js")).installPause(app));
  const pause = { label: "Pause", run: later.action(pausing, (run) => run()) };
  const hasKeys = watchForKeys();
  if (!hasKeys()) board.element.removeAttribute("aria-description");
  menu.addEntry({ ...moves, section: "More" });
  menu.addEntry({ ...finder, section: "More" });
  menu.addEntry({ ...keys, section: "Learn", shown: hasKeys });

  installDisplay(app);
  installSpeech(app);
  menu.addLater(async () => (await import("./moves.js")).installMoveRow(app));
  const lettersOn = menu.addSwitch({
    key: "letter-keys",
    label: "Letter keys",
    initial: true,
    group: "Controls",
    shown: hasKeys,
  });
  const commands = { moves, finder, keys, pause };
  /** @type {import("./keys.js").Letters} */
  const letters = installKeys(app, board, createCursor(app, board), commands, lettersOn);
}
