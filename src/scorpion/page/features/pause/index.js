/** Pause: the clock stands, and the cards are out of sight. */

import { button } from "../../ui/buttons.js";
import { byId, h } from "../../ui/dom.js";
import { closePanels, createPanel } from "../../ui/panel.js";
import { t } from "../../ui/words.js";

/** @typedef {ReturnType<typeof installPause>} Pause */

const pausePanel = () =>
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".paused[open]"));

/** @param {import("../../store/session.js").Session} session */
function openPause(session) {
  /** A panel tells late that it has closed, and by then another pause may have begun. */
  function followPanel() {
    const paused = pausePanel() !== null;
    session.pause(paused);
    byId("board").style.opacity = paused ? "0" : "";
  }

  const resume = button({ label: t("resume"), primary: true, run: closePanels });
  const dialog = createPanel(t("pause.title"), h("p", {}, t("pause.text")), resume);
  dialog.classList.add("paused");
  // A framing page may pause while its visitor types there, and an inert panel takes no focus.
  dialog.inert = !document.hasFocus();
  resume.autofocus = !dialog.inert;
  dialog.showModal();
  dialog.inert = false;
  followPanel();
  dialog.addEventListener("close", followPanel);
}

/** Gives the command that pauses, and its panel while that is open. @param {import("../../app.js").App} app */
export function installPause({ session, menu }) {
  const run = () => openPause(session);
  const pause = { label: t("pause"), icon: "M9 5v14M15 5v14", run };
  const shown = () => session.state.status !== "won" && !session.state.aside;
  menu.addEntry({ ...pause, order: 6, shown });
  return { ...pause, panel: pausePanel };
}
