/** Puts the page together. No other module does anything when it is imported. */

import { createApp } from "./app.js";
import { createBoard } from "./board/index.js";
import { offers } from "./core/settings.js";
import { installAccess } from "./features/access/index.js";
import { installCoach } from "./features/coach/index.js";
import { installDaily } from "./features/daily/index.js";
import { installDeals } from "./features/deals/index.js";
import { installKeeping } from "./features/games/keeping.js";
import { installOffline } from "./features/offline.js";
import { installScores } from "./features/scores.js";
import { installStatistics } from "./features/stats/index.js";
import { boardConfig, installTable } from "./features/table.js";
import { installToolbar } from "./features/toolbar.js";
import { byId } from "./ui/dom.js";

export const app = createApp();
export const board = createBoard(byId("board"), boardConfig(app));

installTable(app, board);
installScores(app);
installDeals(app);
const advice = installCoach(app, board);
installToolbar(app, advice);
if (offers("daily")) installDaily(app);
installKeeping(app);
installStatistics(app, advice);
installAccess(app, board);
installOffline(app);
app.later.part(async () => (await import("./features/no-moves.js")).installNoMoves(app, advice));
app.later.part(async () => (await import("./features/win.js")).installWin(app, advice));
app.menu.addLater(async () =>
  (await import("./features/games/index.js")).installGames(app, advice),
);
app.menu.addLater(async () => (await import("./features/guide/index.js")).installGuide(app, board));
app.menu.addLater(async () => (await import("./features/finish.js")).installFinish(app));
const framed = window.parent !== window;
const frame = framed ? (await import("./features/host/frame.js")).installFrame(app) : null;
if (offers("sound")) {
  app.menu.addLater(async () => (await import("./features/sound.js")).installSound(app, frame));
}

app.opener.followAddress();
