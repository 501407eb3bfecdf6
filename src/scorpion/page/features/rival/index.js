/** A friend's result: what there is to beat, and how the two compare. */

import { readRival } from "../../engine/rival.js";
import { opensGame } from "../../store/events.js";
import { table } from "../../ui/chapters.js";
import { duration } from "../../ui/names.js";
import { sentences, t } from "../../ui/words.js";

/** @import {Score} from "../../engine/rival.js" */

/** @param {number} [percent] */
export const skillText = (percent) =>
  percent === undefined ? "–" : t("skill.percent", { percent });

/** @param {Score} rival */
export const tellWin = ({ elapsed, moves }) => t("rival", { time: duration(elapsed), moves });

/** @param {Score} rival */
function tellRival(rival) {
  const skill = rival.skill === undefined ? "" : t("rival.skill", { percent: rival.skill });
  return sentences(tellWin(rival), skill, t("rival.help", { help: rival.help }));
}

/** The player's, and then the friend's. @param {Score[]} scores */
export function sideBySide(...scores) {
  /** @type {(id: string, show: (score: Score) => string) => string[]} */
  const row = (id, show) => [t(id), ...scores.map(show)];
  return table(
    [t("versus"), t("versus.you"), t("versus.friend")],
    row("score-time", ({ elapsed }) => duration(elapsed)),
    row("score-moves", ({ moves }) => `${moves}`),
    row("skill", ({ skill }) => skillText(skill)),
    row("versus.help", ({ help }) => t("versus.helped", { help })),
  );
}

/** @param {import("../../app.js").App} app */
export function installRival({ events, session: { state }, messages }) {
  events.on("change", (change) => {
    const rival = readRival(state.game.notes.rival);
    if (rival && opensGame(change) && state.status === "playing")
      messages.showBar(tellRival(rival), [], { id: "rival" });
  });
}
