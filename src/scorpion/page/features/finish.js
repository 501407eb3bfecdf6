/** Finish, for a game whose rest is plain. */

import { plainFinish } from "../core/plain.js";

/** @param {import("../app.js").App} app */
export function installFinish({ events, session, messages, menu }) {
  /** @type {string[]} */
  let rest = [];
  let declinedIn = "";
  const finish = { label: "Finish", run: () => session.finish(rest) };
  const onDismiss = () => {
    declinedIn = session.state.game.id;
  };

  /** @param {{automatic: boolean}} change */
  function offer({ automatic }) {
    rest = (!session.state.aside && plainFinish(session.state.position)) || [];
    if (!rest.length || automatic || declinedIn === session.state.game.id) return;
    const options = { id: "coach", onDismiss };
    messages.showBar("The rest is plain.", [{ ...finish, primary: true }], options);
  }

  const shown = () => rest.length > 0;
  menu.addEntry({ ...finish, icon: "M6 21V4h12l-3 4 3 4H6", section: "This game", shown });
  events.on("change", offer);
  offer({ automatic: false });
}
