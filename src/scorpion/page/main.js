/** Puts the page together. Until the first game is on the table, index.html offers to try again. */

import { createApp } from "./app.js";
import { isOneFile } from "./engine/links.js";
import { installAccess } from "./features/access/index.js";
import { installDaily } from "./features/daily/index.js";
import { installDeals } from "./features/deals/index.js";
import { installDisplay } from "./features/display/index.js";
import { installFinish } from "./features/finish/index.js";
import { installGames } from "./features/games/index.js";
import { installStorageWarning } from "./features/games/storage-warning.js";
import { installGuide } from "./features/guide/index.js";
import { installFrame } from "./features/host/index.js";
import { installLanguage } from "./features/language/index.js";
import { loadLanguage } from "./features/language/load.js";
import { installNoMoves } from "./features/no-moves/index.js";
import { installOffline } from "./features/offline/index.js";
import { installPause } from "./features/pause/index.js";
import { installPuzzles } from "./features/puzzles/index.js";
import { installRival } from "./features/rival/index.js";
import { installScores } from "./features/scores/index.js";
import { installSound } from "./features/sound/index.js";
import { installStatistics } from "./features/stats/index.js";
import { installToolbar } from "./features/toolbar/index.js";
import { installWin } from "./features/win/index.js";
import { confine } from "./store/policy.js";
import { offers } from "./store/settings.js";
import { readStored } from "./store/storage.js";
import { byId } from "./ui/dom.js";

confine();
const language = loadLanguage(readStored("setting:language"));
const isStyled = () => getComputedStyle(document.documentElement).getPropertyValue("--paper");
while (!isStyled()) {
  await new Promise((look) =>
    document.addEventListener("load", look, { capture: true, once: true }),
  );
}
document.documentElement.toggleAttribute("data-running");
const missedLanguage = await language;
document.body.append(/** @type {HTMLTemplateElement} */ (byId("page")).content);

const app = createApp();

installLanguage(app, missedLanguage);
installDisplay(app);
installScores(app);
installDeals(app);
installToolbar(app);
if (offers("daily")) installDaily(app);
installStorageWarning(app);
const puzzles = installPuzzles(app);
installStatistics(app, puzzles);
const pause = installPause(app);
const keyHelp = installAccess(app, pause);
installNoMoves(app);
installWin(app);
installRival(app);
installGames(app);
installGuide(app, puzzles, keyHelp);
installFinish(app);
const frame = window.parent === window ? null : installFrame(app, pause);
if (offers("sound")) installSound(app, frame);
if (!isOneFile()) installOffline(app, frame);

await app.opener.followAddress();
if (app.board.element.hasAttribute("data-status")) byId("not-started").remove();
app.events.emit("ready", null);

// For the tests and the benchmarks.
export { createGame } from "./engine/game.js";
export { app };
