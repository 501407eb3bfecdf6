/** The bar of a review, a puzzle or the lesson. It stays up, and closing it goes back to the game. */

import { button, CLOSE_ICON, iconButton } from "./buttons.js";
import { spoken } from "./names.js";
import { t } from "./words.js";

/** @typedef {ReturnType<typeof openAsideBar>} AsideBar */

/**
 * @param {Pick<import("../app.js").App, "session" | "messages">} app
 * @param {string} id
 * @param {HTMLElement[]} [controls] These stay in place while the words and buttons change.
 */
export function openAsideBar({ session, messages }, id, controls = []) {
  const bar = messages.showBar("", [], { id, standing: true, dismissible: false });
  const [text, actions] = bar.children;
  const leave = iconButton({ label: t("back-to-game"), icon: CLOSE_ICON, run: session.comeBack });
  leave.title = t("back-to-game");
  bar.classList.add("aside");
  bar.append(...controls, leave);
  bar.addEventListener("keydown", ({ key }) => key === "Escape" && session.comeBack());
  const focus = () => bar.querySelector("button")?.focus({ preventScroll: true });

  return {
    focus,
    /** The next aside's bar may already have taken its place. */
    close: () => bar.isConnected && messages.closeBar(id),

    /** @type {(words: string, commands?: import("./buttons.js").Command[]) => void} */
    show(words, commands = []) {
      const focused = actions.contains(document.activeElement);
      text.replaceChildren(...spoken(words));
      actions.replaceChildren(...commands.map(button));
      if (focused && commands.length) focus();
    },
  };
}
