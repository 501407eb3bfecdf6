/** Pause: the clock stands, and the cards are out of sight. */

import { closePanels } from "../ui/closing.js";
import { button, byId, h } from "../ui/dom.js";
import { createPanel } from "../ui/panel.js";

export const pausePanel = () =>
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".paused[open]"));

/** @param {import("../core/session.js").Session} session */
export function openPause(session) {
  /** A panel tells late that it has closed, and by then another pause may have begun. */
  function followPanel() {
    const paused = pausePanel() !== null;
    session.pause(paused);
    byId("board").style.opacity = paused ? "0" : "";
  }

  const resume = button({ label: "Resume", primary: true, run: closePanels });
  const dialog = createPanel("Paused", h("p", {}, "The clock has stopped."), resume);
  dialog.classList.add("paused");
  // A framing page may pause while its visitor types there, and an inert panel takes no focus.
  dialog.inert = !document.hasFocus();
  resume.autofocus = !dialog.inert;
  dialog.showModal();
  dialog.inert = false;
  followPanel();
  dialog.addEventListener("close", followPanel);
}

/** Gives the function that pauses. @param {import("../app.js").App} app */
export function installPause({ session, menu }) {
  const run = () => openPause(session);
  const pause = { label: "Pause", icon: "M9 5v14M15 5v14", run };
  const shown = () => session.state.status !== "won" && !session.state.aside;
  menu.addEntry({ ...pause, section: "This game", order: 99, shown });
  return run;
}
