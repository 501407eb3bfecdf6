/** The parts that features share. Each is given only those made before it. */

import { createBadges } from "./features/coach/badges.js";
import { createCoachClient } from "./features/coach/client.js";
import { createGameOdds } from "./features/coach/game-odds.js";
import { createCoachCommands } from "./features/coach/index.js";
import { createDealer } from "./features/deals/dealer.js";
import { createOpener } from "./features/games/opener.js";
import { createTable } from "./features/table/index.js";
import { createCommands } from "./features/toolbar/commands.js";
import { createEvents } from "./store/events.js";
import { createGames } from "./store/games.js";
import { createResults } from "./store/results.js";
import { createSaves } from "./store/saves.js";
import { createSession } from "./store/session.js";
import { createSettings } from "./store/settings.js";
import { createStorage } from "./store/storage.js";
import { createMenu } from "./ui/menu.js";
import { createMessages } from "./ui/messages.js";
import { createPreferences } from "./ui/preferences.js";
import { createThreads } from "./ui/threads.js";

/**
 * @typedef {object} App
 * @property {import("./store/events.js").Events} events
 * @property {import("./store/storage.js").Storage} storage
 * @property {import("./store/settings.js").Settings} settings
 * @property {import("./store/saves.js").Saves} saves
 * @property {import("./store/games.js").Games} games
 * @property {import("./store/results.js").Results} results
 * @property {import("./store/session.js").Session} session
 * @property {import("./ui/messages.js").Messages} messages
 * @property {import("./ui/menu.js").Menu} menu
 * @property {import("./ui/preferences.js").Preferences} preferences
 * @property {import("./features/table/index.js").Board} board
 * @property {import("./features/deals/dealer.js").Dealer} dealer
 * @property {import("./features/games/opener.js").Opener} opener
 * @property {import("./features/coach/client.js").CoachClient} coach
 * @property {import("./features/coach/game-odds.js").GameOdds} gameOdds
 * @property {import("./ui/threads.js").Threads} threads
 * @property {(badges: import("./features/coach/badges.js").Badge[]) => void} drawBadges
 * @property {import("./features/toolbar/commands.js").Commands
 *   & import("./features/coach/index.js").CoachCommands} commands
 */

/** @returns {App} */
export function createApp() {
  const events = createEvents();
  const storage = createStorage(events);
  const settings = createSettings({ events, storage });
  const saves = createSaves(storage);
  const games = createGames(saves);
  const results = createResults(storage);
  const session = createSession({ events, saves });
  const messages = createMessages(events);
  const menu = createMenu();
  const preferences = createPreferences({ events, settings, menu });
  const base = {
    events,
    storage,
    settings,
    saves,
    games,
    results,
    session,
    messages,
    menu,
    preferences,
  };
  const board = createTable(base);
  const threads = createThreads(events, board);
  const drawBadges = createBadges({ ...base, board });
  const coach = createCoachClient(base);
  const gameOdds = createGameOdds(coach);
  const dealer = createDealer(base);
  const opener = createOpener({ ...base, dealer });
  const parts = { ...base, board, threads, drawBadges, dealer, opener, coach, gameOdds };
  const commands = createCommands(parts);
  return { ...parts, commands: { ...commands, ...createCoachCommands(parts, commands.newDeal) } };
}
