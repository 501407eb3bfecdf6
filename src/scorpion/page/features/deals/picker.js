/** The panel to choose a rule set: how each differs, and how many of its deals can be won. */

import { dealPosition, RULE_SETS, spareCards } from "../../core/rules.js";
import { closePanels } from "../../ui/closing.js";
import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";

const SHARES =
  "The shares are of all deals, with every card known. New deal picks one that can be won, unless you change that in Settings.";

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
    ...position.columns.map((cards, column) => pile(cards, position.hidden[column])),
  );
}

/** @param {import("../../app.js").App} app */
export function openPicker({ session, messages, opener }) {
  const choices = Object.entries(RULE_SETS).map(([rules, { title, summary, winnablePercent }]) => {
    const choice = h(
      "button",
      {
        type: "button",
        class: "rule-set",
        "aria-label": title,
        "aria-description": `${summary} ${winnablePercent}% can be won.`,
        "aria-pressed": `${rules === session.ownGame().rules}`,
      },
      thumbnail(rules),
      h("b", {}, title),
      h("span", { class: "summary" }, summary),
      h("span", { class: "share" }, h("b", {}, `${winnablePercent}%`), " can be won"),
    );
    choice.style.setProperty("--share", `${winnablePercent}%`);
    choice.addEventListener("click", async () => {
      closePanels();
      await opener.switchRules(rules);
      if (rules === session.state.game.rules) messages.say(`${title}: ${summary}`);
    });
    return choice;
  });
  const note = h("small", {}, SHARES);
  openPanel("Choose a game", h("div", { class: "rule-sets" }, ...choices), note).classList.add(
    "picker",
  );
  choices.find(({ ariaPressed }) => ariaPressed === "true")?.focus();
}
