/** A friend's result: what there is to beat. */

import { readRival } from "../../engine/rival.js";
import { opensGame } from "../../store/events.js";
import { duration } from "../../ui/names.js";
import { sentences, t } from "../../ui/words.js";

/** @import {Score} from "../../engine/rival.js" */

/** @param {Score} rival */
export const tellWin = ({ elapsed, moves }) => t("rival", { time: duration(elapsed), moves });

/** @param {Score} rival */
function tellRival(rival) {
  const skill = rival.skill === undefined ? "" : t("rival.skill", { percent: rival.skill });
  return sentences(tellWin(rival), skill, t("rival.help", { help: rival.help }));
}

/** @param {import("../../app.js").App} app */
export function installRival({ events, session: { state }, messages }) {
  events.on("change", (change) => {
    const rival = readRival(state.game.notes.rival);
    if (rival && opensGame(change) && state.status === "playing")
      messages.showBar(tellRival(rival), [], { id: "rival" });
  });
}
