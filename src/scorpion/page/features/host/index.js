/** In a frame: tells the parent page how the game goes, and takes its commands. */

import { closePanels } from "../../ui/panel.js";
import { reportGames } from "./reports.js";

/** @typedef {ReturnType<typeof installFrame>} Frame */

const VERSION = 1;

/**
 * Call it before the first game opens.
 * @param {import("../../app.js").App} app
 * @param {import("../pause/index.js").Pause} pause
 */
export function installFrame(app, pause) {
  // Any site may frame the game, and a sandboxed parent has no origin to name.
  reportGames(app, (type, details) =>
    window.parent.postMessage({ source: "scorpion", version: VERSION, type, ...details }, "*"),
  );
  /** Apart from the player's own setting, which the parent must not change. */
  let muted = false;
  /** @type {Map<unknown, () => unknown>} */
  const commands = new Map(
    Object.entries({
      pause: pause.run,
      resume: () => pause.panel()?.close(),
      mute: () => (muted = true),
      unmute: () => (muted = false),
      "new-deal"() {
        closePanels();
        return app.opener.newDeal();
      },
    }),
  );

  /** Some take a moment, and none may overtake another. @type {Promise<unknown>} */
  let queue = new Promise((resolve) => app.events.on("ready", resolve));
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.target !== "scorpion") return;
    queue = queue.then(commands.get(data.type)).catch(reportError);
  });

  return {
    isMuted: () => muted,
    /** Whether a reload would undo what the parent has asked for. */
    isHeld: () => muted || pause.panel() !== null,
  };
}
