/** The Settings panel, to which features add their rows. A row's words are `setting-KEY`. */

import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { hasWords, t } from "./words.js";

/**
 * @typedef {{key: string, group?: (typeof GROUPS)[number], shown?: () => boolean, picture?: (choice: string) => Element}} Row
 * @typedef {Row & {choices?: string[], optionOf?: (choice: string) => Element, get: () => any, set: (value: any) => void}} Setting
 * @typedef {ReturnType<typeof createPreferences>} Preferences
 */

const GROUPS = /** @type {const} */ (["display", "play", "controls"]);

/** A control, and the function that shows the setting's value in it. @type {(setting: Setting) => [HTMLElement, () => void]} */
function controlFor({ key, choices, optionOf, get, set }) {
  if (!choices) {
    const input = h("input", { type: "checkbox", role: "switch" });
    input.addEventListener("change", () => set(input.checked));
    return [input, () => (input.checked = get())];
  }
  const options = choices.map(
    optionOf ?? ((value) => h("option", { value }, t(`setting-${key}.${value}`))),
  );
  const select = h("select", {}, ...options);
  select.addEventListener("change", () => set(select.value));
  return [select, () => (select.value = get())];
}

/** Choices that are shown as pictures. @type {(setting: Setting, picture: (choice: string) => Element) => [HTMLElement, () => void]} */
function galleryFor({ key, choices = [], get, set }, picture) {
  const inputs = choices.map((value) => h("input", { type: "radio", name: key, value }));
  const labels = inputs.map((input) => {
    input.addEventListener("change", () => set(input.value));
    return h("label", {}, input, picture(input.value), t(`setting-${key}.${input.value}`));
  });
  const gallery = h("fieldset", {}, h("legend", {}, t(`setting-${key}`)), h("div", {}, ...labels));
  return [gallery, () => inputs.map((input) => (input.checked = input.value === get()))];
}

/** @param {Setting} setting */
function rowOf(setting) {
  const { key, group = "play", picture } = setting;
  const [control, showValue] = picture ? galleryFor(setting, picture) : controlFor(setting);
  const note = hasWords(`setting-${key}.note`) ? t(`setting-${key}.note`) : "";
  const element = picture
    ? control
    : h("label", {}, h("span", {}, t(`setting-${key}`), h("small", {}, note)), control);
  showValue();
  return { group, element, showValue };
}

/** @param {Pick<import("../app.js").App, "events" | "settings" | "menu">} app */
export function createPreferences({ events, settings, menu }) {
  /** @type {Setting[]} */
  const added = [];

  function run() {
    const rows = added.filter(({ shown }) => shown?.() ?? true).map(rowOf);
    const sections = GROUPS.map((name) => {
      const own = rows.filter(({ group }) => group === name).map(({ element }) => element);
      return h("section", {}, h("h3", {}, t(`settings.${name}`)), ...own);
    });
    const dialog = openPanel(t("settings"), ...sections);
    dialog.classList.add("settings");
    const stop = events.on("setting", () => rows.map(({ showValue }) => showValue()));
    dialog.addEventListener("close", stop);
  }

  const icon = "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6";
  menu.addEntry({ label: t("settings"), icon, order: 9, run });

  return {
    /** @param {string} key */
    setting: (key) => added.find((setting) => setting.key === key),

    /** A setting that keeps its own value. @param {Setting} setting */
    addRow: (setting) => added.push(setting),

    /** An on/off setting. @param {Row & {initial: boolean}} row */
    addSwitch(row) {
      const setting = settings.add(row.key, row.initial, [true, false]);
      added.push({ ...row, ...setting });
      return setting.get;
    },

    /** A setting with several values, which is by default the first. @param {Row & {choices: string[], initial?: string}} row */
    addChoice(row) {
      const setting = settings.add(row.key, row.initial ?? row.choices[0], row.choices);
      added.push({ ...row, ...setting });
      return setting.get;
    },
  };
}
