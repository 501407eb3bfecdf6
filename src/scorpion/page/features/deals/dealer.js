/** Picks new and daily deals. */

import { anyOf } from "../../engine/chance.js";
import { GRADES, LEVELS } from "../../engine/notes.js";
import { createCatalogue } from "../../store/catalogue.js";
import { ratingOf } from "../../store/rating.js";
import { isWon } from "../../store/results.js";
import { t } from "../../ui/words.js";

/**
 * @typedef {{deal?: import("../../store/games.js").Deal, notice?: string}} Choice
 * @typedef {ReturnType<typeof createDealer>} Dealer
 */

/** @param {string} rules */
const anyDeal = (rules) => ({ rules, deal: String(1 + Math.floor(Math.random() * 999_999_999)) });

/** @param {Pick<import("../../app.js").App, "events" | "storage" | "results" | "session" | "preferences">} app */
export function createDealer({ events, storage, results, session, preferences }) {
  const catalogue = createCatalogue();
  const wanted = preferences.addChoice({
    key: "deals",
    choices: ["level", "winnable", ...LEVELS, "any"],
  });
  /** In this visit, so that a row of New deals gives different ones. @type {string[]} */
  const dealt = [];
  // With no service worker, this is what lets games be dealt once the network has gone.
  events.on("ready", () => catalogue.download().catch(() => {}));

  /** In Three Blind Mice no easy deal is vetted, since random play cannot lose one. @type {(rules: string, grade: string) => Promise<string[]>} */
  async function listFor(rules, grade) {
    const listed = await catalogue.vetted(rules, grade);
    if (listed.length) return listed;
    const entries = await catalogue.entries(rules);
    return entries.flatMap(({ deal, notes }) => (notes.grade === grade ? deal : []));
  }

  /** One that is new to the player or, once all have been played, the one played longest ago. @type {(rules: string, grade: string) => Promise<string | undefined>} */
  async function take(rules, grade) {
    const all = results.ever();
    const played = all.flatMap((result) => (result.rules === rules ? `${result.deal}` : []));
    const met = [...played, ...dealt, session.ownGame().deal];
    const lastMet = new Map(met.map((deal, at) => [deal, at]));
    const isNewcomer = grade === "easy" && !all.some(isWon);
    const lists = [
      isNewcomer ? await catalogue.vetted(rules, "first") : [],
      await listFor(rules, grade),
    ];
    const unmet = lists.map((deals) => deals.filter((deal) => !lastMet.has(deal)));
    const oldest = [...lists[1]].sort((a, b) => Number(lastMet.get(a)) - Number(lastMet.get(b)));
    return anyOf(unmet[0]) ?? anyOf(unmet[1]) ?? oldest[0];
  }

  /** @param {string} rules */
  async function gradeUnder(rules) {
    const { grade } = ratingOf(results.under(rules));
    const isOutgrown = results.ever().some(isWon) && !(await catalogue.vetted(rules, grade)).length;
    return grade === "easy" && isOutgrown ? "medium" : grade;
  }

  /** @type {(rules: string, grade: string) => string | undefined} */
  function noticeOfGrade(rules, grade) {
    const steps = LEVELS.indexOf(grade) - LEVELS.indexOf(storage.read(`level:${rules}`) ?? "easy");
    if (!steps) return undefined;
    storage.write(`level:${rules}`, grade);
    return t("level-moved", { direction: steps > 0 ? "up" : "down", grade });
  }

  return {
    asDaily: catalogue.asDaily,

    /** @type {(rules: string) => Promise<Choice>} */
    async pick(rules) {
      if (wanted() === "any") return { deal: anyDeal(rules) };
      const isByRating = wanted() === "level";
      const chosen = wanted() === "winnable" ? `${anyOf(GRADES)}` : wanted();
      const grade = isByRating ? await gradeUnder(rules) : chosen;
      const deal = await take(rules, grade);
      if (!deal) return { deal: anyDeal(rules), notice: t("no-list-of-deals") };
      dealt.push(deal);
      const notice = isByRating ? noticeOfGrade(rules, grade) : undefined;
      return { deal: { deal, rules, notes: { grade, winnable: true } }, notice };
    },

    /** @type {(rules: string, day: string) => Promise<Choice>} */
    async daily(rules, day) {
      const deal = await catalogue.daily(rules, day);
      return deal ? { deal } : { notice: t("no-list-of-deals.daily") };
    },
  };
}
