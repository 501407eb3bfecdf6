/** A win beside the one that a friend sent. */

import { table } from "../../ui/chapters.js";
import { duration } from "../../ui/names.js";
import { t } from "../../ui/words.js";

/** @import {Score} from "../../engine/rival.js" */

/** @param {number} [percent] */
export const skillText = (percent) =>
  percent === undefined ? "–" : t("skill.percent", { percent });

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
