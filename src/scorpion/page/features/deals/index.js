/** The deal's name and the rule set under the title, and the ways to another deal. */

import { dayLabel } from "../../core/days.js";
import { opensGame } from "../../core/events.js";
import { RULE_SETS } from "../../core/rules.js";
import { dealName } from "../../core/words.js";
import { closePanels } from "../../ui/closing.js";
import { button, byId, setOrRemove, setText } from "../../ui/dom.js";

/** "Deal 500123 · easy" or "Daily 25 Dec · hard". @param {import("../../core/game.js").GameData} game */
export function captionOf({ deal, notes: { daily, grade } }) {
  return (daily ? `Daily ${dayLabel(daily)}` : dealName(deal)) + (grade ? ` · ${grade}` : "");
}

/** @param {import("../../app.js").App} app */
export function installDeals(app) {
  const { events, session, messages, menu, later, opener } = app;
  const { state } = session;
  const panel = later.part(() => import("./panel.js"));
  const openPanel = later.action(panel, ({ openDealPanel }) => openDealPanel(app));
  const dealButton = byId("deal");
  dealButton.addEventListener("click", () => (state.aside?.onTitle ?? openPanel)());
  menu.addEntry({
    label: "Choose or share a deal",
    icon: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
    section: "Play",
    run: openPanel,
  });

  const choices = Object.entries(RULE_SETS)
    .slice(0, 2)
    .map(([rules, { title, summary }]) => {
      async function run() {
        if (rules !== state.game.rules) closePanels();
        await opener.switchRules(rules);
        if (rules === state.game.rules) messages.say(`${title}: ${summary}`);
      }
      const element = byId("rule-sets").appendChild(button({ label: title, run }));
      element.title = summary;
      return { rules, element };
    });

  events.on("change", (change) => {
    if (!change.fresh && !["aside", "back"].includes(change.kind)) return;
    const { rules, steps, notes } = state.game;
    for (const choice of choices) choice.element.ariaPressed = String(choice.rules === rules);
    setText(dealButton, state.aside?.title ?? captionOf(state.game));
    setOrRemove(dealButton, "data-kind", notes.daily ? "daily" : !!notes.grade && "winnable");
    const name = notes.daily ? `The daily deal for ${dayLabel(notes.daily)}` : "This deal";
    if (opensGame(change) && notes.grade && !steps.length) {
      messages.say(`${name} is winnable. Difficulty: ${notes.grade}.`);
    }
  });
}
