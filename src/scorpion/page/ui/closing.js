/** What the first screen needs of panels: whether one is open, and a way to close it. */

export const CLOSE_ICON = "M6 6l12 12M18 6 6 18";

export const panelIsOpen = () => document.querySelector("dialog[open]") !== null;

export function closePanels() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
