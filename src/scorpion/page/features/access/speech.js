/** Announces each change of the game. */

import { byId, h } from "../../ui/dom.js";

/** A move also moves the focus, which would cut short a line spoken at once. */
const DELAY_MS = 150;
const LINES_KEPT = 3;

/** Tells a screen reader what the eye can see for itself. @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > LINES_KEPT) log.children[0].remove();
}

/** @param {import("../../app.js").App} app */
export function installSpeech({ events, session: { state }, later }) {
  const narration = later.part(() => import("./narration.js"));
  events.on("change", (change) => {
    const game = { ...state.game };
    const tell = () =>
      narration().then(
        ({ tellChange }) => announce(tellChange(change, game)),
        (error) => announce(`Sorry: ${error.message}.`),
      );
    setTimeout(tell, DELAY_MS);
  });
}
