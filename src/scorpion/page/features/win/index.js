/** The banner of a won game, and its celebration. */

import { paced } from "../../board/motion.js";
import { runOf } from "../../engine/cards.js";
import { movesOf } from "../../engine/game.js";
import { helpOf, readRival } from "../../engine/rival.js";
import { faceOf } from "../../engine/rule-sets.js";
import { isWon } from "../../store/results.js";
import { dailyTally } from "../../store/tally.js";
import { button } from "../../ui/buttons.js";
import { byId, figure, h } from "../../ui/dom.js";
import { captionOf, duration } from "../../ui/names.js";
import { trophyFor } from "../../ui/trophy.js";
import { t } from "../../ui/words.js";
import { achievementsOf } from "./achievements.js";
import { celebration } from "./celebrations.js";
import { shareWin } from "./share.js";
import { sideBySide, skillText } from "./side-by-side.js";

/** Long enough for the last run to reach its slot. */
const CELEBRATION_DELAY_MS = 400;

/** @param {import("../../app.js").App} app */
export function installWin({ events, session, results, opener, coach, gameOdds, commands }) {
  const { state } = session;
  let timer = 0;

  /** Whether the win on the table is the one that was just stored, and so may have set a record. */
  let isFirstWin = false;
  /** That of the win on the table, which takes a moment to work out. @type {{percent?: number}} */
  let skill = {};

  /** A link may hold a whole game, in which the player has made no move. */
  const isOwn = () => Boolean(state.game.notes.result);

  /** Its figures are those of the stored win. A game that was only looked at has none. */
  function outcome() {
    const { game } = state;
    const stored = results.find(game.notes.result ?? "");
    const win =
      stored && isWon(stored) ? stored : { ...game, moves: movesOf(game).length, late: undefined };
    // With help, a stored skill is that of an earlier end.
    const percent = skill.percent ?? (win.assists.length ? undefined : stored?.skill);
    const score = { ...win, help: helpOf(win.assists), skill: percent };
    return { score, ...achievementsOf(results, game.notes.result) };
  }

  function facts() {
    const { score, streak, records } = outcome();
    const rival = readRival(state.game.notes.rival);
    const alone = [
      figure(t("score-moves"), `${score.moves}`),
      ...(isOwn() ? [figure(t("score-time"), duration(score.elapsed))] : []),
      ...(coach.isHere() ? [figure(t("skill"), skillText(score.skill))] : []),
    ];
    const run = streak ? [figure(t(streak.kind), `${streak.length}`)] : [];
    const names = records.map((record) => t("record-name", { record }));
    const { daily } = state.game.notes;
    return [
      h("p", { class: "muted" }, captionOf(state.game)),
      ...(rival ? [sideBySide(score, rival)] : []),
      h("dl", { class: "scores" }, ...(rival ? [] : alone), ...run),
      ...(daily ? trophyFor(daily, dailyTally(results.ever(), state.game.rules).days) : []),
      ...(score.late ? [h("p", { class: "record" }, t("win.late"))] : []),
      ...(isFirstWin && records.length
        ? [h("p", { class: "record" }, t("win.records", { records: names }))]
        : []),
    ];
  }

  /** It waits for no skill, since the browser's leave to share lapses soon after the tap. */
  function share() {
    const { score, streak } = outcome();
    shareWin(state.game, score, streak);
  }

  function banner() {
    const buttons = [
      {
        label: t(isOwn() ? "win.another" : "new-deal"),
        primary: true,
        run: () => opener.newDeal(),
      },
      ...(state.game.deal && isOwn() ? [{ label: t("share"), run: share }] : []),
      ...(coach.isHere() ? [{ ...commands.review, icon: undefined }] : []),
    ];
    const title = t(isOwn() ? "win" : "win.theirs");
    return h(
      "section",
      { class: "banner", "aria-label": title },
      h("h2", { class: isOwn() ? "" : "theirs" }, title),
      h("div", { class: "facts" }, ...facts()),
      h("div", { class: "actions" }, ...buttons.map(button)),
    );
  }

  /** The buttons stay, since a finger may be on one. */
  const update = () => document.querySelector(".banner .facts")?.replaceChildren(...facts());

  events.on("changing", () => {
    const stored = state.status === "won" && results.find(state.game.notes.result ?? "");
    isFirstWin = !(stored && isWon(stored));
  });
  events.on("show", () => {
    clearTimeout(timer);
    document.getElementById("win")?.remove();
    if (state.status !== "won" || state.aside) return;
    /** @type {typeof skill} */
    const own = {};
    gameOdds.skillIn(state.game).then((percent) => {
      own.percent = percent;
      update();
    });
    skill = own;
    const scene = byId("stage").appendChild(h("div", { id: "win" }, banner()));
    const cards = state.position.runs.flatMap(runOf).map((card) => faceOf(state.game.rules, card));
    timer = setTimeout(
      () => scene.prepend(celebration(cards, results.ever().filter(isWon).length)),
      paced(CELEBRATION_DELAY_MS),
    );
  });

  events.on("noted", update);
  events.on("stored", update);
}
