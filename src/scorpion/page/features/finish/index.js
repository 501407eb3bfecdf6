/** Finish, for a game whose rest is obvious. */

import { obviousFinish } from "../../engine/finish.js";
import { t } from "../../ui/words.js";

/** @param {import("../../app.js").App} app */
export function installFinish({ events, session, messages, menu }) {
  /** @type {string[]} */
  let rest = [];
  let declinedIn = "";
  const finish = { label: t("finish"), run: () => session.finish(rest) };
  const onDismiss = () => {
    declinedIn = session.state.game.id;
  };

  /** @param {{automatic: boolean}} change */
  function offer({ automatic }) {
    rest = (!session.state.aside && obviousFinish(session.state.position)) || [];
    if (!rest.length || automatic || declinedIn === session.state.game.id) return;
    const options = { id: "coach", onDismiss };
    messages.showBar(t("finish.offer"), [{ ...finish, primary: true }], options);
  }

  const shown = () => rest.length > 0;
  menu.addEntry({ ...finish, icon: "M6 21V4h12l-3 4 3 4H6", order: 4, shown });
  // With the drawing, so that its bar does not blink between two moves.
  events.on("show", offer);
}
