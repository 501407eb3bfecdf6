/** The deal number and the rule set under the title, and the ways to another deal. */

import { opensGame } from "../../core/events.js";
import { RULE_SETS } from "../../core/rules.js";
import { dealName } from "../../core/words.js";
import { button, byId, setText } from "../../ui/dom.js";
import { closePanels } from "../../ui/panel.js";

/** @param {import("../../app.js").App} app */
export function installDeals(app) {
  const { events, session, messages, menu, later, opener } = app;
  const panel = later.part(() => import("./panel.js"));
  const openPanel = later.action(panel, ({ openDealPanel }) => openDealPanel(app));
  const dealButton = byId("deal");
  dealButton.addEventListener("click", openPanel);
  menu.addEntry({
    label: "Choose or share a deal",
    icon: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
    run: openPanel,
  });
  menu.addEntry({
    label: "Daily deal",
    icon: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    order: 2,
    run: opener.openDaily,
  });

  const choices = Object.entries(RULE_SETS).map(([rules, { title }]) => {
    const run = () => {
      if (rules !== session.state.game.rules) closePanels();
      opener.switchRules(rules);
    };
    return { rules, element: byId("rule-sets").appendChild(button({ label: title, run })) };
  });

  events.on("change", (change) => {
    if (!opensGame(change)) return;
    const { deal, rules, steps, notes } = session.state.game;
    for (const choice of choices) choice.element.ariaPressed = String(choice.rules === rules);
    setText(dealButton, dealName(deal));
    dealButton.dataset.kind = notes.daily ? "daily" : notes.grade ? "winnable" : "";
    const name = notes.daily ? `The daily deal for ${notes.daily}` : "This deal";
    if (notes.grade && !steps.length) {
      messages.say(`${name} is winnable. Difficulty: ${notes.grade}.`);
    }
  });
}
