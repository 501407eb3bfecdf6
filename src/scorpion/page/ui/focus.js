/** Redrawing without losing the keyboard's place. */

/**
 * Replaces an element's children. A focus on a button stays in the child at the same place.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function replaceKeepingFocus(parent, children) {
  const place = [...parent.children].findIndex((child) => child.contains(document.activeElement));
  /** @param {Element} [child] */
  const buttonsIn = (child) => [...(child?.querySelectorAll("button") ?? [])];
  const focused = buttonsIn(parent.children[place]).findIndex((one) => one.matches(":focus"));
  parent.replaceChildren(...children);
  const buttons = buttonsIn(children[place]);
  (buttons[focused] ?? buttons[0])?.focus();
}
