/** The menu on the screen. */

import { closePanels } from "./closing.js";
import { button, h } from "./dom.js";
import { openPanel } from "./panel.js";

/** @import {MenuEntry} from "./menu.js" */

/** @param {MenuEntry} entry */
function entryButton(entry) {
  const run = () => {
    closePanels();
    entry.run();
  };
  return button({ ...entry, run });
}

/** @type {(entries: MenuEntry[], head: HTMLElement, parking: HTMLElement) => void} */
export function openMenu(entries, head, parking) {
  /** @param {string} title */
  function section(title) {
    const shown = entries.filter((entry) => entry.section === title && (entry.shown?.() ?? true));
    const list = h("div", { class: "menu-entries" }, ...shown.map(entryButton));
    return shown.length ? [h("section", {}, h("h3", {}, title), list)] : [];
  }

  const dialog = openPanel(
    "Menu",
    head,
    ...["Play", "This game", "Learn", "More"].flatMap(section),
  );
  dialog.classList.add("menu");
  dialog.addEventListener("close", () => {
    if (dialog.contains(head)) parking.append(head);
  });
}
