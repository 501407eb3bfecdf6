/** What the table says: a passing notice, or a bar that stays and may offer buttons. */

import { on } from "../core/events.js";
import { button, byId, h, spoken } from "./dom.js";
import { CLOSE_ICON } from "./panel.js";

const NOTICE_MS = 4500;
const MS_PER_LETTER = 70;
const notice = byId("notice");
let timer = 0;

/** Shows a line for a few seconds, or until the game changes. It is a live region. */
export function say(text = "") {
  clearTimeout(timer);
  notice.replaceChildren(...(text ? [h("p", {}, ...spoken(text))] : []));
  if (text) timer = setTimeout(say, Math.max(NOTICE_MS, text.length * MS_PER_LETTER));
}

/**
 * Shows a bar under the columns, which make room for it, until the game next changes.
 * @param {string} text
 * @param {import("./dom.js").Command[]} commands
 */
export function showBar(text, commands = [], { dismissible = true } = {}) {
  const actions = h("div", { class: "actions" }, ...commands.map(button));
  const bar = h("div", { class: "bar" }, h("p", {}, ...spoken(text)), actions);
  if (dismissible) {
    const dismiss = button({ label: "Dismiss", icon: CLOSE_ICON, run: () => bar.remove() });
    dismiss.classList.add("icon-only");
    actions.append(dismiss);
  }
  byId("bars").append(bar);
  return bar;
}

on("change", () => {
  say();
  byId("bars").replaceChildren();
});
on("refusal", ({ text }) => say(text));
on("hint", ({ text }) => say(text));
