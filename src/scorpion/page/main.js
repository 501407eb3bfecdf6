/** Puts the page together. No other module does anything when it is imported. */

import { createApp } from "./app.js";
import { createBoard } from "./board/index.js";
import { installAccess } from "./features/access/index.js";
import { installCoach } from "./features/coach/index.js";
import { installDeals } from "./features/deals/index.js";
import { installGames } from "./features/games/index.js";
import { installGuide } from "./features/guide/index.js";
import { installNoMoves } from "./features/no-moves.js";
import { installOffline } from "./features/offline.js";
import { installScores } from "./features/scores.js";
import { installStatistics } from "./features/stats/index.js";
import { boardConfig, installTable } from "./features/table.js";
import { installToolbar } from "./features/toolbar.js";
import { byId } from "./ui/dom.js";

export const app = createApp();
export const board = createBoard(byId("board"), boardConfig(app));

installTable(app, board);
installToolbar(app);
installScores(app);
installDeals(app);
const advice = installCoach(app, board);
installGames(app, advice);
installStatistics(app, advice);
installNoMoves(app, advice);
installGuide(app);
installAccess(app, board);
installOffline(app);
app.later.part(async () => (await import("./features/win.js")).installWin(app));
app.later.part(async () => (await import("./features/finish.js")).installFinish(app));
app.later.part(async () => (await import("./features/sound.js")).installSound(app));

app.opener.followAddress();
