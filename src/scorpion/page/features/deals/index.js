/** The deal's name and the rule set under the title. */

import { opensGame } from "../../store/events.js";
import { byId, setOrRemove, setText } from "../../ui/dom.js";
import { captionOf, dayLabel, rulesTitle } from "../../ui/names.js";
import { t } from "../../ui/words.js";
import { openPicker } from "./picker.js";

/** @param {import("../../app.js").App} app */
export function installDeals(app) {
  const { events, session, messages } = app;
  const { state } = session;

  const dealButton = byId("deal");

  const ruleSetButton = byId("rule-set");
  ruleSetButton.addEventListener("click", () => openPicker(app));

  function showNames() {
    const { rules, notes } = state.game;
    setText(ruleSetButton, rulesTitle(rules));
    ruleSetButton.ariaLabel = t("picker.button", { rules: rulesTitle(rules) });
    setText(dealButton, state.aside?.title ?? captionOf(state.game));
    setOrRemove(dealButton, "data-kind", notes.daily ? "daily" : !!notes.grade && "winnable");
  }

  events.on("noted", showNames);
  events.on("change", (change) => {
    if (change.fresh || ["aside", "back"].includes(change.kind)) showNames();
    const { steps, notes } = state.game;

    if (opensGame(change) && notes.grade && !steps.length) {
      const day = notes.daily && dayLabel(notes.daily);
      messages.say(
        t(day ? "deal-is-winnable.daily" : "deal-is-winnable", { day, grade: notes.grade }),
      );
    }
  });
}
