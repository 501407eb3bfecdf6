/** The daily deal: its button on the table, with a mark until it is won, and its calendar. */

import { DAY_MS, dayOf, today } from "../../engine/days.js";
import { opensGame } from "../../store/events.js";
import { dailyTally } from "../../store/tally.js";
import { button } from "../../ui/buttons.js";
import { byId } from "../../ui/dom.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { openCalendar } from "./calendar.js";

const ICON = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
const MIDNIGHT_CHECK_MS = 30_000;

/** @param {import("../../app.js").App} app */
export function installDaily(app) {
  const { events, results, session, menu, opener } = app;
  menu.addEntry({ label: t("daily.entry"), icon: ICON, order: 1, run: () => openCalendar(app) });

  const element = button({ label: t("daily"), icon: ICON, run });
  element.id = "daily";
  let markedDay = "";

  /** Today's deal, or the calendar once that is won or on the table. */
  function run() {
    closePanels();
    const isOnTable = !session.state.aside && session.state.game.notes.daily === today();
    if (element.hasAttribute("data-due") && !isOnTable) opener.openDaily();
    else openCalendar(app);
  }

  function mark() {
    markedDay = today();
    const won = dailyTally(results.ever(), session.ownGame().rules).days.has(markedDay);
    element.toggleAttribute("data-due", !won);
    element.title = t(won ? "daily.won" : "daily.waiting");
  }

  events.on("change", ({ fresh }) => (fresh || session.state.status === "won") && mark());
  events.on("stored", mark);
  events.on("noted", mark);

  // Today's deal is the daily however it was opened, and so is that of a zone a day ahead.
  events.on("change", async (change) => {
    const { game } = session.state;
    const { deal, rules, notes, assists } = game;
    if (!opensGame(change) || !deal || notes.daily || assists.includes("link")) return;
    const found = await app.dealer.asDaily(rules, deal, [today(), dayOf(Date.now() + DAY_MS)]);
    if (found && game === session.ownGame()) session.note(found.notes);
  });
  setInterval(() => markedDay === today() || mark(), MIDNIGHT_CHECK_MS);

  byId("masthead").append(element);
}
