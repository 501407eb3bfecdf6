/** Pieces of a long panel. */

import { button, h } from "./dom.js";
import { replaceKeepingFocus } from "./focus.js";

/** The first row and the first column are headings. @param {(Node | string)[][]} rows */
export function table(...[head, ...rows]) {
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell))),
  );
  const headings = head.map((name) => h("th", { scope: "col" }, name));
  return h("table", {}, h("tr", {}, ...headings), ...body);
}

/** Buttons that each show a page. @param {Record<string, () => Element[]>} pages */
export function chapters(pages, shown = Object.keys(pages)[0]) {
  const page = h("div", { class: "chapter" });
  const tabs = Object.keys(pages).map((label) => {
    const run = () => {
      shown = label;
      redraw();
    };
    return button({ label, run });
  });
  function redraw() {
    for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.textContent === shown}`);
    replaceKeepingFocus(page, pages[shown]());
  }
  redraw();
  return { parts: [h("div", { class: "chapter-tabs" }, ...tabs), page], redraw };
}
