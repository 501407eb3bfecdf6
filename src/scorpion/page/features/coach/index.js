/** What the player can ask of the coach, in the menu and for other features to offer. */

import { obviousFinish } from "../../engine/finish.js";
import { t } from "../../ui/words.js";
import { createCoachBar } from "./bar.js";
import { createHints } from "./hints.js";
import { startReview } from "./review.js";
import { rewind } from "./rewind.js";
import { createShowMe } from "./show-me.js";
import { createVerdicts } from "./verdict.js";

export { badgesFor, tellChances } from "./compare.js";
export { tellWhy } from "./remarks.js";

/**
 * @import {Command} from "../../ui/buttons.js"
 * @typedef {Record<"hint" | "canIWin" | "showMe" | "review" | "rewind", Command>} CoachCommands
 * @typedef {Omit<import("../../app.js").App, "commands">} Parts
 */

const JUDGED = ["moved", "undone", "redone", "restarted", "returned"];

/** @type {(app: Parts, newDeal: Command) => CoachCommands} */
export function createCoachCommands(app, newDeal) {
  const { events, session, menu, preferences, coach, gameOdds } = app;
  const bar = createCoachBar(app);

  async function showKnot() {
    const answer = await bar.consult("verdict");
    if (answer?.verdict === "unwinnable")
      verdicts.explainKnot(answer, t("verdict-lost-as-dealt"), []);
  }

  async function openReview() {
    session.comeBack();
    const review = await bar.consult("story", gameOdds.storyOf(session.state.game));
    if (!review) return;
    if (review.start === "unwinnable") session.note({ winnable: false });
    if (review.lost_at) events.emit("setback", session.state.game);
    startReview(app, review, showKnot);
  }

  /** @type {CoachCommands} */
  const commands = {
    hint: {
      label: t("hint"),
      icon: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
      run: createHints(app),
    },
    canIWin: {
      label: t("can-i-win"),
      icon: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",
      run: () => verdicts.giveVerdict(),
    },
    showMe: { label: t("show-me"), icon: "M8 5v14l11-7z", run: createShowMe(app, bar) },
    review: { label: t("review"), icon: "M3 7h8v10h10M7 4v6M16 14v6", run: openReview },
    rewind: {
      label: t("rewind"),
      icon: "M11 6v12l-8-6zM21 6v12l-8-6z",
      run: () => rewind(app, bar, newDeal),
    },
  };
  const verdicts = createVerdicts(app, bar, { ...commands, newDeal });

  const verdictsWanted = preferences.addSwitch({
    key: "verdicts",
    initial: false,
    shown: coach.isHere,
  });
  events.on("change", ({ kind, automatic }) => {
    if (!JUDGED.includes(kind) || automatic || session.state.aside) return;
    if (verdictsWanted()) verdicts.volunteerVerdict();
  });

  // Finish takes its place.
  const showsWay = () =>
    coach.isHere() &&
    session.state.status === "playing" &&
    !session.state.aside &&
    !obviousFinish(session.state.position);
  menu.addEntry({ ...commands.showMe, order: 4, shown: showsWay });
  menu.addEntry({ ...commands.review, order: 5, shown: coach.isHere });
  return commands;
}
