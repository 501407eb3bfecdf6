/** A win as a line to send, with a link that dares a friend to beat it. */

import { shareLink } from "../../engine/links.js";
import { rivalText } from "../../engine/rival.js";
import { duration, gameArguments, rulesTitle } from "../../ui/names.js";
import { share, siteName } from "../../ui/share.js";
import { sentences, t } from "../../ui/words.js";

/**
 * It names no card and no move.
 * @param {import("../../engine/game.js").GameData} game
 * @param {import("../../engine/rival.js").Score & {late?: true}} win
 * @param {import("./achievements.js").Streak} [streak]
 */
export function shareWin(game, win, streak) {
  const { deal, rules, notes } = game;
  const { moves, elapsed, help, skill, late } = win;
  const kind = { none: "unhelped", some: "helped" }[help] ?? help;
  const title = rulesTitle(rules);
  const feat = t(`share-win.${kind}`, {
    ...gameArguments(deal, notes.daily),
    site: siteName(),
    "kind-of-deal": notes.grade
      ? t("share-win.graded", { rules: title, grade: notes.grade })
      : title,
    moves,
    time: duration(elapsed),
  });
  const run = streak && streak.length > 1 ? t(`${streak.kind}.shared`, streak) : "";
  const dare = skill === undefined ? "" : t("share-win.skill", { percent: skill });
  const text = sentences(feat, late ? t("share-win.late") : run, dare);
  return share(t("share-win"), text, shareLink(game, [], rivalText(win)), game);
}
