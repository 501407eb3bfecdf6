/** What the framing page may ask for. */

import { closePanels } from "../../ui/closing.js";

/** @param {import("../../app.js").App} app */
export function takeCommands({ session, opener, later }) {
  /** Apart from the player's own setting, which the parent must not change. */
  let muted = false;
  const pausing = later.part(() => import("../pause.js"));

  /** @type {Map<unknown, () => unknown>} */
  const commands = new Map(
    Object.entries({
      pause: () => pausing().then(({ openPause }) => openPause(session)),
      resume: () => pausing().then(({ pausePanel }) => pausePanel()?.close()),
      mute: () => (muted = true),
      unmute: () => (muted = false),
      "new-deal"() {
        closePanels();
        return opener.newDeal();
      },
    }),
  );

  /** Some take a moment, and none may overtake another. @type {Promise<unknown>} */
  let queue = new Promise((resolve) => later.afterFirstDraw(() => resolve(null)));
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.target !== "scorpion") return;
    queue = queue.then(commands.get(data.type)).catch(reportError);
  });

  return { isMuted: () => muted };
}
