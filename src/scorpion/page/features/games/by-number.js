/** Typing a deal's number, and sharing the deal on the table. */

import { readDealNumber } from "../../engine/deals.js";
import { button } from "../../ui/buttons.js";
import { h, setText } from "../../ui/dom.js";
import { withPlainDigits } from "../../ui/names.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { linkSharing } from "./sharing.js";

/** @import {App} from "../../app.js" */

/** @param {App} app */
function numberForm({ session: { ownGame }, opener }) {
  const field = h("input", { id: "deal-field", inputmode: "numeric", autocomplete: "off" });
  field.value = ownGame().deal ?? "";
  field.addEventListener("focus", () => field.select());
  const problem = h("p", { class: "problem", role: "alert" });
  const run = () => {
    const deal = readDealNumber(withPlainDigits(field.value).replace(/^\s*#|[\s,]/g, ""));
    field.setAttribute("aria-invalid", String(!deal));
    if (!deal) return setText(problem, t("choose-deal.problem"));
    closePanels();
    opener.openGiven({ deal, rules: ownGame().rules });
  };
  // Not a <form>, which a sandboxed frame would refuse to submit.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    run();
  });
  const play = button({ label: t("play"), primary: true, run });
  const row = h("div", { class: "field-row" }, field, play);
  return [h("label", { for: field.id }, t("choose-deal.field")), row, problem];
}

/** @param {App} app */
export function dealChapter(app) {
  const game = app.session.ownGame();
  const { share } = app.session.state.aside ?? {};
  const ways = share ? [button(share)] : game.deal ? linkSharing(game) : [];
  const sharing = ways.length ? [h("h3", {}, t("share")), ...ways] : [];
  return [...numberForm(app), ...sharing];
}
