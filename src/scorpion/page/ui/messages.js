/** What the table says: a passing notice, or a bar that stays and may offer buttons. */

import { CLOSE_ICON } from "./closing.js";
import { button, byId, h, iconButton, spoken } from "./dom.js";

/**
 * @typedef {object} BarOptions
 * @property {string} [id] A bar replaces the one with the same id.
 * @property {boolean} [dismissible]
 * @property {boolean} [standing] Whether it stays when the game changes.
 * @property {() => void} [onDismiss] Hears that the player closed it.
 * @property {() => void} [onClose] Hears that it has gone, for whatever cause.
 *
 * @typedef {ReturnType<typeof createMessages>} Messages
 */

const NOTICE_MS = 4500;
const MS_PER_LETTER = 70;

/** @param {import("../core/events.js").Events} events */
export function createMessages(events) {
  const notice = byId("notice");
  /** @type {Map<HTMLElement, BarOptions>} */
  const bars = new Map();
  let timer = 0;

  /** Shows a line for a few seconds, or until the game changes. It is a live region. */
  function say(text = "") {
    clearTimeout(timer);
    if (text || notice.firstChild) {
      notice.replaceChildren(...(text ? [h("p", {}, ...spoken(text))] : []));
    }
    if (text) timer = setTimeout(say, Math.max(NOTICE_MS, text.length * MS_PER_LETTER));
  }

  /** @param {(options: BarOptions) => boolean} wanted */
  function closeBars(wanted) {
    for (const [bar, options] of bars) {
      if (!wanted(options)) continue;
      bars.delete(bar);
      bar.remove();
      options.onClose?.();
    }
  }

  /** @param {string} id */
  const closeBar = (id) => closeBars((options) => options.id === id);

  /**
   * Shows a bar under the columns, which make room for it, until the game next changes.
   * @param {string} text
   * @param {import("./dom.js").Command[]} commands
   * @param {BarOptions} options
   */
  function showBar(text, commands = [], options = {}) {
    const { id, dismissible = true } = options;
    const focused = id && document.activeElement?.closest(`#${id}`);
    if (id) closeBar(id);
    const actions = h("div", { class: "actions" }, ...commands.map(button));
    const bar = h("div", { class: "bar", ...(id && { id }) }, h("p", {}, ...spoken(text)), actions);
    if (dismissible) {
      const run = () => {
        closeBars((other) => other === options);
        options.onDismiss?.();
      };
      actions.append(iconButton({ label: "Dismiss", icon: CLOSE_ICON, run }));
    }
    bars.set(bar, options);
    byId("bars").append(bar);
    if (focused) bar.querySelector("button")?.focus();
    return bar;
  }

  events.on("changing", () => {
    say();
    closeBars(({ standing }) => !standing);
  });
  events.on("refusal", ({ text }) => say(text));
  events.on("hint", ({ text }) => say(text));

  return { say, showBar, closeBar };
}
