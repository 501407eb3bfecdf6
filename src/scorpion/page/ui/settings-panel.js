/** The Settings screen. */

import { h } from "./dom.js";
import { openPanel } from "./panel.js";

/** @import {Setting} from "./menu.js" */

/** A control, and the function that shows the setting's value in it. @type {(setting: Setting) => [HTMLElement, () => void]} */
function controlFor({ choices, get, set }) {
  if (!choices) {
    const input = h("input", { type: "checkbox", role: "switch" });
    input.addEventListener("change", () => set(input.checked));
    return [input, () => (input.checked = get())];
  }
  const options = Object.entries(choices).map(([value, label]) => h("option", { value }, label));
  const select = h("select", {}, ...options);
  select.addEventListener("change", () => set(select.value));
  return [select, () => (select.value = get())];
}

/** @type {(events: import("../core/events.js").Events, settings: Setting[]) => void} */
export function openSettings(events, settings) {
  const rows = settings
    .filter(({ shown }) => shown?.() ?? true)
    .map((setting) => {
      const { label, note = "", group = "Play" } = setting;
      const [control, showValue] = controlFor(setting);
      const element = h("label", {}, h("span", {}, label, h("small", {}, note)), control);
      return { group, element, showValue };
    });
  const sections = ["Play", "Display", "Controls"].map((title) => {
    const own = rows.filter(({ group }) => group === title).map(({ element }) => element);
    return h("section", {}, h("h3", {}, title), ...own);
  });
  function showValues() {
    for (const { showValue } of rows) showValue();
  }
  showValues();
  const dialog = openPanel("Settings", ...sections);
  dialog.classList.add("settings");
  dialog.addEventListener("close", events.on("setting", showValues));
}
