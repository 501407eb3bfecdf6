/** What the table says: a passing notice, or a bar that stays and may offer buttons. */

import { button, CLOSE_ICON, iconButton } from "./buttons.js";
import { byId, h, setOrRemove } from "./dom.js";
import { spoken } from "./names.js";
import { t } from "./words.js";

/**
 * @typedef {object} BarOptions
 * @property {string} [id] A bar replaces the one with the same id.
 * @property {boolean} [dismissible]
 * @property {boolean} [keepsButtons] Whether the focus stays in its place when it replaces a bar.
 * @property {boolean} [standing] Whether it stays when the game changes.
 * @property {number} [patience] It waits behind bars that have less. Of equals, the latest shows.
 * @property {() => void} [onDismiss] Hears that the player closed it.
 * @property {() => void} [onClose] Hears that it has gone, for whatever cause.
 *
 * @typedef {ReturnType<typeof createMessages>} Messages
 */

const NOTICE_MS = 4500;
const MS_PER_LETTER = 70;
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "Home", "End"];

/** A bar's words. Tab stops at them only while they have to be scrolled. @param {string} text */
function scrollingWords(text) {
  const words = h("p", {}, ...spoken(text));
  const scrolls = () => words.scrollHeight > words.clientHeight;
  const check = () => setOrRemove(words, "tabindex", (scrolls() || words.matches(":focus")) && "0");
  new ResizeObserver(check).observe(words);
  // At their full height, new words bring no change of size.
  new MutationObserver(check).observe(words, { childList: true });
  // Elsewhere these keys go to the board.
  words.addEventListener("keydown", (event) => {
    if (scrolls() && SCROLLING_KEYS.includes(event.key)) event.stopPropagation();
  });
  return words;
}

/** @param {import("../store/events.js").Events} events */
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
   * Shows a bar under the columns. They make room for it, until the game next changes.
   * @param {string} text
   * @param {import("./buttons.js").Command[]} commands
   * @param {BarOptions} options
   */
  function showBar(text, commands = [], options = {}) {
    const { id, dismissible = true } = options;
    const focused = id
      ? [...document.querySelectorAll(`#${id} button`)].findIndex((one) => one.matches(":focus"))
      : -1;
    if (id) closeBar(id);
    const actions = h("div", { class: "actions" }, ...commands.map(button));
    const bar = h("div", { class: "bar", ...(id && { id }) }, scrollingWords(text), actions);
    if (dismissible) {
      const run = () => {
        closeBars((other) => other === options);
        options.onDismiss?.();
      };
      actions.append(iconButton({ label: t("dismiss"), icon: CLOSE_ICON, run }));
    }
    bars.set(bar, options);
    const patienceOf = (/** @type {Element} */ other) =>
      bars.get(/** @type {HTMLElement} */ (other))?.patience ?? 0;
    const ahead = [...byId("bars").children].find((other) => patienceOf(other) < patienceOf(bar));
    byId("bars").insertBefore(bar, ahead ?? null);
    if (focused >= 0) bar.querySelectorAll("button")[options.keepsButtons ? focused : 0]?.focus();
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
