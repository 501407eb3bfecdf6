/** The daily deal: its button on the table, with a mark until it is won, and its calendar. */

import { today } from "../../core/days.js";
import { closePanels } from "../../ui/closing.js";
import { button, byId } from "../../ui/dom.js";
import { tinyScreen } from "../../ui/screens.js";
import { isWon } from "../stats/results.js";

const ICON = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
const MIDNIGHT_CHECK_MS = 30_000;

/** @param {import("../../app.js").App} app */
export function installDaily(app) {
  const { events, results, session, menu, later, opener } = app;
  const calendar = menu.addLater(async () =>
    (await import("./calendar.js")).installCalendar(app, ICON),
  );
  const openCalendar = later.action(calendar, (open) => open());

  const element = button({ label: "Daily", icon: ICON, run });
  element.id = "daily";
  let markedDay = "";

  /** Today's deal, or the calendar once that is won or on the table. */
  function run() {
    closePanels();
    const isOnTable = !session.state.aside && session.state.game.notes.daily === today();
    if (element.hasAttribute("data-due") && !isOnTable) opener.openDaily();
    else openCalendar();
  }

  function mark() {
    markedDay = today();
    const { rules } = session.ownGame();
    const won = results
      .all()
      .some((one) => one.daily === markedDay && one.rules === rules && isWon(one));
    element.toggleAttribute("data-due", !won);
    element.title = won ? "Today's deal is won" : "Today's deal is waiting";
  }

  events.on("change", ({ fresh }) => (fresh || session.state.status === "won") && mark());
  events.on("stored", mark);
  setInterval(() => markedDay === today() || mark(), MIDNIGHT_CHECK_MS);

  const [tiny, masthead] = [tinyScreen(), byId("masthead")];
  const place = () =>
    tiny.matches ? byId("tools").lastElementChild?.before(element) : masthead.append(element);
  tiny.addEventListener("change", place);
  place();
}
