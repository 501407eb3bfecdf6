/** Picks new and daily deals. */

import { anyOf } from "../../engine/chance.js";
import { GRADES, LEVELS } from "../../engine/notes.js";
import { createCatalogue } from "../../store/catalogue.js";
import { opensGame } from "../../store/events.js";
import { isWon } from "../../store/results.js";
import { t } from "../../ui/words.js";
import { gradeFor } from "./level.js";
import { createVettedDeals } from "./vetted.js";

/**
 * @typedef {{deal?: import("../../store/games.js").Deal, notice?: string}} Choice
 * @typedef {ReturnType<typeof createDealer>} Dealer
 */

/** Vetting starts once the player has settled on a deal. */
const VETTING_DELAY_MS = 4000;

/** @param {string} rules */
const anyDeal = (rules) => ({ rules, deal: String(1 + Math.floor(Math.random() * 999_999_999)) });

/** @param {Pick<import("../../app.js").App, "events" | "storage" | "results" | "session" | "preferences" | "coach">} app */
export function createDealer(app) {
  const { events, storage, results, session, preferences } = app;
  const catalogue = createCatalogue();
  const vetted = createVettedDeals(app, catalogue);
  const wanted = preferences.addChoice({
    key: "deals",
    choices: ["level", "winnable", ...LEVELS, "any"],
  });
  // With no service worker, this is what lets games be dealt once the network has gone.
  events.on("ready", () => catalogue.download().catch(() => {}));

  /** @param {string} rules */
  async function levelUnder(rules) {
    const grade = gradeFor(results.under(rules), session.ownGame().notes.result);
    const isOutgrown = results.ever().some(isWon) && !(await vetted.canBeLost(rules, grade));
    return grade === "easy" && isOutgrown ? "medium" : grade;
  }

  /** @type {(rules: string, grade: string) => string | undefined} */
  function noticeOfLevel(rules, grade) {
    const steps = LEVELS.indexOf(grade) - LEVELS.indexOf(storage.read(`level:${rules}`) ?? "easy");
    if (!steps) return undefined;
    storage.write(`level:${rules}`, grade);
    return t("level-moved", { direction: steps > 0 ? "up" : "down", grade });
  }

  /** Those that the next deal may have, whichever way this game ends. @param {string} rules */
  function nextGrades(rules) {
    if (wanted() === "winnable") return GRADES;
    if (wanted() !== "level") return LEVELS.filter((grade) => grade === wanted());
    const level = LEVELS.indexOf(gradeFor(results.under(rules), undefined));
    return LEVELS.filter((_, other) => Math.abs(other - level) <= 1);
  }

  let timer = 0;
  events.on("change", (change) => {
    if (!opensGame(change)) return;
    clearTimeout(timer);
    const { rules } = session.ownGame();
    timer = setTimeout(() => vetted.refill(rules, nextGrades(rules)), VETTING_DELAY_MS);
  });

  return {
    asDaily: catalogue.asDaily,

    /** @type {(rules: string) => Promise<Choice>} */
    async pick(rules) {
      if (wanted() === "any") return { deal: anyDeal(rules) };
      const isByLevel = wanted() === "level";
      const grade = isByLevel ? await levelUnder(rules) : `${anyOf(nextGrades(rules))}`;
      const deal = await vetted.take(rules, grade);
      if (!deal) return { deal: anyDeal(rules), notice: t("no-list-of-deals") };
      return { deal, notice: isByLevel ? noticeOfLevel(rules, `${deal.notes.grade}`) : undefined };
    },

    /** @type {(rules: string, day: string) => Promise<Choice>} */
    async daily(rules, day) {
      const deal = await catalogue.daily(rules, day);
      return deal ? { deal } : { notice: t("no-list-of-deals.daily") };
    },
  };
}
