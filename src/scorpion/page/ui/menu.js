/** The menu, to which features add their entries and settings. */

import { h } from "./dom.js";

/**
 * @typedef {"Play" | "This game" | "Learn" | "More"} Section
 * @typedef {import("./dom.js").Command & {section: Section, order?: number, shown?: () => boolean}} MenuEntry
 * @typedef {"Play" | "Display" | "Controls"} Group
 * @typedef {{key: string, label: string, note?: string, group?: Group, shown?: () => boolean}} Row
 * @typedef {Row & {choices?: Record<string, string>, get: () => any, set: (value: any) => void}} Setting
 * @typedef {ReturnType<typeof createMenu>} Menu
 */

/** @param {Pick<import("../app.js").App, "events" | "settings" | "later">} app */
export function createMenu({ events, settings, later }) {
  /** @type {Setting[]} */
  const rows = [];
  const screen = later.part(() => import("./settings-panel.js"));
  /** @type {MenuEntry[]} */
  const entries = [
    {
      label: "Settings",
      icon: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
      section: "More",
      order: 1,
      run: later.action(screen, ({ openSettings }) => openSettings(events, rows)),
    },
  ];
  /** Holds the title and the scores while the screen is too small for them. */
  const head = h("div", { class: "menu-head" });
  /** Keeps them in the document while the menu is shut, where features can look them up. */
  const parking = document.body.appendChild(h("div", { hidden: "" }, head));

  /** @type {(() => Promise<unknown>)[]} */
  const lateFeatures = [];
  const panel = later.part(async () => {
    await Promise.allSettled(lateFeatures.map((installed) => installed()));
    return import("./menu-panel.js");
  });

  return {
    head,

    /** A section's entries are sorted by `order`, 50 if not given. @param {MenuEntry} entry */
    addEntry(entry) {
      entries.push(entry);
      entries.sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
    },

    /** An on/off setting. @param {Row & {initial: boolean}} options */
    addSwitch({ initial, ...row }) {
      const setting = settings.add(row.key, initial, [true, false]);
      rows.push({ ...row, ...setting });
      return setting.get;
    },

    /**
     * A setting with several values. `choices` maps each to its label, and the first is the default.
     * @param {Row & {choices: Record<string, string>}} row
     */
    addChoice(row) {
      const values = Object.keys(row.choices);
      const setting = settings.add(row.key, values[0], values);
      rows.push({ ...row, ...setting });
      return setting.get;
    },

    /**
     * Installs a feature after the first screen. The menu does not open without its entries.
     * @template Feature
     * @param {() => Promise<Feature>} install
     */
    addLater(install) {
      const installed = later.part(install);
      lateFeatures.push(installed);
      return installed;
    },

    open: later.action(panel, ({ openMenu }) => openMenu(entries, head, parking)),
  };
}
