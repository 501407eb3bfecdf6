/** Picks new and daily deals. */

import { createCatalogue } from "../../core/catalogue.js";
import { GRADES } from "../../core/notes.js";
import { RULE_SETS } from "../../core/rules.js";

/**
 * @typedef {{deal?: import("../../core/library.js").Deal, problem?: string}} Choice
 * @typedef {ReturnType<typeof createDealer>} Dealer
 */

const UNLOADED = "The list of winnable deals did not load";

/** @param {string} rules */
const anyDeal = (rules) => ({ rules, deal: String(1 + Math.floor(Math.random() * 999_999_999)) });

/** @param {Pick<import("../../app.js").App, "saves" | "results" | "session" | "menu" | "later">} app */
export function createDealer({ saves, results, session: { state, ownGame }, menu, later }) {
  const catalogue = createCatalogue();
  const wanted = menu.addChoice({
    key: "deals",
    label: "New deals",
    choices: {
      level: "At my level",
      winnable: "Any winnable",
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      any: "Any deal",
    },
    note: "All but Any deal can be won",
  });
  later.afterFirstDraw(() => Object.keys(RULE_SETS).map((rules) => catalogue.load(rules)));

  const level = later.part(() => import("./level.js"));

  /** A newcomer's is the lowest, and waits for no module. @param {string} rules */
  async function levelUnder(rules) {
    const played = results.all().filter((result) => result.rules === rules);
    const loaded = played.length ? await level().catch(() => null) : null;
    return loaded?.gradeFor(played, ownGame().notes.result) ?? GRADES[0];
  }

  return {
    /** @type {(rules: string) => Promise<Choice>} */
    async pick(rules) {
      if (wanted() === "any") return { deal: anyDeal(rules) };
      const firstFew = !state.ready && !saves.count();
      const grade = wanted() === "level" ? await levelUnder(rules) : wanted();
      const entries = (await catalogue.entries(rules, { firstFew })).filter(
        ({ deal, notes }) => ["winnable", notes.grade].includes(grade) && deal !== ownGame().deal,
      );
      if (entries.length) return { deal: entries[Math.floor(Math.random() * entries.length)] };
      return { deal: anyDeal(rules), problem: `${UNLOADED}, so this deal is picked at random.` };
    },

    /** @type {(rules: string, day: string) => Promise<Choice>} */
    async daily(rules, day) {
      const deal = await catalogue.daily(rules, day);
      return deal ? { deal } : { problem: `${UNLOADED}, so there is no daily deal.` };
    },
  };
}
