/** The menu, to which features add their entries and settings. */

import { button, h } from "./dom.js";
import { closePanels, openPanel } from "./panel.js";

/**
 * @typedef {import("./dom.js").Command & {order?: number, shown?: () => boolean}} MenuEntry
 * @typedef {"Play" | "Display" | "Controls"} Group
 * @typedef {{key: string, label: string, note?: string, group?: Group, shown?: () => boolean}} Row
 * @typedef {ReturnType<typeof createMenu>} Menu
 */

/** Each section of entries, and the lowest `order` in it. */
const SECTIONS = Object.entries({ Game: -Infinity, Coach: 20, More: 40 });

/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
const section = (title, ...content) => h("section", {}, h("h3", {}, title), ...content);

/** @param {MenuEntry} entry */
function entryButton(entry) {
  const run = () => {
    closePanels();
    entry.run();
  };
  return button({ ...entry, run });
}

/** @param {Pick<import("../app.js").App, "events" | "settings">} app */
export function createMenu({ events, settings }) {
  /** @type {MenuEntry[]} */
  const entries = [];
  /** @type {Map<HTMLElement, () => boolean>} */
  const rowsShown = new Map();
  const groups = {
    Play: section("Play"),
    Display: section("Display"),
    Controls: section("Controls"),
  };
  const rows = h("div", { class: "settings" }, ...Object.values(groups));
  /** Holds the title and the scores while the screen is too small for them. */
  const head = h("div", { class: "menu-head" });
  /** Keeps them in the document while the menu is shut, where features can look them up. */
  const parking = document.body.appendChild(h("div", { hidden: "" }, head));

  /** @type {(row: Row, control: HTMLElement, showValue: () => void) => void} */
  function addRow({ label, note = "", group = "Play", shown }, control, showValue) {
    const row = h("label", {}, h("span", {}, label, h("small", {}, note)), control);
    groups[group].append(row);
    if (shown) rowsShown.set(row, shown);
    events.on("setting", showValue);
    showValue();
  }

  return {
    head,

    /** Entries are sorted by `order`, 50 if not given. @param {MenuEntry} entry */
    addEntry(entry) {
      entries.push(entry);
      entries.sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
    },

    /** An on/off setting. @param {Row & {initial: boolean}} options */
    addSwitch({ initial, ...row }) {
      const setting = settings.add(row.key, initial, [true, false]);
      const input = h("input", { type: "checkbox", role: "switch" });
      input.addEventListener("change", () => setting.set(input.checked));
      addRow(row, input, () => (input.checked = setting.get()));
      return setting.get;
    },

    /**
     * A setting with several values. `choices` maps each to its label, and the first is the default.
     * @param {Row & {choices: Record<string, string>}} options
     */
    addChoice({ choices, ...row }) {
      const values = Object.keys(choices);
      const setting = settings.add(row.key, values[0], values);
      const options = values.map((value) => h("option", { value }, choices[value]));
      const select = h("select", {}, ...options);
      select.addEventListener("change", () => setting.set(select.value));
      addRow(row, select, () => (select.value = setting.get()));
      return setting.get;
    },

    open() {
      for (const [row, shown] of rowsShown) row.hidden = !shown();
      const shown = entries.filter((entry) => entry.shown?.() ?? true);
      const sections = SECTIONS.flatMap(([title, lowest], i) => {
        const next = SECTIONS[i + 1]?.[1] ?? Infinity;
        const own = shown.filter(({ order = 50 }) => order >= lowest && order < next);
        const list = h("div", { class: "menu-entries" }, ...own.map(entryButton));
        return own.length ? [section(title, list)] : [];
      });
      const dialog = openPanel("Menu", head, h("div", {}, ...sections), rows);
      dialog.classList.add("menu");
      dialog.addEventListener("close", () => {
        if (dialog.contains(head)) parking.append(head);
      });
    },
  };
}
