/** The deal number and rule set under the title, and the panel to type or share a deal. */

import { readDealNumber } from "../../core/deals.js";
import { on } from "../../core/events.js";
import { movesOf } from "../../core/game.js";
import { DEAL_NUMBER_RULE, shareLink } from "../../core/links.js";
import { RULE_SETS } from "../../core/rules.js";
import { newDeal, openDeal, state } from "../../core/session.js";
import { createSetting } from "../../core/settings.js";
import { dealName } from "../../core/words.js";
import { copyText } from "../../ui/clipboard.js";
import { button, byId, h, setText } from "../../ui/dom.js";
import { addMenuEntry } from "../../ui/menu.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { openCounterpart } from "./dealer.js";

/** The rule set that the bare address deals under. */
export const chosenRules = createSetting("rules", "open", Object.keys(RULE_SETS));

function numberForm() {
  const field = h("input", { id: "deal-field", inputmode: "numeric", autocomplete: "off" });
  field.value = state.game.deal ?? "";
  field.addEventListener("focus", () => field.select());
  const problem = h("p", { class: "problem", role: "alert" });
  const run = () => {
    const deal = readDealNumber(field.value.replace(/^\s*#|[\s,]/g, ""));
    field.setAttribute("aria-invalid", String(!deal));
    if (!deal) return setText(problem, `That is no deal: ${DEAL_NUMBER_RULE}.`);
    closePanels();
    openDeal(deal, state.game.rules);
  };
  // Not a <form>, which a sandboxed frame would refuse to submit.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    run();
  });
  const row = h(
    "div",
    { class: "field-row" },
    field,
    button({ label: "Play", primary: true, run }),
  );
  return [h("label", { for: field.id }, "Deal number"), row, problem];
}

function shareButtons() {
  const field = h("input", { readonly: "", "aria-label": "Link" });
  field.value = shareLink(state.game);
  const outcome = h("p", { class: "muted", role: "status" });
  /** @type {(label: string, moves: string[]) => HTMLElement} */
  const copier = (label, moves) => {
    const run = async () => {
      field.value = shareLink(state.game, moves);
      const copied = await copyText(field);
      setText(
        outcome,
        copied ? "Link copied." : "Copying is blocked here. The link is selected for you to copy.",
      );
    };
    return button({ label, run });
  };
  const buttons = [
    copier("Copy link to this deal", []),
    copier("Copy link to the game so far", movesOf(state.game)),
  ];
  return [h("h3", {}, "Share"), h("div", { class: "menu-entries" }, ...buttons), field, outcome];
}

function openDealPanel() {
  openPanel("Choose or share a deal", ...numberForm(), ...(state.game.deal ? shareButtons() : []));
}

const dealButton = byId("deal");
dealButton.addEventListener("click", openDealPanel);
addMenuEntry({
  label: "Choose or share a deal",
  icon: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  run: openDealPanel,
});

for (const [rules, { title }] of Object.entries(RULE_SETS)) {
  const run = () => {
    const { deal, notes } = state.game;
    chosenRules.set(rules);
    if (rules === state.game.rules) return;
    closePanels();
    if (notes.grade) openCounterpart(rules);
    else if (deal) openDeal(deal, rules);
    else newDeal(rules);
  };
  const choice = byId("rule-sets").appendChild(button({ label: title, run }));
  on("change", ({ kind }) => {
    if (kind === "new") choice.setAttribute("aria-pressed", String(rules === state.game.rules));
  });
}

on("change", () => setText(dealButton, dealName(state.game.deal)));
