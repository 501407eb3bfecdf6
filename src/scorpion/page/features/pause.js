/** Pause: the clock stands, and the cards are out of sight. */

import { closePanels } from "../ui/closing.js";
import { button, byId, h } from "../ui/dom.js";
import { openPanel } from "../ui/panel.js";

/** Gives the function that pauses. @param {import("../app.js").App} app */
export function installPause({ session, menu }) {
  /** @param {boolean} paused */
  function setPaused(paused) {
    session.pause(paused);
    byId("board").style.opacity = paused ? "0" : "";
  }

  function run() {
    const resume = button({ label: "Resume", primary: true, run: closePanels });
    const dialog = openPanel("Paused", h("p", {}, "The clock has stopped."), resume);
    dialog.classList.add("paused");
    setPaused(true);
    dialog.addEventListener("close", () => setPaused(false));
    resume.focus();
  }

  const pause = { label: "Pause", icon: "M9 5v14M15 5v14", run };
  const shown = () => session.state.status !== "won" && !session.state.aside;
  menu.addEntry({ ...pause, section: "This game", order: 99, shown });
  return run;
}
