// Listeners hear an event in the order they were added, so the frame comes before the features.
import "./ui/messages.js";
import "./ui/toolbar.js";
import "./board/pointer.js";

import "./features/scores.js";
import "./features/deals/panel.js";
import "./features/rules-panel.js";
import "./features/no-moves.js";
import "./features/win.js";
import "./features/sound.js";
import "./features/offline.js";
import "./features/coach/index.js";
import "./features/stats/index.js";
import "./features/guide/index.js";
import "./features/access/index.js";

import { start } from "./features/games/start.js";

start();
