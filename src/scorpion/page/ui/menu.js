/** The menu, to which features add their entries and settings. */

import { createSetting } from "../core/settings.js";
import { button, h } from "./dom.js";
import { closePanels, openPanel } from "./panel.js";

/** @typedef {import("./dom.js").Command & {order?: number, shown?: () => boolean}} MenuEntry */

/** @type {MenuEntry[]} */
const entries = [];
/** Each section of entries, and the lowest `order` in it. */
const SECTIONS = Object.entries({ Game: -Infinity, Coach: 20, More: 40 });

/** @typedef {"Play" | "Display" | "Controls"} Group */
/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
const section = (title, ...content) => h("section", {}, h("h3", {}, title), ...content);
const groups = {
  Play: section("Play"),
  Display: section("Display"),
  Controls: section("Controls"),
};
const settings = h("div", { class: "settings" }, ...Object.values(groups));

/** Holds the title and the scores while the screen is too small for them. */
export const menuHead = h("div", { class: "menu-head" });
/** Keeps them in the document while the menu is shut, where features can look them up. */
const parking = document.body.appendChild(h("div", { hidden: "" }, menuHead));

/** Entries are sorted by `order`, 50 if not given. @param {MenuEntry} entry */
export function addMenuEntry(entry) {
  entries.push(entry);
  entries.sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
}

/** @typedef {{key: string, label: string, note?: string, group?: Group, shown?: () => boolean}} Row */

/** @type {Map<HTMLElement, () => boolean>} */
const rowsShown = new Map();

/** @type {(row: Row, control: HTMLElement) => void} */
function addRow({ label, note = "", group = "Play", shown }, control) {
  const row = h("label", {}, h("span", {}, label, h("small", {}, note)), control);
  groups[group].append(row);
  if (shown) rowsShown.set(row, shown);
}

/** An on/off setting. @param {Row & {initial: boolean}} options */
export function addSwitch({ initial, ...row }) {
  const setting = createSetting(row.key, initial, [true, false]);
  const input = h("input", { type: "checkbox", role: "switch" });
  input.checked = setting.get();
  input.addEventListener("change", () => setting.set(input.checked));
  addRow(row, input);
  return setting.get;
}

/**
 * A setting with several values. `choices` maps each to its label, and the first is the default.
 * @param {Row & {choices: Record<string, string>}} options
 */
export function addChoice({ choices, ...row }) {
  const values = Object.keys(choices);
  const setting = createSetting(row.key, values[0], values);
  const select = h("select", {}, ...values.map((value) => h("option", { value }, choices[value])));
  select.value = setting.get();
  select.addEventListener("change", () => setting.set(select.value));
  addRow(row, select);
  return setting.get;
}

/** @param {MenuEntry} entry */
function entryButton(entry) {
  const run = () => {
    closePanels();
    entry.run();
  };
  return button({ ...entry, run });
}

export function openMenu() {
  for (const [row, shown] of rowsShown) row.hidden = !shown();
  const shown = entries.filter((entry) => entry.shown?.() ?? true);
  const sections = SECTIONS.flatMap(([title, lowest], i) => {
    const next = SECTIONS[i + 1]?.[1] ?? Infinity;
    const own = shown.filter(({ order = 50 }) => order >= lowest && order < next);
    const list = h("div", { class: "menu-entries" }, ...own.map(entryButton));
    return own.length ? [section(title, list)] : [];
  });
  const dialog = openPanel("Menu", menuHead, h("div", {}, ...sections), settings);
  dialog.classList.add("menu");
  dialog.addEventListener("close", () => {
    if (dialog.contains(menuHead)) parking.append(menuHead);
  });
}
