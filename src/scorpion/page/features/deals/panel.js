/** The panel to type or share a deal. */

import { readDealNumber } from "../../core/deals.js";
import { DEAL_NUMBER_RULE } from "../../core/links.js";
import { closePanels } from "../../ui/closing.js";
import { button, h, setText } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { linkSharing } from "../games/sharing.js";

/** @import {App} from "../../app.js" */

/** @param {App} app */
function numberForm({ session: { ownGame }, opener }) {
  const field = h("input", { id: "deal-field", inputmode: "numeric", autocomplete: "off" });
  field.value = ownGame().deal ?? "";
  field.addEventListener("focus", () => field.select());
  const problem = h("p", { class: "problem", role: "alert" });
  const run = () => {
    const deal = readDealNumber(field.value.replace(/^\s*#|[\s,]/g, ""));
    field.setAttribute("aria-invalid", String(!deal));
    if (!deal) return setText(problem, `That is no deal: ${DEAL_NUMBER_RULE}.`);
    closePanels();
    opener.openDeal({ deal, rules: ownGame().rules });
  };
  // Not a <form>, which a sandboxed frame would refuse to submit.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    run();
  });
  const play = button({ label: "Play", primary: true, run });
  const row = h("div", { class: "field-row" }, field, play);
  return [h("label", { for: field.id }, "Deal number"), row, problem];
}

/** @param {App} app */
export function openDealPanel(app) {
  const game = app.session.ownGame();
  const sharing = game.deal ? [h("h3", {}, "Share"), ...linkSharing(game)] : [];
  openPanel("Choose or share a deal", ...numberForm(app), ...sharing);
}
