/** The panel to choose a rule set, which shows how each differs. */

import { SUIT_SIGNS } from "../../engine/cards.js";
import { RULE_SETS } from "../../engine/rule-sets.js";
import { dealPosition, spareCards } from "../../engine/rules.js";
import { h } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/names.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { t } from "../../ui/words.js";

/** The reserve and the columns at the deal, too small to show ranks. @param {string} rules */
function thumbnail(rules) {
  const position = dealPosition("1", rules);
  /** @type {(cards: string[], faceDown: number) => HTMLElement} */
  const pile = (cards, faceDown) =>
    h("span", {}, ...cards.map((_, row) => h("i", row < faceDown ? { class: "down" } : {})));
  return h(
    "span",
    { class: "thumbnail", "aria-hidden": "true" },
    pile(position.reserve, position.reserve.length - spareCards(position).length),
    ...position.columns.map((cards, column) => pile(cards, position.faceDown[column])),
  );
}

/** Scorpion itself, from the easiest, with the suits that each has. @type {Record<string, string>} */
const LEVELS = { "one-suit": "S", "two-suits": "SH", classic: "SHCD" };

/** @param {string} suits */
const signs = (suits) =>
  h(
    "span",
    { class: "signs", "aria-hidden": "true" },
    ...[...suits].map((suit) => h("i", { class: `suit-${suit}` }, SUIT_SIGNS[suit])),
  );

/** @param {import("../../app.js").App} app */
export function openPicker({ session, messages, opener }) {
  /** @param {string} rules */
  function choiceOf(rules) {
    const [title, summary] = [rulesTitle(rules), t(`rules-${rules}.summary`)];
    const choice = h(
      "button",
      {
        type: "button",
        class: "rule-set",
        "aria-label": title,
        "aria-description": summary,
        "aria-pressed": `${rules === session.ownGame().rules}`,
      },
      rules in LEVELS ? signs(LEVELS[rules]) : thumbnail(rules),
      h("b", {}, title),
      h("span", { class: "summary" }, summary),
    );
    choice.addEventListener("click", async () => {
      closePanels();
      await opener.switchRules(rules);
      if (rules === session.state.game.rules)
        messages.say(t("picker.chosen", { rules: title, summary }));
    });
    return choice;
  }

  const relatives = Object.keys(RULE_SETS).filter((rules) => !(rules in LEVELS));
  const dialog = openPanel(
    t("picker"),
    h("h3", {}, t("picker.levels")),
    h("div", { class: "rule-sets levels" }, ...Object.keys(LEVELS).map(choiceOf)),
    h("h3", {}, t("picker.relatives")),
    h("div", { class: "rule-sets" }, ...relatives.map(choiceOf)),
  );
  dialog.classList.add("picker");
  /** @type {HTMLElement | null} */ (dialog.querySelector("[aria-pressed=true]"))?.focus();
}
