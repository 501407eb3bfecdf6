/** Small builders. Strings always become text, never markup. */

import { cardName, readCard } from "../core/words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Text whose cards are named for screen readers, which stumble over "Q♠". @param {string} text */
export function spoken(text) {
  return text.split(/(\b(?:10|[2-9AJQK])[♣♦♥♠]\ufe0e?)/).map((part, i) => {
    const card = i % 2 ? readCard(part) : "";
    return card ? h("span", { role: "img", "aria-label": cardName(card) }, part) : part;
  });
}

/** A decorative picture of one shape. @type {(name: string, viewBox: string, shape: string) => SVGElement} */
export function picture(name, viewBox, shape) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("class", name);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  const inSprite = shape.startsWith("#");
  const child = svg.appendChild(document.createElementNS(space, inSprite ? "use" : "path"));
  child.setAttribute(inSprite ? "href" : "d", shape);
  return svg;
}

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [icon] A stroked path on a 24 by 24 grid.
 * @property {boolean} [primary]
 * @property {() => boolean} [enabled] Whether it has anything to do.
 */

/** @param {Command} command */
export function button({ label, run, icon, primary, enabled }) {
  const element = h("button", { type: "button", class: primary ? "button primary" : "button" });
  if (enabled) element.setAttribute("aria-disabled", `${!enabled()}`);
  if (icon) element.append(picture("icon", "0 0 24 24", icon));
  element.append(h("span", {}, ...spoken(label)));
  element.addEventListener("click", () => run());
  return element;
}

/** Its label is only for screen readers. @param {Command} command */
export function iconButton(command) {
  const element = button(command);
  element.classList.add("icon-only");
  return element;
}

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(element: Node, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A labelled figure for a <dl>. @type {(label: string, value: string) => HTMLElement} */
export const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

/** @type {(element: Element, name: string, value: string | false) => void} */
export function setOrRemove(element, name, value) {
  if (element.getAttribute(name) === (value || null)) return;
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
