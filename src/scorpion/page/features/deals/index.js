/** The deal's name and the rule set under the title, and the ways to another deal. */

import { dayLabel } from "../../core/days.js";
import { opensGame } from "../../core/events.js";
import { RULE_SETS } from "../../core/rules.js";
import { dealName } from "../../core/words.js";
import { byId, setOrRemove, setText } from "../../ui/dom.js";

/** "Deal 500123 · easy" or "Daily 25 Dec · hard". @param {import("../../core/game.js").GameData} game */
export function captionOf({ deal, notes: { daily, grade } }) {
  return (daily ? `Daily ${dayLabel(daily)}` : dealName(deal)) + (grade ? ` · ${grade}` : "");
}

/** @param {import("../../app.js").App} app */
export function installDeals(app) {
  const { events, session, messages, menu, later } = app;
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

  const picker = later.part(() => import("./picker.js"));
  const ruleSetButton = byId("rule-set");
  ruleSetButton.addEventListener(
    "click",
    later.action(picker, ({ openPicker }) => openPicker(app)),
  );

  events.on("change", (change) => {
    if (!change.fresh && !["aside", "back"].includes(change.kind)) return;
    const { rules, steps, notes } = state.game;
    setText(ruleSetButton, RULE_SETS[rules].title);
    ruleSetButton.ariaLabel = `Rule set: ${RULE_SETS[rules].title}`;
    setText(dealButton, state.aside?.title ?? captionOf(state.game));
    setOrRemove(dealButton, "data-kind", notes.daily ? "daily" : !!notes.grade && "winnable");
    const name = notes.daily ? `The daily deal for ${dayLabel(notes.daily)}` : "This deal";
    if (opensGame(change) && notes.grade && !steps.length) {
      messages.say(`${name} is winnable. Difficulty: ${notes.grade}.`);
    }
  });
}
