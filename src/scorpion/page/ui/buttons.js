/** Commands, and the buttons that run them. */

import { h, picture } from "./dom.js";
import { spoken } from "./names.js";

export const CLOSE_ICON = "M6 6l12 12M18 6 6 18";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [icon] A stroked path on a 24 by 24 grid.
 * @property {boolean} [followsText] Whether its icon points back or on, and so turns where text runs leftwards.
 * @property {boolean} [primary]
 * @property {boolean} [pressed] For a button that is on or off.
 * @property {() => boolean} [enabled] Whether it has anything to do.
 */

/** @param {Command} command */
export function button({ label, run, icon, followsText, primary, pressed, enabled }) {
  const element = h("button", { type: "button", class: primary ? "button primary" : "button" });
  if (pressed !== undefined) element.setAttribute("aria-pressed", `${pressed}`);
  if (enabled) element.setAttribute("aria-disabled", `${!enabled()}`);
  if (icon) element.append(picture(followsText ? "icon follows-text" : "icon", "0 0 24 24", icon));
  element.append(h("span", {}, ...spoken(label)));
  element.addEventListener("click", () => run());
  return element;
}

/** Its label is only for screen readers. @param {Command} command */
export function iconButton(command) {
  const element = button(command);
  element.classList.add("icon-only");
  return element;
}
