/** The parts that features share. Each is given only those made before it. */

import { createEvents } from "./core/events.js";
import { createLibrary } from "./core/library.js";
import { createSaves } from "./core/saves.js";
import { createSession } from "./core/session.js";
import { createSettings } from "./core/settings.js";
import { createStorage } from "./core/storage.js";
import { createCoachClient } from "./features/coach/client.js";
import { createDealer } from "./features/deals/dealer.js";
import { createOpener } from "./features/games/opener.js";
import { createResults } from "./features/stats/results.js";
import { createTools } from "./features/tools.js";
import { createLater } from "./ui/later.js";
import { createMenu } from "./ui/menu.js";
import { createMessages } from "./ui/messages.js";

/**
 * @typedef {object} App
 * @property {import("./core/events.js").Events} events
 * @property {import("./core/storage.js").Storage} storage
 * @property {import("./core/settings.js").Settings} settings
 * @property {import("./core/saves.js").Saves} saves
 * @property {import("./core/library.js").Library} library
 * @property {import("./features/stats/results.js").Results} results
 * @property {import("./core/session.js").Session} session
 * @property {import("./ui/messages.js").Messages} messages
 * @property {import("./ui/menu.js").Menu} menu
 * @property {import("./ui/later.js").Later} later
 * @property {import("./features/deals/dealer.js").Dealer} dealer
 * @property {import("./features/games/opener.js").Opener} opener
 * @property {import("./features/coach/client.js").CoachClient} coach
 * @property {import("./features/tools.js").Tools} tools
 */

/** @returns {App} */
export function createApp() {
  const events = createEvents();
  const storage = createStorage(events);
  const settings = createSettings({ events, storage });
  const saves = createSaves(storage);
  const library = createLibrary(saves);
  const results = createResults(storage);
  const session = createSession({ events, saves });
  const messages = createMessages(events);
  const later = createLater({ events, session, messages });
  const menu = createMenu({ events, settings, later });
  const dealer = createDealer({ saves, results, session, menu, later });
  const opener = createOpener({ events, settings, saves, library, session, messages, dealer });
  const coach = createCoachClient({ events, session, later });
  const hints = menu.addLater(async () => {
    const { createHints } = await import("./features/coach/hints.js");
    return createHints({ events, session, messages, menu, coach });
  });
  const askForHint = later.action(hints, (ask) => ask());
  const tools = createTools({ session, messages, opener, menu, askForHint });
  const core = { events, storage, settings, saves, library, results, session };
  return { ...core, messages, menu, later, dealer, opener, coach, tools };
}
